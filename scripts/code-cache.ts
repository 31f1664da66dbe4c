import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { checksum } from '../source/platform/checksum.js';

/* This is built as CommonJS, since Node's loader of modules would add a twentieth to the time to the first frame. */

/** Compiled code fits only the Node that made it. */
export const CODE_CACHE_FILE = `program.${process.version}-${process.platform}-${process.arch}.cache`;

type Program = (require: NodeJS.Require, filename: string, importMeta: { url: string }) => Promise<void>;

const inDist = (name: string): string => join(__dirname, name);

/**
 * Node 20 has a code cache only for scripts, not for modules, so dist/program.js is the text of one function.
 * Without a cache that fits, it simply compiles as usual. `saveCache` keeps all that has been compiled by then.
 */
export function loadProgram(): { run: () => Promise<void>; saveCache: () => void } {
  const filename = inDist('program.js');
  const source = readFileSync(filename);
  const script = new Script(source.toString('latin1'), { filename, cachedData: readCache(source) });
  return {
    run: () =>
      (script.runInThisContext() as Program)(require, filename, { url: pathToFileURL(filename).href }),
    saveCache() {
      const code = script.createCachedData();
      writeFileSync(inDist(CODE_CACHE_FILE), Buffer.concat([headFor(source, code), code]));
    },
  };
}

/*
 * V8 checks only that the source has the right length, and aborts on damaged code. So the file starts with a
 * checksum of each. They are zlib's, which is quicker to load than node:crypto.
 */
const HEAD_BYTES = 8;

const headFor = (source: Buffer, code: Buffer): Buffer =>
  Buffer.from(Uint32Array.of(checksum(source), checksum(code)).buffer);

/** Nothing if it is missing, damaged, or for another source. */
function readCache(source: Buffer): Buffer | undefined {
  try {
    const file = readFileSync(inDist(CODE_CACHE_FILE));
    const code = file.subarray(HEAD_BYTES);
    return file.subarray(0, HEAD_BYTES).equals(headFor(source, code)) ? code : undefined;
  } catch {
    return undefined;
  }
}
