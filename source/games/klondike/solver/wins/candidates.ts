import type { Step } from '../packed.js';
import { COMMAND } from './guess.js';
import type { Line } from './line.js';

/** A step that looks this much worse than the best is not kept, even if there is room. */
const MARGIN = 15 * COMMAND;
/** Outlooks that are closer than this count as equal, so that they can be put in order without a sort. */
const GRAIN = 8;
const GRADES = Math.ceil(MARGIN / GRAIN) + 1;
const NO_OUTLOOK = 1_000_000 * COMMAND;

/** A step that has been rated but not made. Most never are. */
export class Candidate {
  step: Step = 0;
  draws = 0;
  discarded = 0;
  recycles = 0;
  /** The commands so far, plus the guess at those to come. */
  outlook = 0;
  nextAlike: Candidate | undefined = undefined;

  constructor(public line: Line) {}
}

/** The candidates for one step of a beam. Their objects are used again for the next. */
export class Candidates {
  private readonly all: Candidate[] = [];
  private count = 0;
  private bestOutlook = NO_OUTLOOK;

  clear(): void {
    this.count = 0;
    this.bestOutlook = NO_OUTLOOK;
  }

  /** One for the caller to fill in, unless it has no hope. */
  add(line: Line, outlook: number): Candidate | undefined {
    if (outlook > this.bestOutlook + MARGIN) return undefined;
    this.bestOutlook = Math.min(this.bestOutlook, outlook);
    if (this.count === this.all.length) this.all.push(new Candidate(line));
    const candidate = this.all[this.count++]!;
    candidate.line = line;
    candidate.outlook = outlook;
    return candidate;
  }

  /** The first of each list of candidates that count as equal, best first. */
  byOutlook(): Array<Candidate | undefined> {
    const firsts = new Array<Candidate | undefined>(GRADES);
    for (let index = 0; index < this.count; index++) {
      const candidate = this.all[index]!;
      const grade = Math.min(GRADES - 1, Math.floor((candidate.outlook - this.bestOutlook) / GRAIN));
      candidate.nextAlike = firsts[grade];
      firsts[grade] = candidate;
    }
    return firsts;
  }
}
