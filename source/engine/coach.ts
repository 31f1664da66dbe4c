import type { Knowledge } from './knowledge.js';
import type { Move } from './move.js';
import type { Position } from './position.js';

export type Advice = {
  /** One move, or a run of draws; none if the coach gives up. */
  readonly moves: readonly Move[];
  /** What the coach means to play, these moves first, until it learns something. */
  readonly plan: readonly Move[];
  /** Whether the plan is a whole win that should be kept to, as fresh searches may go in circles. */
  readonly isWin: boolean;
  readonly reason: string;
  /** Of winning, from 0 to 1. */
  readonly chance: number;
};

/** The chance of winning after a move and after the coach's, which is never the lower. */
export type Comparison = {
  readonly chance: number;
  readonly coachChance: number;
  /** Whether the difference is more than the error of an estimate. */
  readonly isClear: boolean;
};

/** Its answers depend on the knowledge alone. What it remembers between questions only saves work. */
export interface Coach<P extends Position = Position> {
  advise(knowledge: Knowledge<P>): Advice;
  /** As `advise` gives them, for less work: its first move, or its whole win. */
  nextMoves(knowledge: Knowledge<P>): readonly Move[];
  chance(knowledge: Knowledge<P>): number;
  /** For a legal move. */
  compare(knowledge: Knowledge<P>, move: Move): Comparison;
}

/** A kind of mistake that strong players have a name for. */
export type Fault = {
  /** One short word, which is stored and given in JSON. */
  readonly name: string;
  readonly title: string;
  /** How to stop making it, in a line. */
  readonly advice: string;
};

/** A move beside a better line. The position names only the cards that the player has seen. */
export type Contrast<P extends Position = Position> = {
  readonly start: P;
  readonly move: Move;
  readonly better: readonly Move[];
};

/** `because` says what the move costs, in cards. */
export type Diagnosis = { readonly fault: Fault; readonly because: string };
