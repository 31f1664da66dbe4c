/* The order of imports, which dependency-cruiser holds in `npm run lint`. */

const inside = (folder, parts) => [...parts.map((part) => `${folder}/${part}`), folder];

/** Each folder of source/ may import only those before it, so no folders form a circle. */
const ORDER = [
  'basics',
  'cards',
  'engine',
  'notation',
  'notation/files',
  'search',
  'games/shared',
  ...inside('games/(?!shared)[^/]+', [
    'rules',
    'formats',
    'solver',
    'solver/wins',
    'solver/quick',
    'coach',
    'faults',
  ]),
  'games',
  'match',
  'services',
  'session',
  'language',
  ...'settings play advice deals records archive files history review puzzles program'
    .split(' ')
    .map((feature) => `features/${feature}`),
  'app',
  'cli',
  'line',
  'library',
  ...inside('tui', [
    'looks',
    'terminal',
    'table',
    'state',
    'components',
    'screens/play',
    'screens',
    'screens/review',
  ]),
  'platform',
];

const filesIn = (folder) => `^source/${folder}/[^/]+$`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-circle', {}, { circular: true }),
    ...ORDER.map((folder, index) =>
      forbid(
        `${folder} imports only the folders before it`,
        { path: filesIn(folder) },
        { path: '^source/', pathNot: ORDER.slice(0, index + 1).map(filesIn) },
      ),
    ),
    forbid('every folder has a place in the order', { path: '^source/.+/', pathNot: ORDER.map(filesIn) }, {}),
    forbid(
      'only the entries know the games',
      { path: '^source/.+/', pathNot: '^source/games/' },
      { path: '^source/games/', pathNot: '^source/games/shared/' },
    ),
    forbid(
      'no game imports another',
      { path: '^source/games/([^/]+)/' },
      { path: '^source/games/.+/', pathNot: '^source/games/($1|shared)/' },
    ),
    forbid(
      'only the entries join the front ends',
      { path: '^source/(cli|line|library|tui|platform)/' },
      { path: '^source/(cli|line|library|tui|platform)/', pathNot: '^source/$1/' },
    ),
    forbid(
      'only tui/ draws with Ink',
      { path: '^source/', pathNot: '^source/tui/' },
      { path: 'node_modules/(@types/)?(ink|react)' },
    ),
    forbid(
      'only platform/ and tui/ do input and output',
      { path: '^source/.+/', pathNot: '^source/(platform|tui)/' },
      { dependencyTypes: ['core'] },
    ),
  ],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
