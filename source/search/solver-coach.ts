import { BoundedMap, entryOf } from '../basics/memo.js';
import { unwrap } from '../basics/result.js';
import type { Advice, Coach, Comparison } from '../engine/coach.js';
import type { Game } from '../engine/game.js';
import type { Knowledge } from '../engine/knowledge.js';
import { countLeadingDraws, type Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import { atMostPositions, type Solution, type Verdict } from '../engine/solution.js';

/** `pause` is called often during long work, and may throw to end it. */
export const coachFor = (game: Game, pause: () => void = () => undefined): Coach =>
  game.coach?.(pause) ?? new SolverCoach(game, pause);

const MOST_POSITIONS = 2_000_000;

const MOST_REMEMBERED = 100;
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
  /** A review asks about each position as it is after one move, and again before the next. */
  private readonly solutions = new BoundedMap<string, Solution>(MOST_REMEMBERED);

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
    const { game, pause } = this;
    return entryOf(this.solutions, `${shorten} ${game.writeLayout(position)}`, () =>
      game.solve(position, { ...atMostPositions(MOST_POSITIONS, pause), shorten }),
    );
  }
}
