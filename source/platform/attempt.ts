import { refuse, type Result } from '../basics/result.js';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EBUSY: 'another program is using it',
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
  EBADF: 'it is not open for that',
  ERR_INVALID_ARG_VALUE: 'that is not a file name',
  ERR_SYSTEM_ERROR: 'there is no home folder',
};

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? 'unknown';

export const causeOf = (code: string): string => `${CAUSES[code] ?? `the system reports ${code}`}.`;

/** Turns an error of the system into a refusal. */
export function attempt<T>(action: () => Result<T>): Result<T> {
  try {
    return action();
  } catch (error) {
    return refuse(causeOf(codeOf(error)));
  }
}

export const sleep = (ms: number): void =>
  void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

const WAITS_MS = [5, 20, 50, 150];

/** Windows refuses to replace a file while a virus scanner, an indexer or another copy has it open. */
export function withRetries<T>(action: () => T, system = process.platform): T {
  for (const wait of system === 'win32' ? WAITS_MS : []) {
    try {
      return action();
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error))) throw error;
      sleep(wait);
    }
  }
  return action();
}
