import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';

const own = (file: string): string =>
  fileURLToPath(new URL(`../source/tui/terminal/${file}`, import.meta.url));
const UNCHANGED = 'export default (text) => text;';

/**
 * Every module of a dependency that the bundle replaces, for speed. Ink itself is used as it is published.
 * The component tests run with these too, and docs/speed.md gives what each saves.
 */
export const SUBSTITUTIONS: ReadonlyArray<{ readonly module: RegExp; readonly code: string }> = [
  // Ink's canvas parses every styled line afresh in every frame. Ours remembers them.
  {
    module: /ink.build.output\.js$/,
    code: `export { default } from ${JSON.stringify(own('canvas.ts'))};`,
  },
  // It splits text into graphemes, which is slow to start and slow to run.
  {
    module: /string-width.index\.js$/,
    code: `export { default } from ${JSON.stringify(own('text-width.ts'))};`,
  },
  // Our canvas already shows any escape sequence other than a style as text.
  { module: /ink.build.sanitize-ansi\.js$/, code: UNCHANGED },

  // It needs React DevTools, which is not installed.
  { module: /ink.build.devtools\.js$/, code: '' },
];

export const substitutions: Plugin = {
  name: 'substitutions',
  setup(build) {
    const unused = new Set(SUBSTITUTIONS);
    for (const substitution of SUBSTITUTIONS) {
      build.onLoad({ filter: substitution.module }, () => {
        unused.delete(substitution);
        return { contents: substitution.code };
      });
    }
    // After an upgrade has moved a module, the build fails rather than the game quietly slowing down.
    build.onEnd(() => ({ errors: [...unused].map(({ module }) => ({ text: `Nothing matches ${module}` })) }));
  },
};

/** The program runs as a script, where `import` is not allowed, so Node's own modules come by `require`. */
export const builtinsByRequire: Plugin = {
  name: 'builtins-by-require',
  setup(build) {
    build.onResolve({ filter: /^[a-z]/ }, ({ path, kind }) =>
      isBuiltin(path) && kind === 'import-statement' ? { path, namespace: 'builtin' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

/** esbuild escapes strings but not patterns. One character beyond Latin-1 would double the program's size in memory. */
export const onlyAscii: Plugin = {
  name: 'only-ascii',
  setup(build) {
    const escaped = (character: string): string =>
      `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    build.onLoad({ filter: /source.*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/[^\0-\x7f]/g, escaped),
      loader: 'ts',
    }));
  },
};

/** Ink needs it only for a text that is too wide, and loading it would cost every start several milliseconds. */
export const truncationWhenNeeded: Plugin = {
  name: 'truncation-when-needed',
  setup(build) {
    build.onResolve({ filter: /^cli-truncate$/, namespace: 'file' }, ({ path, resolveDir }) => ({
      path,
      namespace: 'late',
      pluginData: resolveDir,
    }));
    build.onLoad({ filter: /./, namespace: 'late' }, ({ path, pluginData }) => ({
      contents: `export default (...args) => require('${path}').default(...args);`,
      resolveDir: pluginData as string,
    }));
  },
};
