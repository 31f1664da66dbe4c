import { Card } from '../../../../cards/card.js';
import { SeenTable } from '../../../../search/seen-table.js';
import { bitOf, type CardId, chainOf, LANE_BITS, lowestCard, withoutLowest } from '../card-sets.js';
import { DeckReader } from '../deck-reach.js';
import type { EasierGame } from '../easier-game.js';
import { afterRecycle, KEY_WORDS, type Problem, writeKey } from '../pack.js';
import { type Deal, type Step, UP } from '../packed.js';
import { surelySafe } from '../safe-cards.js';
import { COMMAND, Guess, type Guide } from './guess.js';
import { Line } from './line.js';

/** A beam that has only shuffled cards for this many steps is stuck. */
const PATIENCE = 6;
/** A step that looks this much worse than the best is not kept, even if there is room. */
const MARGIN = 15 * COMMAND;
/** Outlooks that are closer than this count as equal, so that they can be put in order without a sort. */
const GRAIN = 8;
const NO_OUTLOOK = 1_000_000 * COMMAND;

/** A step that has been rated but not made. Most never are. */
type Candidate = {
  readonly line: Line;
  readonly step: Step;
  readonly draws: number;
  readonly discarded: number;
  readonly recycles: number;
  /** The commands so far, plus the guess at those to come. */
  readonly outlook: number;
  nextAlike: Candidate | undefined;
};

/**
 * Looks for a short win by keeping only the most promising lines after each step.
 * It can miss a win, so it never decides a verdict.
 */
export class Beam {
  private readonly deal: Deal;
  private readonly deck: DeckReader;
  private readonly guess: Guess;
  /** With the fewest commands that have led to each position. */
  private readonly seen = new SeenTable(KEY_WORDS + 1, 1);
  private candidates: Candidate[] = [];
  private bestOutlook = NO_OUTLOOK;
  private best: Line;

  constructor(
    problem: Problem,
    private readonly easier: EasierGame,
    private readonly width: number,
    guide?: Guide,
  ) {
    const { deal, start, place, recycles } = problem;
    this.deal = deal;
    this.deck = new DeckReader(deal);
    this.guess = new Guess(problem, guide);
    this.best = this.withSafeCardsUp(new Line(start, this.deck.read(start, place).discarded, recycles));
  }

  /** The shortest win that it finds, or else the line that came nearest to one. */
  run(): { readonly steps: Step[]; readonly isWin: boolean } {
    let beam = [this.best];
    for (let idle = 0; beam.length > 0 && idle < PATIENCE; idle++) {
      this.candidates = [];
      this.bestOutlook = NO_OUTLOOK;
      for (const line of beam) this.rateSteps(line);
      beam = this.mostPromising();
      for (const line of beam) if (isBetter(line, this.best)) [this.best, idle] = [line, 0];
    }
    return { steps: this.best.steps, isWin: this.best.position.isWon };
  }

  private rateSteps(line: Line): void {
    this.guess.read(this.deck.read(line.position, 0));
    const open = [line.position.open(0), line.position.open(1)] as const;
    this.rateTableSteps(line, 0, open[0]);
    this.rateTableSteps(line, 1, open[1]);
    this.rateDeckSteps(line, open);
  }

  private rateTableSteps(line: Line, chain: number, open: number): void {
    const { position, discarded, recycles } = line;
    const ahead = this.deck.size - discarded;
    const mayComeDown = position.tops(chain) & ~surelySafe(position, chain);
    let raised = position.wanted(chain) & position.table(chain) & open;
    let placed = (position.bases(chain) | mayComeDown) & (open >> LANE_BITS);
    for (; raised !== 0; raised = withoutLowest(raised)) {
      this.rate(line, lowestCard(chain, raised) + UP, 0, discarded, ahead, recycles);
    }
    for (; placed !== 0; placed = withoutLowest(placed)) {
      this.rate(line, lowestCard(chain, placed), 0, discarded, ahead, recycles);
    }
  }

