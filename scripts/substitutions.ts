import { isBuiltin } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';

const own = (file: string): string =>
  fileURLToPath(new URL(`../source/tui/terminal/${file}`, import.meta.url));
const UNCHANGED = 'export default (text) => text;';

/**
 * The modules that the bundle replaces: three of Ink's own, and `string-width` wherever it is used. Each saves at
 * least 5% of a key's time or of the memory, or the build needs it. The component tests run with these too.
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
