import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import { atMostPositions, type Solution, type Verdict } from '../../engine/solution.js';

/* Every limit is in positions, never time, so that a puzzle is the same on every machine. */

/** A loss that takes the solver longer than this to prove is beyond a player too. */
const POSITIONS_FOR_A_VERDICT = 1500;
const POSITIONS_FOR_A_WIN = 100_000;
const POSITIONS_IN_ALL = 5_000_000;

/** The solver, as the search for one puzzle uses it. */
export class Prover {
  private positions = 0;

  /** `pause` is called often, and may throw to end the search. */
  constructor(
    readonly game: Game,
    private readonly pause?: () => void,
  ) {}

  get isSpent(): boolean {
    return this.positions > POSITIONS_IN_ALL;
  }

  verdict(position: Position): Verdict {
    return this.solve(position, POSITIONS_FOR_A_VERDICT).verdict;
  }

  /** No moves, if it finds none. */
  win(position: Position): readonly Move[] {
    return this.solve(position, POSITIONS_FOR_A_WIN).moves;
  }

  private solve(position: Position, most: number): Solution {
    const solution = this.game.solve(position, { ...atMostPositions(most, this.pause), shorten: false });
    this.positions += solution.positions;
    return solution;
  }
}
