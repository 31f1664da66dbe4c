import type { CardSet, Chain } from './card-sets.js';
import type { Deal, Packed, Step } from './packed.js';

/** A position with the steps that led to it. */
export class Trail {
  /** How promising it looks: higher is tried first. */
  merit = 0;
  private open0 = -1;
  private open1 = -1;

  constructor(
    readonly position: Packed,
    readonly parent?: Trail,
    readonly step: Step = 0,
  ) {}

  /** `position.open`, worked out once. */
  open(chain: Chain): CardSet {
    if (this.open0 < 0) {
      this.open0 = this.position.open(0);
      this.open1 = this.position.open(1);
    }
    return chain === 0 ? this.open0 : this.open1;
  }

  /** A longer trail is a little less promising. */
  extended(step: Step, deal: Deal): Trail {
    const trail = new Trail(this.position.after(step, deal), this, step);
    trail.merit = this.merit - 3;
    return trail;
  }

  addStepsBackwards(steps: Step[]): void {
    if (!this.parent) return;
    steps.push(this.step);
    this.parent.addStepsBackwards(steps);
  }
}
