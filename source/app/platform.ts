import type { Result } from '../basics/result.js';
import type { SizeLimit } from '../session/limits.js';
import type { SolverThread } from './solving/thread.js';

/** All that the program asks of the world outside. Tests hand in their own. */
export type Platform = {
  readonly files: Files;
  readonly folders: { readonly data: string; readonly config: string };
  readonly clock: Clock;
  readonly cores: number;
  startSolver(): SolverThread;
  newId(): string;
  /** At most nine digits. */
  randomDealNumber(): bigint;
};

/** Paths may start with `~`. A refusal gives the cause alone, without the path. */
export type Files = {
  /** Nothing if there is no such file. Only with `mayWait` is a pipe read, since it may never end. */
  read(path: string, limit: SizeLimit, options?: { readonly mayWait: boolean }): Result<string | undefined>;
  /** Up to the first line break; empty if the file cannot be read. */
  firstLine(path: string): string;
  /** All or nothing. `isStored` is for the program's own files: their folder is made if it is missing. */
  write(path: string, text: string, options?: { readonly isStored: boolean }): Result<undefined>;
  /** In one write, so that lines from two processes don't mix. */
  appendLine(path: string, line: string): Result<undefined>;
  /** Renames a file to a free name, which it gives. */
  setAside(path: string): Result<string>;
  remove(path: string): Result<undefined>;
};

export type Clock = {
  /** Milliseconds from some fixed moment. */
  readonly now: () => number;
  /** Like `now`, but it stands still while the machine sleeps. */
  awake(): number;
  date(): Date;
  /** Ends early if the signal is aborted. */
  wait(ms: number, signal: AbortSignal): Promise<void>;
};

/** A stream of text for the player. Wait for `write` before writing much more. */
export type Output = {
  readonly isTerminal: boolean;
  write(text: string): Promise<void> | void;
};
