import { upTo } from '../basics/lists.js';

export const SUITS = ['C', 'D', 'H', 'S'] as const;
export type Suit = (typeof SUITS)[number];
export type Colour = 'red' | 'black';

export const ACE = 1;
export const KING = 13;
export const UNKNOWN_CARD = '??';
export const RANK_NAMES = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

export const colourOf = (suit: Suit): Colour => (suit === 'D' || suit === 'H' ? 'red' : 'black');

/**
 * There is one object for each of the 52 cards, so `===` compares them. Where cards repeat, each one on the table is a
 * `copy`: `===` then tells a card from its double, and `isLike` compares their faces.
 */
export class Card {
  /** By rank, then suit: AC AD AH AS 2C … */
  static readonly all: readonly Card[] = upTo(KING).flatMap((index) =>
    SUITS.map((suit) => new Card(index + 1, suit)),
  );

  readonly colour: Colour;
  readonly rankName: string;
  private readonly name: string;

  private constructor(
    readonly rank: number,
    readonly suit: Suit,
  ) {
    this.colour = colourOf(suit);
    this.rankName = RANK_NAMES[rank - 1] ?? '?';
    this.name = this.isKnown ? this.rankName + suit : UNKNOWN_CARD;
  }

  static of(rank: number, suit: Suit): Card {
    const card = Card.all[(rank - 1) * SUITS.length + SUITS.indexOf(suit)];
    if (!card) throw new RangeError(`No card has rank ${rank}`);
    return card;
  }

  /** Stands in for a card that has not been seen. It has no rank, so no pile takes it and nothing goes on it. */
  static unknown(): Card {
    return new Card(NaN, 'S');
  }

  get isKnown(): boolean {
    return this.rank > 0;
  }

  /** Nothing in it says which of the doubles it is, so it tells nothing of the others. */
  copy(): Card {
    return new Card(this.rank, this.suit);
  }

  isLike(other: Card): boolean {
    return this === other || (this.rank === other.rank && this.suit === other.suit);
  }

  /** As messages name it: "10C". */
  toString(): string {
    return this.name;
  }
}

/** These cards, less one for each of the others that is like one of them. */
export function cardsLeft(cards: readonly Card[], taken: readonly Card[]): Card[] {
  const counts = new Map<string, number>();
  for (const card of taken) counts.set(card.toString(), (counts.get(card.toString()) ?? 0) + 1);
  return cards.filter((card) => {
    const count = counts.get(card.toString()) ?? 0;
    counts.set(card.toString(), count - 1);
    return count <= 0;
  });
}
