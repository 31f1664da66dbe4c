import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import { CODE_CACHE_FILE, unpackCache } from './code-cache.js';

/*
 * The top of dist/cli.js. Node 20 has a code cache only for scripts, not for modules, so the build puts the
 * bundled cli.tsx here as text. Without a cache that fits this Node, it simply compiles as usual.
 */
declare const PROGRAM: string;
type Program = (require: NodeJS.Require, filename: string, importMeta: ImportMeta) => Promise<void>;

const source = PROGRAM;

function readCodeCache(): Buffer | undefined {
  try {
    return unpackCache(readFileSync(new URL(CODE_CACHE_FILE, import.meta.url)), source);
  } catch {
    return undefined;
  }
}

const filename = fileURLToPath(import.meta.url);
const program = new Script(source, { filename, cachedData: readCodeCache() }).runInThisContext() as Program;
await program(createRequire(filename), filename, import.meta);
