import type { Move } from './move.js';

/** `unwinnable` is proven. A search that ran out of time or memory says `unknown`. */
export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export type SolveRequest = {
  /** The search gives up after this long by `now`, which is handed in because the engine has no clock. */
  readonly ms: number;
  readonly now: () => number;
  /** It also gives up after this many positions: a limit that is the same on every machine. */
  readonly positions?: number;
  /** Whether to spend more work on a win that is fit to show. */
  readonly shorten: boolean;
};

export type Solution = {
  readonly verdict: Verdict;
  /** A win that has been checked against the rules; empty unless the verdict is `winnable`. */
  readonly moves: readonly Move[];
  /** True if no win is shorter. */
  readonly shortest: boolean;
  /** The positions searched, and the time taken, to reach the verdict. */
  readonly positions: number;
  readonly ms: number;
};

/** A limit that needs no clock, and so gives the same answer on every machine. `pause` may throw to end the search. */
export const atMostPositions = (positions: number, pause?: () => void): Omit<SolveRequest, 'shorten'> => ({
  ms: Infinity,
  now() {
    pause?.();
    return 0;
  },
  positions,
});
