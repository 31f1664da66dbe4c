import { chainOf } from '../card-sets.js';
import { cardOfStep, type Deal, isUp, Packed, type Step, UP } from '../packed.js';
import { ANY_PAIRINGS, needsHop, type Pairings, pairingsAfter } from './pairings.js';

const NO_ENTRY = -1;
const STEP_KINDS = 2 * UP;

/** The steps of all the lines of a search, as a tree. An entry is a step, with the number of the entry before it. */
export class StepLog {
  private readonly entries: number[] = [];
  /** To lower it forgets the latest entries. */
  size = 0;

  add(before: number, step: Step): number {
    this.entries[this.size] = (before - NO_ENTRY) * STEP_KINDS + step;
    return this.size++;
  }

  stepsUpTo(last: number): Step[] {
    if (last === NO_ENTRY) return [];
    const entry = this.entries[last]!;
    return [...this.stepsUpTo(Math.floor(entry / STEP_KINDS) + NO_ENTRY), entry % STEP_KINDS];
  }
}

/** A position, with what it has cost to get there. A beam makes far too many to use each only once. */
export class Line {
  readonly position = new Packed();
  /** How many of the deck's cards lie on the discard. */
  discarded = 0;
  recycles = 0;
  /** Draws and hops included. */
  commands = 0;
  /** What its steps have taken off the guess. */
  gained = 0;
  /** Of its last step, in the log. */
  entry = NO_ENTRY;
  private pairings0 = ANY_PAIRINGS;
  private pairings1 = ANY_PAIRINGS;

  become(line: Line): void {
    line.position.copyInto(this.position);
    this.discarded = line.discarded;
    this.recycles = line.recycles;
    this.commands = line.commands;
    this.gained = line.gained;
    this.entry = line.entry;
    this.pairings0 = line.pairings0;
    this.pairings1 = line.pairings1;
  }

  /** Without its draws. */
  commandsFor(step: Step): number {
    return isUp(step) && needsHop(this.pairingsFor(step), this.position, cardOfStep(step)) ? 2 : 1;
  }

  /** For a deck card, the caller adds the draws and what they do. */
  take(step: Step, deal: Deal): void {
    const pairings = pairingsAfter(this.pairingsFor(step), this.position, step);
    this.commands += this.commandsFor(step);
    if (chainOf(cardOfStep(step)) === 0) this.pairings0 = pairings;
    else this.pairings1 = pairings;
    this.position.take(step, deal);
  }

  private pairingsFor(step: Step): Pairings {
    return chainOf(cardOfStep(step)) === 0 ? this.pairings0 : this.pairings1;
  }
}
