import { readFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';

type Edit = readonly [from: string, to: string];

/** Slow work that packages do as they load. Together these edits save about a tenth of the time to the first frame. */
const EDITS: ReadonlyArray<{ readonly module: RegExp; readonly edits: readonly Edit[] }> = [
  {
    module: /meow.build.dependencies\.js$/,
    edits: [
      // It gets ready to tidy a package.json, show its faults and load flags from scripts. The game asks for none.
      ['var normalizeExports = requireNormalize();', 'var normalizeExports = () => {};'],
      ['var libExports = requireLib$1();', 'var libExports;'],
      ['createRequire(import.meta.url)', 'undefined'],
      // It changes the case of flags by Unicode's tables. Ours are in ASCII, and no others reach it.
      ['[\\p{Lu}]', '[A-Z]'],
      ['[\\p{Ll}]', '[a-z]'],
      ['[\\p{Alpha}\\p{N}_]', '\\w'],
      ['if (text.length < 2) {', 'if (!/[A-Z]/.test(text)) {'],
    ],
  },
  {
    module: /write-file-atomic.lib.index\.js$/,
    // The bundle never runs on another thread, and need not load Node's threads to ask.
    edits: [["require('worker_threads')", '{ threadId: 0 }']],
  },
  {
    module: /slice-ansi.tokenize-ansi\.js$/,
    edits: [
      // The first segmenter loads Node's locale data, and only text that is cut short needs one.
      [
        "new Intl.Segmenter(undefined, {granularity: 'grapheme'})",
        '{ segment: (text) => new Intl.Segmenter().segment(text) }',
      ],
    ],
  },
  {
    module: /yoga-wasm-base64-esm\.js$/,
    edits: [
      // Yoga copies its WebAssembly a byte at a time.
      [
        'var b=xa(a.slice(37)),c=new Uint8Array(b.length);for(a=0;a<b.length;++a)c[a]=b.charCodeAt(a);var d=c',
        'var d=Buffer.from(a.slice(37),"base64")',
      ],
      // It waits for another thread to check that, which takes longer than the check.
      [
        'return WebAssembly.instantiate(f,d)',
        'return{instance:new WebAssembly.Instance(new WebAssembly.Module(f),d)}',
      ],
      // Its memory starts at 256 pages, or 16 MB, which sets off a full garbage collection. This is 16, and it can grow.
      ['BQcBAYACgIACBg0C', 'BQcBAZAAgIACBg0C'],
    ],
  },
];

export const editedPackages: Plugin = {
  name: 'edited-packages',
  setup(build) {
    for (const { module, edits } of EDITS) {
      build.onLoad({ filter: module }, ({ path }) => {
        let contents = readFileSync(path, 'utf8');
        for (const [from, to] of edits) {
          if (!contents.includes(from)) return { errors: [{ text: `${path} does not hold ${from}` }] };
          contents = contents.replaceAll(from, to);
        }
        return { contents };
      });
    }
  },
};
