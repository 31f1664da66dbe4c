import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { build, type BuildOptions } from 'esbuild';
import ts from 'typescript';
import { itemAt } from '../source/basics/lists.js';
import { CODE_CACHE_FILE } from './code-cache-file.js';
import { builtinsByRequire, substitutions } from './substitutions.js';

const BUNDLE: BuildOptions = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
};

/** cli.tsx with all that it imports, as the text of one function for the launcher to call. */
async function bundleProgram(): Promise<string> {
  const { outputFiles = [] } = await build({
    ...BUNDLE,
    entryPoints: ['cli.tsx'],
    write: false,
    minify: true,
    plugins: [substitutions, builtinsByRequire],
    // Given `fetch`, Yoga would load an HTTP client to read its own WebAssembly from a data URL.
    define: { 'process.env.NODE_ENV': '"production"', 'import.meta': 'importMeta', fetch: 'undefined' },
  });
  return `(async function (require, __filename, importMeta) { 'use strict';\n${itemAt(outputFiles, 0).text}})`;
}

/** V8 would compile each function when it is first called, too late to be in the cache. */
function compileWhole(program: string): Buffer {
  setFlagsFromString('--no-lazy');
  const script = new Script(program);
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

function writeLibraryTypes(): void {
  for (const name of ['library', 'library-types']) {
    const { outputText } = ts.transpileDeclaration(readFileSync(`source/${name}.ts`, 'utf8'), {});
    writeFileSync(`dist/${name}.d.ts`, outputText);
  }
}

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
const program = await bundleProgram();
await build({
  ...BUNDLE,
  entryPoints: { cli: 'scripts/launcher.ts' },
  outdir: 'dist',
  banner: { js: '#!/usr/bin/env node' },
  define: { PROGRAM: JSON.stringify(program) },
  minifyWhitespace: true,
});
await build({ ...BUNDLE, entryPoints: ['source/worker.ts', 'source/library.ts'], outdir: 'dist' });
writeFileSync(`dist/${CODE_CACHE_FILE}`, compileWhole(program));
writeLibraryTypes();
