import { MOVES_LIMIT } from '../../basics/limits.js';
import { upTo } from '../../basics/lists.js';
import type { Comparison } from '../../engine/coach.js';
import type { Match } from '../../match/match.js';
import { movesTakenBack } from '../../match/side-lines.js';
import type { Written } from '../../services/jobs.js';
import type { Lesson, WinLengths } from '../advice/lesson.js';
import type { TurningPoint } from '../advice/turning-point.js';

export const MARKS = ['inaccuracy', 'mistake', 'blunder', 'unlucky'] as const;
export type MoveMark = (typeof MARKS)[number];

/** A move beside the coach's, from what the player could see then. Moves are written as in a saved game. */
export type Judgement = WinLengths & {
  /** Before the move, and after it. */
  readonly chance: number;
  readonly after: number;
  readonly best: string | null;
  readonly mark: Exclude<MoveMark, 'unlucky'> | null;
  /** Whether there was a choice, and something to lose by it. */
  readonly isDecision: boolean;
  /** For a move that is marked, or that wastes moves. */
  readonly lesson?: Written<
    Pick<Lesson, 'fault' | 'cause' | 'reason' | 'line' | 'sequel'>,
    'line' | 'sequel'
  >;
  /** For the only move that kept the game: the one that looked as good. */
  readonly temptation?: string;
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
  /** The moves that were taken back, each as a match that ends with it. */
  readonly takenBack: readonly Match[];
  /** One for each move of the line, and then one for each that was taken back. */
  readonly judgements: ReadonlyArray<Judgement | undefined>;
  readonly hindsight?: Hindsight;
  readonly failure?: string;
};

export function blankReview(match: Match): Review {
  const takenBack = movesTakenBack(match).slice(-MOVES_LIMIT.most);
  return {
    match,
    takenBack,
    judgements: upTo(match.history.line.size + takenBack.length).map(() => undefined),
  };
}

export const BLUNDER_DROP = 0.25;

const LEAST_DROPS = [
  ['blunder', BLUNDER_DROP],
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

export const isFinished = ({ judgements, hindsight, failure }: Review): boolean =>
  failure !== undefined || (hindsight !== undefined && !judgements.includes(undefined));
