import { unwrap } from '../basics/result.js';
import type { Game } from './game.js';
import { Knowledge, memoryAfter, NO_MEMORY } from './knowledge.js';
import { countLeadingDraws, type Move } from './move.js';
import type { Position } from './position.js';
import { atMostPositions, type Solution, type Verdict } from './solution.js';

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

/** The chance of winning after a move and after the coach's, on the same sampled deals. */
export type Comparison = {
  readonly chance: number;
  readonly coachChance: number;
  /** Whether the difference is more than sampling noise. */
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

/** `pause` is called often during long work, and may throw to end it. */
export const coachFor = (game: Game, pause: () => void = () => undefined): Coach =>
  game.coach?.(pause) ?? new SolverCoach(game, pause);

const MOST_POSITIONS = 2_000_000;
const CHANCES: Record<Verdict, number> = { winnable: 1, unwinnable: 0, unknown: 0.5 };
const NO_MOVE = {
  unwinnable: 'No win is left from here.',
  unknown: 'No win was found, though there may be one: the search reached its limit.',
};

/** The first move, or the whole run of draws that the moves start with. */
export const firstPiece = (moves: readonly Move[]): readonly Move[] =>
  moves.slice(0, Math.max(1, countLeadingDraws(moves)));

export const adviceFromWin = (game: Game, position: Position, win: readonly Move[]): Advice => ({
  moves: firstPiece(win),
  plan: win,
  isWin: true,
  reason: game.explainLine(position, win),
  chance: 1,
});

/** Where nothing is hidden, the solver knows no more than the player. */
class SolverCoach implements Coach {
  constructor(
    private readonly game: Game,
    private readonly pause: () => void,
  ) {}

  advise({ position }: Knowledge): Advice {
    const { verdict, moves } = this.solve(position, true);
    if (verdict === 'winnable') return adviceFromWin(this.game, position, moves);
    return { moves, plan: moves, isWin: false, reason: NO_MOVE[verdict], chance: CHANCES[verdict] };
  }

  nextMoves({ position }: Knowledge): readonly Move[] {
    return this.solve(position, true).moves;
  }

  chance({ position }: Pick<Knowledge, 'position'>): number {
    return CHANCES[this.solve(position, false).verdict];
  }

  compare(knowledge: Knowledge, move: Move): Comparison {
    const chance = this.chance(unwrap(this.game.play(knowledge.position, move)));
    const coachChance = chance === 1 ? 1 : this.chance(knowledge);
    return { chance, coachChance, isClear: chance === 0 && coachChance === 1 };
  }

  private solve(position: Position, shorten: boolean): Solution {
    return this.game.solve(position, { ...atMostPositions(MOST_POSITIONS, this.pause), shorten });
  }
}

/** Far more than any game takes. Only a coach that goes in circles reaches it. */
const MOST_FAIR_MOVES = 5000;

export type FairGame = {
  readonly won: boolean;
  readonly moves: Move[];
  readonly chances: number[];
  readonly score: number;
};

/** The coach plays to the end, seeing what a player would. `isHopeless` may end a game that only its outcome is wanted of. */
export function playFairly(
  game: Game,
  start: Position,
  coach: Pick<Coach, 'nextMoves' | 'chance'>,
  { withChances = false, isHopeless = (_: Position): boolean => false } = {},
): FairGame {
  const [moves, chances]: [Move[], number[]] = [[], []];
  let [position, memory] = [start, NO_MEMORY];
  while (!game.isWon(position)) {
    if (moves.length >= MOST_FAIR_MOVES) {
      throw new Error(`The coach was still playing after ${MOST_FAIR_MOVES} moves.`);
    }
    const knowledge = Knowledge.of(game, position, memory);
    const next = coach.nextMoves(knowledge);
    if (next.length === 0) break;
    if (withChances) chances.push(...new Array<number>(next.length).fill(coach.chance(knowledge)));
    for (const move of next) {
      const played = unwrap(game.play(position, move));
      [position, memory] = [played.position, memoryAfter(memory, played)];
      moves.push(move);
    }
    if (next[0]?.kind !== 'draw' && isHopeless(position)) break;
  }
  return { won: game.isWon(position), moves, chances, score: position.score };
}
