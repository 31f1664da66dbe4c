import type { Solution, SolveRequest } from '../engine/solution.js';

/** Reading the clock costs about as much as a position does. */
const POSITIONS_BETWEEN_CLOCK_READINGS = 256;

/** Counts a search's work and says when it must give up. */
export class Budget {
  positions = 0;
  isSpent = false;
  private readonly startedAt: number;

  constructor(private readonly request: Omit<SolveRequest, 'shorten'>) {
    this.startedAt = request.now();
  }

  /** So far. */
  get work(): Pick<Solution, 'positions' | 'ms'> {
    return { positions: this.positions, ms: this.request.now() - this.startedAt };
  }

  /** Counts one position. False once the search must stop. */
  spend(): boolean {
    this.positions++;
    if (this.positions > (this.request.positions ?? Infinity)) this.giveUp();
    if (this.positions % POSITIONS_BETWEEN_CLOCK_READINGS === 0 && this.work.ms > this.request.ms) {
      this.giveUp();
    }
    return !this.isSpent;
  }

  /** For work that is not counted: whoever keeps the clock may stop it here. */
  pause(): void {
    this.request.now();
  }

  giveUp(): void {
    this.isSpent = true;
  }
}
