import { collect, type Result, unwrap } from '../basics/result.js';
import type { Game, GameKind } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import { gameTitle } from '../match/names.js';
import { readMove } from '../notation/move-text.js';
import { openSnapshot, type Snapshot } from '../notation/snapshot.js';

/** Work for a solver thread. Its input and output are plain data, which is all that can pass between threads. */
export type Job<I, O> = { readonly name: string; readonly run: (input: I, host: JobHost) => O };

export type JobHost = {
  readonly games: readonly GameKind[];
  /** The clock. Reading it also ends a job that has been cancelled, so long work must read it often. */
  readonly now: () => number;
};

/** Does jobs one after another, away from the keys. It starts afresh after it is stopped or dies. */
export type SolverThread = {
  /** Refused if the thread dies or is stopped, or if the signal is aborted. */
  run<I, O>(job: Job<I, O>, input: I, signal?: AbortSignal): Promise<Result<O>>;
  stop(): void;
};

export const job = <I, O>(name: string, run: (input: I, host: JobHost) => O): Job<I, O> => ({ name, run });

/** The input of a job that is about one position. */
export type AboutPosition = { readonly snapshot: Snapshot };

/** With some fields of moves written as text, to pass between threads. */
export type Written<T, K extends keyof T> = Omit<T, K> & Record<K, readonly string[]>;

export const readMoves = (texts: readonly string[]): Move[] => unwrap(collect(texts, readMove));

export const openPosition = (
  { snapshot }: AboutPosition,
  { games }: JobHost,
): { game: Game; start: Position } => unwrap(openSnapshot(snapshot, games));

/**
 * Keeps one thing, such as a coach, for the rules that a thread was last asked about, so that what it worked out
 * for one position serves the next. Its `pause` is always that of the job in hand.
 */
export function keptForRules<T>(
  make: (game: Game, pause: () => void) => T,
): (game: Game, host: JobHost) => T {
  let latest: { readonly title: string; readonly kept: T } | undefined;
  let pause: () => void;
  return (game, host) => {
    const title = gameTitle(game);
    pause = host.now;
    if (latest?.title !== title) latest = { title, kept: make(game, () => pause()) };
    return latest.kept;
  };
}

export type JobMessage = {
  readonly name: string;
  readonly input: unknown;
  /** Shared memory, since a busy thread reads no messages. It is set to 1 to cancel the job. */
  readonly cancelled?: Int32Array;
};
