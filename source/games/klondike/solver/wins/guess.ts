import { bitOf, CARD_IDS, type CardId, cardsIn, KINGS, laneOf, NO_CARD, suitOf } from '../card-sets.js';
import type { DeckReader } from '../deck-reach.js';
import type { Problem } from '../pack.js';
import { cardOfStep, type Deal, isUp, type Packed, type Step } from '../packed.js';

/** Guesses are whole numbers, in hundredths of a command. */
export const COMMAND = 100;

/** What a seven counts for, and how much more each rank above it does. */
type ByRank = readonly [seven: number, eachRank: number];

type Weights = {
  /** A card that is not up yet. */
  readonly notUp: ByRank;
  /** A card that has not left the deck. */
  readonly inDeck: ByRank;
  /** More for one that lies on the discard. */
  readonly discarded: ByRank;
  /** A draw that is left in this pass. */
  readonly draw: number;
  /** A base or a hidden card. */
  readonly dealt: ByRank;
  /** More for each card under that one, for each that is lower, and if a lower one is of its suit. */
  readonly overCard: number;
  readonly overLower: number;
  readonly overOwnSuit: number;
  /** More if nothing lies under it. */
  readonly lastOfPile: number;
  /** A king that has not filled an empty pile. */
  readonly king: number;
};

/* Both were fitted to the lengths of the beam's wins, on deals from 10001. */

const DRAW_ONE: Weights = {
  notUp: [116, 1],
  inDeck: [128, 5],
  discarded: [55, -5],
  draw: 59,
  dealt: [39, -1],
  overCard: 31,
  overLower: 10,
  overOwnSuit: 30,
  lastOfPile: -82,
  king: 54,
};

const DRAW_THREE: Weights = {
  notUp: [136, 4],
  inDeck: [104, 3],
  discarded: [30, 0],
  draw: 68,
  dealt: [-27, -8],
  overCard: 21,
  overLower: 41,
  overOwnSuit: 60,
  lastOfPile: -35,
  king: 78,
};

/** A known win that the guess should lean to. `pull` is how much more its first advance is worth than its last. */
export type Guide = { readonly steps: readonly Step[]; readonly pull: number };

/** The advances in this first share of a guide gain from its pull, and the rest lose. */
const SHARE_PULLED = 0.8;
/** More for a card that the guide moves across the table, and less for one that it sends straight up. */
const GUIDED_ACROSS = 40;

const LANE_OF_SEVENS = 6;
const byRank = (weight: ByRank, card: CardId): number =>
  weight[0] + weight[1] * (laneOf(card) - LANE_OF_SEVENS);
const byCard = (weight: ByRank): Int32Array =>
  new Int32Array(CARD_IDS).map((_, card) => byRank(weight, card));

/** Guesses the commands that are still to come. It is a sum over the cards, so a step is rated without being made. */
export class Guess {
  private readonly deal: Deal;
  private readonly weights: Weights;
  /** By card: what it counts for until it leaves its first place, until it is up, and on the discard. */
  private readonly unmoved = new Int32Array(CARD_IDS);
  private readonly notUp: Int32Array;
  private readonly discarded: Int32Array;
  /** By its size: what the discard counts for. */
  private readonly discards = new Int32Array(CARD_IDS);

  constructor({ deal, start }: Problem, guide?: Guide) {
    this.deal = deal;
    this.weights = deal.draw === 1 ? DRAW_ONE : DRAW_THREE;
    this.notUp = byCard(this.weights.notUp);
    this.discarded = byCard(this.weights.discarded);
    for (const card of deal.deckOrder) this.unmoved[card] = byRank(this.weights.inDeck, card);
    for (const chain of [0, 1]) {
      for (const card of cardsIn(chain, start.hidden(chain) | start.bases(chain))) {
        this.unmoved[card] = this.ofDealt(card);
      }
    }
    if (guide) this.leanTo(guide, start);
  }

  /** How much less is to come after a step, apart from the draws. */
  gain(position: Packed, step: Step): number {
    const card = cardOfStep(step);
    if (position.isOnSuitPile(card)) return -this.notUp[card]!;
    const leaving = position.isBase(card) || position.isInDeck(card) ? this.unmoved[card]! : 0;
    return leaving + (isUp(step) ? this.notUp[card]! : bitOf(card) & KINGS ? this.weights.king : 0);
  }

  /** Takes in the deck that `ofDraws` will be asked about. */
  read(deck: DeckReader): void {
    const { discards, discarded } = this;
    for (let size = 0; size < deck.size; size++) {
      discards[size + 1] = discards[size]! + discarded[deck.cardAt(size)]!;
    }
  }

  /** With the deck's first cards on the discard, and some still to be drawn. */
  ofDraws(discarded: number, ahead: number): number {
    return this.discards[discarded]! + this.weights.draw * Math.ceil(ahead / this.deal.draw);
  }

  private leanTo({ steps, pull }: Guide, start: Packed): void {
    let position = start;
    const advances = steps.filter((step) => {
      const isAdvance = position.isBase(cardOfStep(step)) || position.isInDeck(cardOfStep(step));
      position = position.after(step, this.deal);
      return isAdvance;
    });
    for (const [index, step] of advances.entries()) {
      const forOrder = Math.round(pull * (SHARE_PULLED - index / advances.length));
      this.unmoved[cardOfStep(step)]! += forOrder + (isUp(step) ? -GUIDED_ACROSS : GUIDED_ACROSS);
    }
  }

  private ofDealt(card: CardId): number {
    const { dealt, overCard, overLower, overOwnSuit, lastOfPile } = this.weights;
    const under = cardsUnder(card, this.deal);
    const lower = under.filter((each) => laneOf(each) < laneOf(card));
    return (
      byRank(dealt, card) +
      (under.length === 0 ? lastOfPile : overCard * under.length) +
      overLower * lower.length +
      (lower.some((each) => suitOf(each) === suitOf(card)) ? overOwnSuit : 0)
    );
  }
}

function cardsUnder(card: CardId, deal: Deal): CardId[] {
  const next = deal.beneath[card]!;
  return next === NO_CARD ? [] : [next, ...cardsUnder(next, deal)];
}
