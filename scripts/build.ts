import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions, type BuildResult, type Plugin } from 'esbuild';
import ts from 'typescript';
import { withConstants } from './constants.js';
import { editedPackages } from './edits.js';
import { importsByRequire } from './imports.js';
import { licenceNotices } from './notices.js';
import { substitutions } from './substitutions.js';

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

/** A thread uses one coach under one set of rules, so each part of the weights is parsed only when it is first read. */
const weightsOnDemand: Plugin = {
  name: 'weights-on-demand',
  setup: (build) =>
    build.onLoad({ filter: /weights\.json$/ }, ({ path }) => {
      const parts = Object.entries(JSON.parse(readFileSync(path, 'utf8')) as object).map(([name, part]) => {
        const [key, text] = [name, JSON.stringify(part)].map((each) => JSON.stringify(each));
        return `get ${key}() { return (read[${key}] ??= JSON.parse(${text})); }`;
      });
      return { contents: `const read = {}; export default { ${parts.join()} };` };
    }),
};

/** esbuild leaves regular expressions as they are, and one wide character doubles the size of the text in memory. */
const inAscii = (code: string): string =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The first use of Node's own `performance` loads a dozen modules, and only its clock is wanted. */
const CLOCK = 'const performance = { now: () => process.uptime() * 1000 };';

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
    // So that the escapes below shift the source map only nearby.
    lineLimit: 200,
    plugins: [substitutions, editedPackages, importsByRequire, withoutWeights],
    // Given `fetch`, Yoga would load an HTTP client to read its own WebAssembly from a data URL.
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta': 'importMeta', fetch: 'undefined' },
  });
  const [map = '', code = ''] = (result.outputFiles ?? []).map(({ text }) => text);
  const program = `(async function (require, __filename, importMeta) { 'use strict'; ${CLOCK}\n${inAscii(code)}})`;
  return { program, map, inputs: inputsOf(result) };
}

/** Gives the files that went into the bundle. */
async function writeWithSearches(entry: string, options: BuildOptions): Promise<string[]> {
  const result = await build({
    ...BUNDLE,
    ...options,
    entryPoints: [entry],
    // It writes constants in where they are used, which makes the searches about a tenth faster.
    minifySyntax: true,
    plugins: [weightsOnDemand],
    write: false,
  });
  for (const { path, text } of result.outputFiles) writeFileSync(path, inAscii(withConstants(text)));
  return inputsOf(result);
}

/** In a Node of its own, with no options, since a code cache fits only the options that it was made under. */
async function writeCodeCache(): Promise<void> {
  const [outfile, home] = ['dist/rehearsal.js', 'dist/rehearsal'];
  await build({ ...BUNDLE, entryPoints: ['scripts/rehearsal.ts'], outfile, format: 'cjs' });
  const env = { SOLITAIRE_HOME: home, COLORTERM: 'truecolor' };
  execFileSync(process.execPath, [outfile], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  for (const path of [outfile, home]) rmSync(path, { recursive: true });
}

function writeLibraryTypes(): void {
  for (const [name, file] of [
    ['library', 'library.d.mts'],
    ['library/types', 'library/types.d.ts'],
  ]) {
    const { outputText } = ts.transpileDeclaration(readFileSync(`source/${name}.ts`, 'utf8'), {});
    writeFileSync(`dist/${file}`, outputText);
  }
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/library', { recursive: true });
// So that dist/cli.js is a script.
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
const { program, map, inputs } = await bundleProgram();
writeFileSync('dist/program.js', program);
writeFileSync('dist/program.js.map', map);
const others = [
  ...(await writeWithSearches('source/library.ts', { outfile: 'dist/library.mjs' })),
  // As a script, it spares each thread the time and the memory of Node's loader of modules.
  ...(await writeWithSearches('source/worker.ts', {
    outfile: 'dist/worker.cjs',
    format: 'cjs',
    minifyWhitespace: true,
  })),
];
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices([...inputs, ...others]));
writeLibraryTypes();
await writeCodeCache();
// Last, so that a build which was cut short leaves nothing to start.
await build({
  ...BUNDLE,
  entryPoints: { cli: 'scripts/launcher.ts' },
  outdir: 'dist',
  format: 'cjs',
  banner: { js: '#!/usr/bin/env node' },
});
