import { readFileSync } from 'node:fs';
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

/** Slow work that packages do as they load. Together these edits save about a tenth of the time to the first frame. */
const EDITS: ReadonlyArray<{ readonly module: RegExp; readonly from: string; readonly to: string }> = [
  // It sorts the names of licences by locale, to tidy a package.json that the game never asks it for.
  {
    module: /meow.build.dependencies\.js$/,
    from: 'var normalizeExports = requireNormalize();',
    to: 'var normalizeExports = () => {};',
  },
  // The first segmenter loads Node's locale data, and only text that is cut short needs one.
  {
    module: /slice-ansi.tokenize-ansi\.js$/,
    from: "new Intl.Segmenter(undefined, {granularity: 'grapheme'})",
    to: '{ segment: (text) => new Intl.Segmenter().segment(text) }',
  },
  // Yoga copies its WebAssembly a byte at a time.
  {
    module: /yoga-wasm-base64-esm\.js$/,
    from: 'var b=xa(a.slice(37)),c=new Uint8Array(b.length);for(a=0;a<b.length;++a)c[a]=b.charCodeAt(a);var d=c',
    to: 'var d=Buffer.from(a.slice(37),"base64")',
  },
  // Its memory starts at 256 pages, or 16 MB, which sets off a full garbage collection. This is 16, and it can grow.
  { module: /yoga-wasm-base64-esm\.js$/, from: 'BQcBAYACgIACBg0C', to: 'BQcBAZAAgIACBg0C' },
];

export const edits: Plugin = {
  name: 'edits',
  setup(build) {
    for (const { module } of EDITS) {
      build.onLoad({ filter: module }, ({ path }) => {
        let contents = readFileSync(path, 'utf8');
        for (const { from, to } of EDITS.filter((edit) => edit.module.test(path))) {
          if (!contents.includes(from)) return { errors: [{ text: `${path} does not hold ${from}` }] };
          contents = contents.replace(from, to);
        }
        return { contents };
      });
    }
  },
};

/** The program runs as a script, where `import` is not allowed, so Node's own modules come by `require`. */
export const builtinsByRequire: Plugin = {
  name: 'builtins-by-require',
  setup(build) {
    build.onResolve({ filter: /^[a-z]/ }, ({ path, kind }) =>
      isBuiltin(path) && kind === 'import-statement' ? { path, namespace: 'builtin' } : undefined,
    );
    // It is slow to load, and seldom called.
    build.onLoad({ filter: /child_process$/, namespace: 'builtin' }, ({ path }) => ({
      contents: ['execFile', 'execFileSync']
        .map((name) => `export const ${name} = (...given) => require('${path}').${name}(...given);`)
        .join('\n'),
    }));
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};
