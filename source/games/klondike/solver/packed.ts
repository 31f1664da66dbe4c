import {
  ACES,
  ALL,
  bitOf,
  chainOf,
  countByLane,
  countCards,
  GAP_LANE,
  KINGS,
  LANE_BITS,
  NO_CARD,
  suitOf,
  wholeLanes,
  type CardId,
  type CardSet,
  type Chain,
} from './card-sets.js';

/** A card and where it goes: to the table, or with UP added to its suit pile. Draws and hops are implied. */
export type Step = number;
export const UP = 64;
/** For the lines that must spell their draws out. */
export const DRAW_STEP: Step = -1;
export const cardOfStep = (step: Step): CardId => step & (UP - 1);
export const isUp = (step: Step): boolean => step >= UP;

/** What never changes during a search. The arrays are indexed by card. */
export type Deal = {
  /** The face-down card directly under this one, or NO_CARD. */
  readonly beneath: Int8Array;
  /** How many face-down cards lie under this one. */
  readonly depth: Int8Array;
  /** What this card adds to `Packed.heights` until it has left its first place on the table. */
  readonly weight: Int32Array;
  /** The discard from the bottom, then the deck as it will be drawn. Taking cards out keeps this order. */
  readonly deckOrder: readonly CardId[];
  readonly draw: number;
};

/**
 * A position that forgets which twin a card lies on, since a build can always hop between twins.
 *
 * A base is the lowest face-up card of a pile, where it lay at the start. Other face-up table cards are
 * loose: each lies on a parent or, if it is a king, fills a pile. "Deck" includes the discard.
 * Only the methods of a fresh copy change it.
 */
export class Packed {
  hidden0: CardSet = 0;
  hidden1: CardSet = 0;
  bases0: CardSet = 0;
  bases1: CardSet = 0;
  deck0: CardSet = 0;
  deck1: CardSet = 0;
  up0: CardSet = 0;
  up1: CardSet = 0;
  /** The heights of the suit piles, four bits each. */
  suits = 0;
  /** One number for how many cards of each pile are still hidden or its base. */
  heights = 0;
  /** Table piles without a base: empty, or under a loose king. */
  clearedPiles = 0;

  hidden(chain: Chain): CardSet {
    return chain === 0 ? this.hidden0 : this.hidden1;
  }

  bases(chain: Chain): CardSet {
    return chain === 0 ? this.bases0 : this.bases1;
  }

  deck(chain: Chain): CardSet {
    return chain === 0 ? this.deck0 : this.deck1;
  }

  up(chain: Chain): CardSet {
    return chain === 0 ? this.up0 : this.up1;
  }

  /** The face-up cards on the table. */
  table(chain: Chain): CardSet {
    return ALL & ~(this.hidden(chain) | this.deck(chain) | this.up(chain));
  }

  loose(chain: Chain): CardSet {
    return this.table(chain) & ~this.bases(chain);
  }

  /** The lanes with an uncovered table card, and the gap lane if a pile is empty. */
  open(chain: Chain): CardSet {
    const covered = (countByLane(this.loose(chain)) << LANE_BITS) & ALL;
    const looseKings = countCards(((this.loose(0) & KINGS) >> LANE_BITS) | (this.loose(1) & KINGS));
    return (
      wholeLanes(countByLane(this.table(chain)) - covered) | (looseKings < this.clearedPiles ? GAP_LANE : 0)
    );
  }

  /** The cards that the suit piles wait for. */
  wanted(chain: Chain): CardSet {
    return ((this.up(1 - chain) << LANE_BITS) | ACES) & ~this.up(chain) & ALL;
  }

  /** The top cards of the suit piles. */
  tops(chain: Chain): CardSet {
    return this.up(chain) & ~(this.up(1 - chain) >> LANE_BITS);
  }

  suitHeight(suit: number): number {
    return (this.suits >> (suit * 4)) & 15;
  }

  get cardsUp(): number {
    return countCards(this.up0) + countCards(this.up1);
  }

  get isWon(): boolean {
    return (this.up0 & this.up1) === ALL;
  }

  isInDeck(card: CardId): boolean {
    return (this.deck(chainOf(card)) & bitOf(card)) !== 0;
  }

  isBase(card: CardId): boolean {
    return (this.bases(chainOf(card)) & bitOf(card)) !== 0;
  }

  isOnSuitPile(card: CardId): boolean {
    return (this.up(chainOf(card)) & bitOf(card)) !== 0;
  }

  /** For a card that is not hidden. Whether a deck card is within reach is not asked here. */
  allows(step: Step): boolean {
    const card = cardOfStep(step);
    const chain = chainOf(card);
    const allowed = isUp(step)
      ? this.wanted(chain) & (this.deck(chain) | this.open(chain))
      : (this.open(chain) >> LANE_BITS) & (this.deck(chain) | this.bases(chain) | this.tops(chain));
    return (allowed & bitOf(card)) !== 0;
  }

  /** The position after a legal step. */
  after(step: Step, deal: Deal): Packed {
    return this.copyInto(new Packed()).take(step, deal);
  }

  /** Makes a legal step in place, for a search that reuses its positions. */
  take(step: Step, deal: Deal): this {
    const card = cardOfStep(step);
    if (this.isBase(card)) this.release(card, deal);
    else if (this.isInDeck(card)) this.toggleDeck(card);
    if (isUp(step) || this.isOnSuitPile(card)) this.toggleUp(card);
    return this;
  }

  /** Turns a hidden card over. A king at the very bottom has nowhere better to go, so it counts as loose. */
  turn(card: CardId, deal: Deal): void {
    this.toggleHidden(card);
    this.toggleBase(card);
    if (bitOf(card) & KINGS && deal.beneath[card] === NO_CARD) this.release(card, deal);
  }

  toggleHidden(card: CardId): void {
    if (chainOf(card) === 0) this.hidden0 ^= bitOf(card);
    else this.hidden1 ^= bitOf(card);
  }

  toggleDeck(card: CardId): void {
    if (chainOf(card) === 0) this.deck0 ^= bitOf(card);
    else this.deck1 ^= bitOf(card);
  }

  toggleUp(card: CardId): void {
    this.suits += (this.isOnSuitPile(card) ? -1 : 1) << (suitOf(card) * 4);
    if (chainOf(card) === 0) this.up0 ^= bitOf(card);
    else this.up1 ^= bitOf(card);
  }

  private toggleBase(card: CardId): void {
    if (chainOf(card) === 0) this.bases0 ^= bitOf(card);
    else this.bases1 ^= bitOf(card);
  }

  private release(base: CardId, deal: Deal): void {
    this.toggleBase(base);
    this.heights -= deal.weight[base]!;
    if (deal.beneath[base] === NO_CARD) this.clearedPiles++;
    else this.turn(deal.beneath[base]!, deal);
  }

  copyInto(copy: Packed): Packed {
    copy.hidden0 = this.hidden0;
    copy.hidden1 = this.hidden1;
    copy.bases0 = this.bases0;
    copy.bases1 = this.bases1;
    copy.deck0 = this.deck0;
    copy.deck1 = this.deck1;
    copy.up0 = this.up0;
    copy.up1 = this.up1;
    copy.suits = this.suits;
    copy.heights = this.heights;
    copy.clearedPiles = this.clearedPiles;
    return copy;
  }
}
