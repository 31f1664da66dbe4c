import { SeenTable } from '../../../search/seen-table.js';
import {
  bitOf,
  chainOf,
  countCards,
  GAP_LANE,
  LANE_BITS,
  lowestCard,
  wholeLanes,
  withoutLowest,
  type CardId,
  type CardSet,
} from './card-sets.js';
import { DeckReader } from './deck-reach.js';
import type { EasierGame } from './easier-game.js';
import { afterRecycle, KEY_WORDS, writeKey, type Problem } from './pack.js';
import { UP, type Deal, type Packed, type Step } from './packed.js';

const WIDTH = 100;
/** A beam that has only shuffled cards for this many steps is stuck. */
const PATIENCE = 10;
/** Commands still to come for each of these, tuned on deals from 2001 up. */
const WEIGHTS = { notUp: 1.5, hidden: 1.5, base: 1, inDeck: 1.5, unusedGap: 1.5 };
/** A card may have to pass its build to its twin before it goes up. */
const LIKELY_HOP = 0.7;

type Node = {
  readonly position: Packed;
  readonly place: number;
  readonly recycles: number;
  readonly parent: Node | undefined;
  readonly step: Step;
  /** Commands so far, draws included. */
  readonly cost: number;
  /** The cost, plus a guess at what is still to come. */
  readonly outlook: number;
};

/**
 * Looks for a short win by keeping only the most promising positions after each step.
 * It can miss a win, so it never decides a verdict.
 */
export class Beam {
  private readonly deal: Deal;
  private readonly deck: DeckReader;
  private readonly seen = new SeenTable(KEY_WORDS + 1, 0);
  private candidates: Node[] = [];

  constructor(
    private readonly problem: Problem,
    private readonly easier: EasierGame,
  ) {
    this.deal = problem.deal;
    this.deck = new DeckReader(problem.deal);
  }

  /** A win, or else the line that came nearest to one. */
  run(): { readonly steps: Step[]; readonly isWin: boolean } {
    const { start: position, place, recycles } = this.problem;
    let best: Node = { position, place, recycles, parent: undefined, step: 0, cost: 0, outlook: 0 };
    let leastLeft = guessCostLeft(position);
    let beam = [best];
    for (let idle = 0; beam.length > 0 && idle < PATIENCE && !best.position.isWon; idle++) {
      this.candidates = [];
      for (const node of beam) this.expand(node);
      beam = this.mostPromising();
      for (const node of beam) {
        const left = guessCostLeft(node.position);
        if (left < leastLeft) [best, leastLeft, idle] = [node, left, 0];
      }
    }
    const steps: Step[] = [];
    for (let node = best; node.parent; node = node.parent) steps.push(node.step);
    return { steps: steps.reverse(), isWin: best.position.isWon };
  }

  private mostPromising(): Node[] {
    const { seen } = this;
    const kept: Node[] = [];
    for (const node of this.candidates.sort((a, b) => a.outlook - b.outlook)) {
      const nextEntry = seen.size;
      writeKey(seen.key, node.position, node.recycles);
      seen.key[KEY_WORDS] = node.place;
      if (seen.add() === nextEntry) kept.push(node);
      if (kept.length === WIDTH) break;
    }
    return kept;
  }

  private expand(node: Node): void {
    const open = [node.position.open(0), node.position.open(1)] as const;
    this.addTableSteps(node, 0, open[0]);
    this.addTableSteps(node, 1, open[1]);
    this.addDeckSteps(node, open);
  }

  private addTableSteps(node: Node, chain: number, open: CardSet): void {
    const { position, place, recycles } = node;
    const underBuild = wholeLanes(position.loose(chain)) << LANE_BITS;
    let raised = position.wanted(chain) & position.table(chain) & open;
    let placed = (position.bases(chain) | position.tops(chain)) & (open >> LANE_BITS);
    for (; raised !== 0; raised = withoutLowest(raised)) {
      const card = lowestCard(chain, raised);
      this.add(node, card + UP, underBuild & bitOf(card) ? LIKELY_HOP : 0, place, recycles);
    }
    for (; placed !== 0; placed = withoutLowest(placed)) {
      this.add(node, lowestCard(chain, placed), 0, place, recycles);
    }
  }

  private addDeckSteps(node: Node, open: readonly CardSet[]): void {
    const { position, recycles } = node;
    const take = (card: CardId, draws: number, recyclesLeft: number): void => {
      const goesUp = position.wanted(chainOf(card)) & bitOf(card);
      const fits = (open[chainOf(card)]! >> LANE_BITS) & bitOf(card);
      if (!goesUp && !fits) return;
      const place = this.deal.deckOrder.indexOf(card);
      if (goesUp) this.add(node, card + UP, draws, place, recyclesLeft);
      if (fits) this.add(node, card, draws, place, recyclesLeft);
    };
    const { size, discarded } = this.deck.read(position, node.place);
    this.deck.forEachTop(discarded, (card, draws) => take(card, draws, recycles));
    if (recycles === 0 || discarded === 0) return;
    const toRecycle = Math.ceil((size - discarded) / this.deal.draw) + 1;
    this.deck.forEachTop(0, (card, draws) => take(card, toRecycle + draws, afterRecycle(recycles)));
  }

  private add(parent: Node, step: Step, extraCost: number, place: number, recycles: number): void {
    const position = parent.position.after(step, this.deal);
    if (!this.easier.canWin(position)) return;
    const cost = parent.cost + 1 + extraCost;
    this.candidates.push({
      position,
      place,
      recycles,
      parent,
      step,
      cost,
      outlook: cost + guessCostLeft(position),
    });
  }
}

function guessCostLeft(position: Packed): number {
  const count = (cards0: CardSet, cards1: CardSet): number => countCards(cards0) + countCards(cards1);
  return (
    WEIGHTS.hidden * count(position.hidden0, position.hidden1) +
    WEIGHTS.base * count(position.bases0, position.bases1) +
    WEIGHTS.inDeck * count(position.deck0, position.deck1) +
    (position.open(0) & GAP_LANE ? WEIGHTS.unusedGap : 0) -
    WEIGHTS.notUp * count(position.up0, position.up1)
  );
}
