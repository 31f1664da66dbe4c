import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf } from './attempt.js';

/** Makes its parents too. Node's `recursive` option would report a read-only or full disk as a missing folder. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another copy of the program may just have made it.
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}
