import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build, type BuildOptions, type BuildResult, type Plugin } from 'esbuild';
import ts from 'typescript';
import { CODE_CACHE_FILE, packCache } from './code-cache.js';
import { withConstants } from './constants.js';
import { licenceNotices } from './notices.js';
import { builtinsByRequire, substitutions } from './substitutions.js';

const BUNDLE: BuildOptions = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
  metafile: true,
};

const inputsOf = ({ metafile }: BuildResult): string[] =>
  Object.values(metafile?.outputs ?? {}).flatMap(({ inputs }) => Object.keys(inputs));

/** A coach runs only on the solver threads, so the main one need not load what coaches have learnt. */
const withoutWeights: Plugin = {
  name: 'without-weights',
  setup: (build) => build.onLoad({ filter: /weights\.json$/ }, () => ({ contents: 'null', loader: 'json' })),
};

/** cli.tsx with all that it imports, as the text of one function for the launcher to call. */
async function bundleProgram(): Promise<{ program: string; map: string; inputs: string[] }> {
  const result = await build({
    ...BUNDLE,
    entryPoints: ['cli.tsx'],
    outdir: 'dist',
    write: false,
    sourcemap: 'external',
    sourcesContent: false,
    minify: true,
    plugins: [substitutions, builtinsByRequire, withoutWeights],
    // Given `fetch`, Yoga would load an HTTP client to read its own WebAssembly from a data URL.
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta': 'importMeta', fetch: 'undefined' },
  });
  const [map = '', code = ''] = (result.outputFiles ?? []).map(({ text }) => text);
  const program = `(async function (require, __filename, importMeta) { 'use strict';\n${code}})`;
  return { program, map, inputs: inputsOf(result) };
}

/** V8 would compile each function when it is first called, too late to be in the cache. */
function compileWhole(program: string): Buffer {
  setFlagsFromString('--no-lazy');
  const script = new Script(program, { filename: 'cli.js' });
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

function writeLibraryTypes(): void {
  for (const name of ['library', 'library/types']) {
    const { outputText } = ts.transpileDeclaration(readFileSync(`source/${name}.ts`, 'utf8'), {});
    writeFileSync(`dist/${name}.d.ts`, outputText);
  }
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/library', { recursive: true });
const { program, map, inputs } = await bundleProgram();
await build({
  ...BUNDLE,
  entryPoints: { cli: 'scripts/launcher.ts' },
  outdir: 'dist',
  banner: { js: '#!/usr/bin/env node' },
  define: { PROGRAM: JSON.stringify(program) },
  minifyWhitespace: true,
});
const others = await build({
  ...BUNDLE,
  entryPoints: ['source/worker.ts', 'source/library.ts'],
  // It writes constants in where they are used, which makes the searches about a tenth faster.
  minifySyntax: true,
  outdir: 'dist',
  write: false,
});
for (const { path, text } of others.outputFiles) writeFileSync(path, withConstants(text));
writeFileSync(`dist/${CODE_CACHE_FILE}`, packCache(program, compileWhole(program)));
writeFileSync('dist/cli.js.map', map);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices([...inputs, ...inputsOf(others)]));
writeLibraryTypes();
