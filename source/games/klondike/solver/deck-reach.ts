import { bitOf, CARD_IDS, chainOf, NO_CARD, type CardId, type CardSet, type Chain } from './card-sets.js';
import { UNLIMITED_RECYCLES } from './pack.js';
import type { Deal, Packed } from './packed.js';

/** The deck of one position, without the cards that have left it. Read again for each position. */
export class DeckReader {
  private readonly cards = new Int8Array(CARD_IDS);
  size = 0;
  /** How many of the cards lie on the discard. */
  discarded = 0;

  constructor(private readonly deal: Deal) {}

  /** The cards before index `place` of the deal's order have been drawn. */
  read(position: Packed, place: number): this {
    const { deckOrder } = this.deal;
    let size = 0;
    this.discarded = 0;
    for (let index = 0; index < deckOrder.length; index++) {
      const card = deckOrder[index]!;
      this.cards[size] = card;
      size += (position.deck(chainOf(card)) >> (card & 31)) & 1;
      if (index < place) this.discarded = size;
    }
    this.size = size;
    return this;
  }

  /** From the bottom of the discard. */
  cardAt(index: number): CardId {
    return this.cards[index]!;
  }

  /** Of the discard. */
  get top(): CardId {
    return this.discarded > 0 ? this.cards[this.discarded - 1]! : NO_CARD;
  }

  /** 0 after a recycle. */
  get placeAfterDraw(): number {
    const { discarded, size, deal } = this;
    if (discarded === size) return 0;
    return deal.deckOrder.indexOf(this.cards[this.discardedAfterDraw(discarded) - 1]!) + 1;
  }

  reach(recycles: number): DeckReach {
    const isFree = recycles === UNLIMITED_RECYCLES;
    const reach = new DeckReach(0, 0, recycles, !isFree && recycles > 0 && this.discarded > 0);
    this.addTops(reach, this.discarded);
    if (isFree) this.addTops(reach, 0);
    return reach;
  }

  private addTops(reach: DeckReach, discarded: number): void {
    for (let count = discarded; ; count = this.discardedAfterDraw(count)) {
      if (count > 0) reach.add(this.cards[count - 1]!);
      if (count >= this.size) return;
    }
  }

  discardedAfterDraw(discarded: number): number {
    return Math.min(discarded + this.deal.draw, this.size);
  }
}

/** What the player may do next with the deck: take one of these cards, or recycle. Drawing is implied. */
export class DeckReach {
  constructor(
    public cards0: CardSet,
    public cards1: CardSet,
    readonly recycles: number,
    /** Whether a recycle is a choice to be tried. A free one is not: its cards are already included. */
    readonly mayRecycle: boolean,
  ) {}

  cards(chain: Chain): CardSet {
    return chain === 0 ? this.cards0 : this.cards1;
  }

  add(card: CardId): void {
    if (chainOf(card) === 0) this.cards0 |= bitOf(card);
    else this.cards1 |= bitOf(card);
  }

  has(card: CardId): boolean {
    return (this.cards(chainOf(card)) & bitOf(card)) !== 0;
  }
}

/** With free recycles, any place between whole draws reaches the same cards as the start of a pass. */
export const placeThatMatters = (discarded: number, size: number, draw: number, recycles: number): number =>
  recycles === UNLIMITED_RECYCLES && (discarded % draw === 0 || discarded === size) ? 0 : discarded;