  private rateDeckSteps(line: Line, open: readonly number[]): void {
    const { position, discarded, recycles } = line;
    const { size } = this.deck;
    const { draw } = this.deal;
    const playable = open.map((lanes, chain) => position.wanted(chain) | (lanes >> LANE_BITS));
    const ratePass = (from: number, drawsBefore: number, recyclesLeft: number): void =>
      this.deck.forEachTop(from, (card: CardId, draws) => {
        const chain = chainOf(card);
        if (!(playable[chain]! & bitOf(card))) return;
        // To wait for the next pass would gain nothing.
        playable[chain]! ^= bitOf(card);
        const drawn = Math.min(from + draws * draw, size);
        if (position.wanted(chain) & bitOf(card)) {
          this.rate(line, card + UP, drawsBefore + draws, drawn - 1, size - drawn, recyclesLeft);
        }
        if ((open[chain]! >> LANE_BITS) & bitOf(card)) {
          this.rate(line, card, drawsBefore + draws, drawn - 1, size - drawn, recyclesLeft);
        }
      });
    ratePass(discarded, 0, recycles);
    if (recycles > 0 && discarded > 0) {
      ratePass(0, Math.ceil((size - discarded) / draw) + 1, afterRecycle(recycles));
    }
  }

  private rate(
    line: Line,
    step: Step,
    draws: number,
    discarded: number,
    ahead: number,
    recycles: number,
  ): void {
    const commands = line.commands + draws + line.commandsFor(step);
    const gained = line.gained + this.guess.gain(line.position, step);
    const outlook = commands * COMMAND - gained + this.guess.ofDraws(discarded, ahead);
    if (outlook > this.bestOutlook + MARGIN) return;
    this.bestOutlook = Math.min(this.bestOutlook, outlook);
    this.candidates.push({ line, step, draws, discarded, recycles, outlook, nextAlike: undefined });
  }

  private mostPromising(): Line[] {
    const kept: Line[] = [];
    for (const first of this.byOutlook()) {
      for (let candidate = first; candidate; candidate = candidate.nextAlike) {
        const line = this.made(candidate);
        if (this.mayImprove(line) && this.isShortestWayThere(line)) kept.push(line);
        if (kept.length === this.width) return kept;
      }
    }
    return kept;
  }

  /** The first of each list of candidates that count as equal, best first. */
  private byOutlook(): Array<Candidate | undefined> {
    const last = Math.ceil(MARGIN / GRAIN);
    const firsts = new Array<Candidate | undefined>(last + 1);
    for (const candidate of this.candidates) {
      const index = Math.min(last, Math.floor((candidate.outlook - this.bestOutlook) / GRAIN));
      candidate.nextAlike = firsts[index];
      firsts[index] = candidate;
    }
    return firsts;
  }

  private made({ line, step, draws, discarded, recycles }: Candidate): Line {
    const next = this.after(line, step);
    next.commands += draws;
    next.discarded = discarded;
    next.recycles = recycles;
    return this.withSafeCardsUp(next);
  }

  private after(line: Line, step: Step): Line {
    return line.extended(step, this.deal, this.guess.gain(line.position, step));
  }

  /** They must go up some time, and lines that differ only in when would crowd the beam. */
  private withSafeCardsUp(line: Line): Line {
    const { position } = line;
    for (let chain = 0; chain < 2; chain++) {
      let cards = position.wanted(chain) & position.table(chain) & surelySafe(position, chain);
      for (cards &&= cards & position.open(chain); cards !== 0; cards = withoutLowest(cards)) {
        const step = lowestCard(chain, cards) + UP;
        if (line.commandsFor(step) === 1) return this.withSafeCardsUp(this.after(line, step));
      }
    }
    return line;
  }

  private mayImprove({ position, commands }: Line): boolean {
    const { best } = this;
    const isTooLong = best.position.isWon && commands + Card.all.length - position.cardsUp >= best.commands;
    return !isTooLong && this.easier.canWin(position);
  }

  private isShortestWayThere(line: Line): boolean {
    const { seen } = this;
    const nextEntry = seen.size;
    writeKey(seen.key, line.position, line.recycles);
    seen.key[KEY_WORDS] = line.discarded;
    const entry = seen.add();
    if (entry !== nextEntry && seen.value(entry, 0) <= line.commands) return false;
    seen.setValue(entry, 0, line.commands);
    return true;
  }
}

/** A shorter win, or else nearer to one. */
const isBetter = (line: Line, best: Line): boolean =>
  best.position.isWon
    ? line.position.isWon && line.commands < best.commands
    : line.position.isWon || line.gained > best.gained;
