import { bitOf, chainOf, LANE_BITS, lowestCard, withoutLowest } from '../card-sets.js';
import { DeckReader } from '../deck-reach.js';
import { afterRecycle } from '../pack.js';
import { type Deal, type Step, UP } from '../packed.js';
import { surelySafe } from '../safe-cards.js';
import type { Candidates } from './candidates.js';
import { COMMAND, type Guess } from './guess.js';
import type { Line } from './line.js';

/** Finds the steps that could extend a line, and adds each to the candidates with its outlook. */
export class Rater {
  private readonly deck: DeckReader;
  /** By chain: the cards that could go up, and on the table, if the deck gave them. */
  private readonly raisable = new Int32Array(2);
  private readonly placeable = new Int32Array(2);

  constructor(
    private readonly deal: Deal,
    private readonly guess: Guess,
    private readonly candidates: Candidates,
  ) {
    this.deck = new DeckReader(deal);
  }

  rateSteps(line: Line): void {
    const { position, discarded, recycles } = line;
    this.guess.read(this.deck.read(position, 0));
    for (let chain = 0; chain < 2; chain++) {
      const open = position.open(chain);
      this.rateTableSteps(line, chain, open);
      this.raisable[chain] = position.wanted(chain);
      this.placeable[chain] = open >> LANE_BITS;
    }
    this.ratePass(line, discarded, 0, recycles);
    if (recycles === 0 || discarded === 0) return;
    const drawsLeft = Math.ceil((this.deck.size - discarded) / this.deal.draw);
    this.ratePass(line, 0, drawsLeft + 1, afterRecycle(recycles));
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

  /** The deck cards that come to the top in the rest of a pass, with `from` cards on the discard. */
  private ratePass(line: Line, from: number, drawsBefore: number, recycles: number): void {
    const { deck, raisable, placeable } = this;
    for (let drawn = from, draws = drawsBefore; ; drawn = deck.discardedAfterDraw(drawn), draws++) {
      const ahead = deck.size - drawn;
      if (drawn > 0) {
        const card = deck.cardAt(drawn - 1);
        const chain = chainOf(card);
        const bit = bitOf(card);
        if (raisable[chain]! & bit) this.rate(line, card + UP, draws, drawn - 1, ahead, recycles);
        if (placeable[chain]! & bit) this.rate(line, card, draws, drawn - 1, ahead, recycles);
        // To wait for the next pass would gain nothing.
        raisable[chain]! &= ~bit;
        placeable[chain]! &= ~bit;
      }
      if (ahead === 0) return;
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
    const candidate = this.candidates.add(line, outlook);
    if (!candidate) return;
    candidate.step = step;
    candidate.draws = draws;
    candidate.discarded = discarded;
    candidate.recycles = recycles;
  }
}
