import { upTo } from '../../basics/lists.js';
import { unwrap } from '../../basics/result.js';
import type { Comparison } from '../../engine/coach.js';
import type { Move } from '../../engine/move.js';
import type { Match } from '../../match/match.js';
import { readMove } from '../../notation/move-text.js';
import type { TurningPoint } from '../advice/turning-point.js';

export const MARKS = ['inaccuracy', 'mistake', 'blunder', 'unlucky'] as const;
export type MoveMark = (typeof MARKS)[number];

/** A move beside the coach's, from what the player could see then. Moves are written as in a saved game. */
export type Judgement = {
  /** Before the move, and after it. */
  readonly chance: number;
  readonly after: number;
  readonly best: string | null;
  readonly mark: Exclude<MoveMark, 'unlucky'> | null;
  /** For the coach's move, if the player's is marked. */
  readonly reason?: string;
  /** The length of the coach's win from here, where the solver is the coach. */
  readonly toWin?: number;
};

/** What the all-seeing solver says of the game. */
export type Hindsight = {
  readonly turning: TurningPoint;
  /** The shortest win from the deal and from the last position, in a game whose solver can prove them. */
  readonly shortest?: { readonly fromStart: number; readonly fromEnd?: number };
};

/** It fills in as it is worked out. */
export type Review = {
  readonly match: Match;
  readonly judgements: ReadonlyArray<Judgement | undefined>;
  readonly hindsight?: Hindsight;
  readonly failure?: string;
};

const LEAST_DROPS = [
  ['blunder', 0.25],
  ['mistake', 0.1],
  ['inaccuracy', 0.05],
] as const;

export const markFor = ({ chance, coachChance, isClear }: Comparison): Judgement['mark'] =>
  LEAST_DROPS.find(([, drop]) => isClear && coachChance - chance >= drop)?.[0] ?? null;

/** The number of the move that is proven to have turned a winnable game into a lost one. */
export function lostAt({ match, hindsight }: Review): number | undefined {
  const { moves = Infinity, verdict } = hindsight?.turning ?? {};
  return verdict === 'winnable' && moves < match.history.line.size ? moves + 1 : undefined;
}

/** Moves are counted from 0 here, as are the positions before them. */
export const markAt = (review: Review, index: number): MoveMark | undefined =>
  review.judgements[index] &&
  (review.judgements[index].mark ?? (lostAt(review) === index + 1 ? 'unlucky' : undefined));

export const markedMoves = (review: Review): number[] =>
  upTo(review.judgements.length).filter((index) => markAt(review, index));

export function betterMove({ judgements }: Review, index: number): Move | undefined {
  const { best, mark } = judgements[index] ?? {};
  return mark && best ? unwrap(readMove(best)) : undefined;
}

/** How much longer a move makes the shortest win. */
export function movesWasted({ judgements, hindsight }: Review, index: number): number {
  const before = judgements[index]?.toWin;
  const after = index + 1 < judgements.length ? judgements[index + 1]?.toWin : hindsight?.shortest?.fromEnd;
  return hindsight?.shortest && before !== undefined && after !== undefined ? after + 1 - before : 0;
}

export const isFinished = ({ judgements, hindsight, failure }: Review): boolean =>
  failure !== undefined || (hindsight !== undefined && !judgements.includes(undefined));
