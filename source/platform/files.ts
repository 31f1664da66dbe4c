import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { dirname, normalize, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { pastLimit, type SizeLimit } from '../basics/limits.js';
import { clamp, itemAt } from '../basics/lists.js';
import { allowed, ok, refuse, type Result } from '../basics/result.js';
import { type FilePart, type Files, STANDARD_INPUT } from '../services/platform.js';
import { attempt, causeOf, codeOf, sleep, withRetries } from './attempt.js';
import { checksum } from './checksum.js';
import { decode } from './decoding.js';
import { withLock } from './lock.js';
import { makeFolder } from './make-folder.js';

// A write past `ulimit -f` must fail as on a full disk. Node ignores this signal, but `signal-exit`, which
// `write-file-atomic` uses, makes it fatal unless someone else is listening.
process.on('SIGXFSZ', () => undefined);

const CHUNK_BYTES = 64 * 2 ** 10;
const PART_BYTES = 128 * 2 ** 10;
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
    return fs.statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}

/** Where a write through this name lands, even if it is a link to a file that does not exist yet. */
function followLinks(path: string): string {
  const isDangling = !statOf(path) && fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isDangling ? followLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path))) : path;
}

function lastLinesOf(descriptor: number): string[] {
  const start = Math.max(0, fs.fstatSync(descriptor).size - CHUNK_BYTES);
  const bytes = Buffer.allocUnsafe(CHUNK_BYTES);
  const lines = bytes.toString('utf8', 0, fs.readSync(descriptor, bytes, 0, CHUNK_BYTES, start)).split('\n');
  return lines.slice(start === 0 || lines.length < 3 ? 0 : 1).filter((line) => line.trim() !== '');
}

function linesHolding(bytes: Buffer, text: string): string[] {
  const lines: string[] = [];
  for (let at = bytes.indexOf(text); at >= 0;) {
    const next = bytes.indexOf('\n', at);
    const end = next < 0 ? bytes.length : next;
    lines.push(bytes.toString('utf8', bytes.lastIndexOf('\n', at) + 1, end));
    at = bytes.indexOf(text, end);
  }
  return lines;
}

/** Node sets standard input not to block, so a slow writer shows as an error. */
function readWhenReady(descriptor: number, buffer: Buffer): number {
  for (; ; sleep(10)) {
    try {
      return fs.readSync(descriptor, buffer);
    } catch (error) {
      // Windows reports the end of a pipe as an error.
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN') throw error;
    }
  }
}

/** Stops as soon as the limit is passed, since a device or a pipe has no size to ask for. */
function readWithin(descriptor: number, limit: SizeLimit): Result<string> {
  const chunks: Buffer[] = [];
  const { size } = fs.fstatSync(descriptor);
  for (let total = 0; total <= limit.most;) {
    const chunk = Buffer.allocUnsafe(clamp(size - total, CHUNK_BYTES, limit.most + CHUNK_BYTES));
    const length = readWhenReady(descriptor, chunk);
    if (length === 0) return ok(decode(chunks.length === 1 ? itemAt(chunks, 0) : Buffer.concat(chunks)));
    // A copy, so that a pipe that trickles does not hold a whole chunk for each few bytes.
    chunks.push(length === chunk.length ? chunk : Buffer.from(chunk.subarray(0, length)));
    total += length;
  }
  return pastLimit(limit);
}

function partOf(chunk: Buffer, start: number): FilePart {
  const isLast = chunk.length < PART_BYTES;
  const bytes = isLast ? chunk : chunk.subarray(0, chunk.lastIndexOf('\n') + 1 || PART_BYTES);
  return {
    end: start + bytes.length,
    isLast,
    text: () => new TextDecoder().decode(bytes),
    checksum: () => checksum(bytes),
  };
}

export const files: Files = {
  read: (path, limit, options) =>
    attempt(() => {
      if (path === STANDARD_INPUT && options?.mayWait) return readWithin(0, limit);
      const stat = statOf(expandHome(path));
      if (!stat) return ok(undefined);
      if (stat.isDirectory()) return refuse(causeOf('EISDIR'));
      if (!stat.isFile() && !options?.mayWait) return refuse('it is a device or a pipe, not a file.');
      return withFile(expandHome(path), 'r', (descriptor) => readWithin(descriptor, limit));
    }),

  readPart: (path, start, limit) =>
    attempt(() => {
      const stat = statOf(path);
      if (stat && !stat.isFile()) return refuse('it is not a file.');
      const size = stat?.size ?? 0;
      if (size > limit.most) return pastLimit(limit);
      if (size < start) return refuse('it has become shorter.');
      const chunk = Buffer.allocUnsafe(Math.min(size - start, PART_BYTES));
      const read = (descriptor: number): number => fs.readSync(descriptor, chunk, 0, chunk.length, start);
      return ok(partOf(chunk.subarray(0, stat ? withFile(path, 'r', read) : 0), start));
    }),

  checksum,

  lastLines(path) {
    const lines = attempt(() => ok(statOf(path)?.isFile() ? withFile(path, 'r', lastLinesOf) : []));
    return lines.ok ? lines.value : [];
  },

  linesWith(path, texts) {
    const bytes = attempt(() => ok(statOf(path)?.isFile() ? fs.readFileSync(path) : Buffer.alloc(0)));
    return bytes.ok ? texts.flatMap((text) => linesHolding(bytes.value, text)) : [];
  },

  write: (path, text, options) =>
    attempt(() => {
      if (options?.isStored) makeFolder(dirname(path));
      withRetries(() =>
        writeFileAtomic.sync(followLinks(expandHome(path)), '', {
          // The library takes a short write for a whole one, which on a full disk would put half a game in
          // place of a good one. writeFileSync goes on until it is done or fails.
          tmpfileCreated: (temporary) => fs.writeFileSync(temporary, text, { flag: 'r+' }),
          // Waiting for the disk after every move would be felt.
          fsync: !options?.isStored,
        }),
      );
      return allowed;
    }),

  appendLine: (path, line) =>
    attempt(() => {
      makeFolder(dirname(path));
      withFile(path, 'a+', (descriptor) => {
        const { size } = fs.fstatSync(descriptor);
        const last = Buffer.from('\n');
        fs.readSync(descriptor, last, 0, 1, Math.max(0, size - 1));
        try {
          // A line that was cut off must not swallow this one.
          fs.writeFileSync(descriptor, last.toString() === '\n' ? line : `\n${line}`);
        } catch (error) {
          // A full disk may have taken half of the line.
          attempt(() => ok(fs.truncateSync(path, size)));
          throw error;
        }
      });
      return allowed;
    }),

  setAside: (path) =>
    attempt(() => {
      let aside = `${path}.damaged`;
      for (let number = 2; fs.existsSync(aside); number++) aside = `${path}.damaged-${number}`;
      withRetries(() => fs.renameSync(path, aside));
      return ok(normalize(aside));
    }),

  remove: (path) =>
    attempt(() => {
      withRetries(() => fs.rmSync(path, { force: true }));
      return allowed;
    }),

  withLock,
};
