import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';

const own = (file: string): string =>
  fileURLToPath(new URL(`../source/tui/terminal/${file}`, import.meta.url));
const installed = createRequire(import.meta.url).resolve;
const UNCHANGED = 'export default (text) => text;';

/**
 * The modules that the bundle replaces. The first three each save at least 5% of a key's time or of the memory, and the
 * next two are among the savings at the start. The component tests run with these too.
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
  // The game reports its own faults, once it has left the full screen.
  { module: /ink.build.components.ErrorOverview\.js$/, code: 'export default () => null;' },
  // Ink brings two copies of an older version, which loads `node:assert`.
  {
    module: /(ink|restore-cursor).node_modules.signal-exit.index\.js$/,
    code: `export { onExit as default } from ${JSON.stringify(installed('signal-exit'))};`,
  },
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
