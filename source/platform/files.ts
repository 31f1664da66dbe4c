import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { dirname, normalize } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Files } from '../app/platform.js';
import { allowed, ok, refuse, type Result } from '../basics/result.js';
import { pastLimit, type SizeLimit } from '../session/limits.js';
import { decoderFor } from './decoding.js';

const CHUNK_BYTES = 64 * 2 ** 10;
const FIRST_LINE_BYTES = 2 ** 10;

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than is allowed',
  EISDIR: 'it is a folder',
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'part of its path is not a folder',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'its links go in a circle',
  ERR_INVALID_ARG_VALUE: 'that is not a file name',
};

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? 'unknown';

function attempt<T>(action: () => Result<T>): Result<T> {
  try {
    return action();
  } catch (error) {
    return refuse(`${CAUSES[codeOf(error)] ?? `the system reports ${codeOf(error)}`}.`);
  }
}

export const expandHome = (path: string): string => path.replace(/^~(?=$|[/\\])/, () => homedir());

function withFile<T>(path: string, flags: string, use: (descriptor: number) => T): T {
  const descriptor = fs.openSync(path, flags);
  try {
    return use(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function statOf(path: string): fs.Stats | undefined {
  try {
    return fs.statSync(path);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return undefined;
    throw error;
  }
}

/** Stops as soon as the limit is passed, since a device or a pipe has no size to ask for. */
function readWithin(descriptor: number, limit: SizeLimit): Result<string> {
  const chunks: Buffer[] = [];
  for (let total = 0; total <= limit.most;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const length = fs.readSync(descriptor, chunk);
    if (length === 0) {
      const bytes = Buffer.concat(chunks);
      return ok(decoderFor(bytes).decode(bytes));
    }
    chunks.push(chunk.subarray(0, length));
    total += length;
  }
  return pastLimit(limit);
}

export const files: Files = {
  read: (path, limit, options) =>
    attempt(() => {
      const stat = statOf(expandHome(path));
      if (!stat) return ok(undefined);
      if (stat.isDirectory()) return refuse(`${CAUSES.EISDIR}.`);
      if (!stat.isFile() && !options?.mayWait) return refuse('it is a device or a pipe, not a file.');
      return withFile(expandHome(path), 'r', (descriptor) => readWithin(descriptor, limit));
    }),

  firstLine(path) {
    const start = Buffer.alloc(FIRST_LINE_BYTES);
    const length = attempt(() => ok(withFile(path, 'r', (descriptor) => fs.readSync(descriptor, start))));
    return start.toString('utf8', 0, length.ok ? length.value : 0).replace(/\n.*/s, '');
  },

  write: (path, text, options) =>
    attempt(() => {
      if (options?.isStored) fs.mkdirSync(dirname(path), { recursive: true });
      writeFileAtomic.sync(expandHome(path), '', {
        // The library takes a short write for a whole one, which on a full disk would put half a game in
        // place of a good one. writeFileSync goes on until it is done or fails.
        tmpfileCreated: (temporary) => fs.writeFileSync(temporary, text, { flag: 'r+' }),
        // Waiting for the disk after every move would be felt.
        fsync: !options?.isStored,
      });
      return allowed;
    }),

  appendLine: (path, line) =>
    attempt(() => {
      fs.mkdirSync(dirname(path), { recursive: true });
      withFile(path, 'a+', (descriptor) => {
        const last = Buffer.from('\n');
        fs.readSync(descriptor, last, 0, 1, Math.max(0, fs.fstatSync(descriptor).size - 1));
        // A line that was cut off must not swallow this one.
        fs.writeFileSync(descriptor, last.toString() === '\n' ? line : `\n${line}`);
      });
      return allowed;
    }),

  setAside: (path) =>
    attempt(() => {
      let aside = `${path}.damaged`;
      for (let number = 2; fs.existsSync(aside); number++) aside = `${path}.damaged-${number}`;
      fs.renameSync(path, aside);
      return ok(normalize(aside));
    }),

  remove: (path) =>
    attempt(() => {
      fs.rmSync(path, { force: true });
      return allowed;
    }),
};
