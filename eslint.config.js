import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Each folder of source/ with the folders that it may import. */
const CORE = ['basics', 'cards', 'engine'];
const LAYERS = {
  basics: [],
  cards: ['basics'],
  engine: ['basics', 'cards'],
  search: CORE,
  games: [...CORE, 'search'],
  session: CORE,
  app: [...CORE, 'session'],
  line: [...CORE, 'session', 'app'],
  tui: [...CORE, 'session', 'app'],
  platform: [...CORE, 'session', 'app'],
};
const FREE_OF_IO = [...CORE, 'search', 'games', 'session', 'app', 'line'];

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const forbidden = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const isFreeOfIo = FREE_OF_IO.includes(layer);
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: `${layer}/ may import only: ${allowed.join(', ')}.`,
    },
    ...(layer === 'tui' ? [] : [{ regex: '^(ink|react)', message: 'Only tui/ draws with Ink.' }]),
    ...(isFreeOfIo ? [{ regex: '^node:', message: `${layer}/ does no input or output.` }] : []),
  ];
  return {
    files: [`source/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': [
        'error',
        ...(isFreeOfIo ? ['process', 'console', 'performance', 'setTimeout'] : []),
      ],
    },
  };
});

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
      'max-lines': ['error', 300],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['cli.tsx', 'source/**', 'scripts/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  layerRules,
);
