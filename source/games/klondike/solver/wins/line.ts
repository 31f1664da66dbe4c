import { chainOf } from '../card-sets.js';
import { cardOfStep, type Deal, isUp, type Packed, type Step } from '../packed.js';
import { ANY_PAIRINGS, needsHop, type Pairings, pairingsAfter } from './pairings.js';

/** A position, with the steps that led to it and what they cost. */
export class Line {
  /** Draws and hops included. */
  commands = 0;
  /** What its steps have taken off the guess. */
  gained = 0;
  private pairings0 = ANY_PAIRINGS;
  private pairings1 = ANY_PAIRINGS;

  constructor(
    readonly position: Packed,
    /** How many of the deck's cards lie on the discard. */
    public discarded: number,
    public recycles: number,
    private readonly parent?: Line,
    private readonly step: Step = 0,
  ) {}

  get steps(): Step[] {
    return this.parent ? [...this.parent.steps, this.step] : [];
  }

  /** Without its draws. */
  commandsFor(step: Step): number {
    return isUp(step) && needsHop(this.pairingsFor(step), this.position, cardOfStep(step)) ? 2 : 1;
  }

  /** For a deck card, the caller adds the draws and what they do. */
  extended(step: Step, deal: Deal, gain: number): Line {
    const next = new Line(this.position.after(step, deal), this.discarded, this.recycles, this, step);
    const pairings = pairingsAfter(this.pairingsFor(step), this.position, step);
    const chain = chainOf(cardOfStep(step));
    next.commands = this.commands + this.commandsFor(step);
    next.gained = this.gained + gain;
    next.pairings0 = chain === 0 ? pairings : this.pairings0;
    next.pairings1 = chain === 0 ? this.pairings1 : pairings;
    return next;
  }

  private pairingsFor(step: Step): Pairings {
    return chainOf(cardOfStep(step)) === 0 ? this.pairings0 : this.pairings1;
  }
}
