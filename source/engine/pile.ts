import { ok, type Refusal, refuseLazily, type Result } from '../basics/result.js';
import type { Card } from '../cards/card.js';

/** How the move language names a pile: a number, or one of these. The suit piles share theirs. */
export type Address = string;
export const DECK: Address = 'deck';
export const DISCARD: Address = 'w';
export const SUIT_PILES: Address = 'f';

/** Piles that the move language calls by a word, not a number. The first word is the address. */
export type NamedPiles = {
  readonly address: Address;
  readonly name: string;
  readonly words: readonly string[];
};

export type Table = { readonly piles: readonly Pile[] };

/**
 * A pile never changes. Each kind answers the two questions that make up the rules of moving. To list the legal moves
 * asks them hundreds of times, so their usual refusals are lazy.
 */
export abstract class Pile {
  abstract readonly address: Address;
  /** For the middle of a sentence: "table pile 3". */
  abstract readonly name: string;
  /** Bottom to top. */
  abstract readonly cards: readonly Card[];

  /** May this face-up card of the pile leave, as the table now stands? If so, it and the cards that go with it. */
  abstract mayLeave(card: Card, table: Table): Result<readonly Card[]>;
  /** May this card, with `count` cards in all, land here, as the table now stands? */
  abstract mayLand(card: Card, count: number, table: Table): Result<undefined>;

  abstract without(count: number): Pile;
  abstract with(cards: readonly Card[]): Pile;

  /** The same pile, with other cards in the same places. */
  replacing(change: (card: Card, index: number) => Card): Pile {
    const cards = this.cards.map(change);
    return cards.every((card, index) => card === this.cards[index]) ? this : this.holdingAll(cards);
  }

  protected abstract holdingAll(cards: readonly Card[]): Pile;

  /** How many cards, from the bottom, lie face down. */
  get faceDown(): number {
    return 0;
  }

  get faceUp(): readonly Card[] {
    return this.faceDown === 0 ? this.cards : this.cards.slice(this.faceDown);
  }

  get top(): Card | undefined {
    return this.cards.at(-1);
  }

  get isEmpty(): boolean {
    return this.cards.length === 0;
  }

  /** An address that no other pile shares, if it matters which of them a card lands on. */
  get ownAddress(): Address {
    return this.address;
  }

  /** The piles that lie on this one, and still hold a card. */
  coveredBy(_table: Table): Pile[] {
    return [];
  }

  /** Whether a card that is sent here leaves play with the top card. Its own address is then that card's word. */
  get takesPartner(): boolean {
    return false;
  }

  /** How a command names it while it is empty. */
  get word(): string {
    return this.address;
  }

  /** The only rank that may land, if it takes builds. Of a build that does not fit, the nearest card is the one refused. */
  get wantedRank(): number | undefined {
    return undefined;
  }

  /** Whether the pile, named alone, means all that can leave it. Otherwise it means its top card first. */
  get movesAsOne(): boolean {
    return false;
  }

  /** Among piles that share an address, whether this is the one where the card belongs. */
  claims(_card: Card): boolean {
    return false;
  }

  protected onlyTop(card: Card): Result<readonly Card[]> {
    return card === this.top
      ? ok([card])
      : refuseLazily`${card} is covered: ${this.top} is on top of ${this.name}.`;
  }

  protected refuseLanding(card: Card, because: string): Refusal {
    return refuseLazily`${card} can't go on ${this.top ?? this.name}: ${because}.`;
  }
}
