import type { Game } from '../../engine/game.js';
import type { Position } from '../../engine/position.js';
import { atMostPositions, type Verdict } from '../../engine/solution.js';

/* Every limit is in positions, never time, so that a puzzle is the same on every machine. */

/** A loss that takes the solver longer than this to prove is beyond a player too. */
const POSITIONS_FOR_A_VERDICT = 1500;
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
    const request = { ...atMostPositions(POSITIONS_FOR_A_VERDICT, this.pause), shorten: false };
    const { verdict, positions } = this.game.solve(position, request);
    this.positions += positions;
    return verdict;
  }
}
