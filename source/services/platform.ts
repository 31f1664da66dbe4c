import type { SizeLimit } from '../basics/limits.js';
import type { Result } from '../basics/result.js';
import type { SolverThread } from './jobs.js';

/** All that the program asks of the world outside. Tests hand in their own. */
export type Platform = {
  readonly files: Files;
  /** Where things are stored; nothing if there is no such place. */
  readonly folders: Folders | undefined;
  readonly clock: Clock;
  readonly cores: number;
  startSolver(): SolverThread;
  /** Changes whenever the code of the solver threads does. */
  solverBuild(): number;
  readonly newId: () => string;
  /** At most nine digits. */
  randomDealNumber(): bigint;
};

export type Folders = { readonly data: string; readonly config: string };

/** As the name of a file that may be waited for. */
export const STANDARD_INPUT = '-';

/** Paths may start with `~`. A refusal gives the cause alone, without the path. */
export type Files = {
  /** Nothing if there is no such file. Only with `mayWait` is a pipe read, since it may never end. */
  read(path: string, limit: SizeLimit, options?: { readonly mayWait: boolean }): Result<string | undefined>;
  /** Some hundreds of whole lines of UTF-8, from a place in the file. A missing file is empty, and a place past the end is refused. */
  readPart(path: string, start: number, limit: SizeLimit): Result<FilePart>;
  checksum(text: string): number;
  /** The lines of the last few pages of a file; none if it cannot be read. */
  lastLines(path: string): string[];
  /** The lines that hold any of these texts; none if the file cannot be read. Far quicker than reading them all. */
  linesWith(path: string, texts: readonly string[]): string[];
  /** All or nothing. `isStored` is for the program's own files: their folder is made if it is missing. */
  write(path: string, text: string, options?: { readonly isStored: boolean }): Result<undefined>;
  /** In one write, so that lines from two processes don't mix. */
  appendLine(path: string, line: string): Result<undefined>;
  /** Renames a file to a free name, which it gives. */
  setAside(path: string): Result<string>;
  remove(path: string): Result<undefined>;
  /** Runs a brief action while no other process holds this lock; or without it, if it cannot be had. */
  withLock(path: string, action: () => void): void;
};

export type FilePart = {
  /** Where the next part starts. */
  readonly end: number;
  /** Every other part stays the same as the file grows. */
  readonly isLast: boolean;
  text(): string;
  checksum(): number;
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

/** For an output that is a terminal. */
export const ERASE_LINE = '\r\x1b[K';

/** OSC 52, which asks the terminal to put a text on the clipboard, even over ssh. */
export const copyingSequence = (text: string): string =>
  `\x1b]52;c;${btoa(String.fromCharCode(...new TextEncoder().encode(text)))}\x07`;
