import { closeSync, existsSync, openSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ok } from '../basics/result.js';
import { attempt, codeOf, sleep } from './attempt.js';
import { makeFolder } from './make-folder.js';

/** A lock is held for about a millisecond, so one that lasts this long belongs to a process that was stopped. */
const PATIENCE_MS = 1000;

/** The lock is a file that holds its owner's process number. */
export function withLock(path: string, action: () => void): void {
  const isHeld = attempt(() => ok(acquire(path))).ok;
  try {
    action();
  } finally {
    if (isHeld) attempt(() => ok(unlinkSync(path)));
  }
}

function acquire(path: string): void {
  makeFolder(dirname(path));
  for (const deadline = performance.now() + PATIENCE_MS; ; sleep(1)) {
    try {
      const mayTakeOver = performance.now() > deadline || hasOwnerGone(path);
      const descriptor = openSync(path, mayTakeOver ? 'w' : 'wx');
      // On a full disk the number does not fit. The empty file is still our lock, and ours to remove.
      attempt(() => ok(writeFileSync(descriptor, `${process.pid}`)));
      return closeSync(descriptor);
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}

function hasOwnerGone(path: string): boolean {
  try {
    const owner = existsSync(path) ? Number(readFileSync(path, 'utf8')) : 0;
    // Signal 0 only asks whether the process exists.
    return owner > 0 && !process.kill(owner, 0);
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}
