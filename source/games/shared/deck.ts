import { refuse, refuseLazily, type Result } from '../../basics/result.js';
import { Stack } from '../../basics/stack.js';
import type { Card } from '../../cards/card.js';
import { cardCode } from '../../cards/notation.js';
import { DECK, DISCARD, type NamedPiles, type Pile } from '../../engine/pile.js';
import { StackPile } from '../../engine/stack-pile.js';
import { writePileLine } from '../../notation/layout.js';

/* A deck that is drawn onto a discard. */

/** The next card to be drawn is on top. Only drawing and recycling touch it. */
export class DeckPile extends StackPile {
  readonly address = DECK;
  readonly name = 'the deck';

  override get faceDown(): number {
    return this.cards.length;
  }

  override mayLeave(): Result<readonly Card[]> {
    return refuse('Cards leave the deck only by being drawn.');
  }

  mayLand(card: Card): Result<undefined> {
    return refuseLazily`${card} can't go on the deck: it only takes the whole discard, turned over.`;
  }
}

export class DiscardPile extends StackPile {
  readonly address = DISCARD;
  readonly name = 'the discard';

  mayLand(card: Card): Result<undefined> {
    return refuseLazily`${card} can't go on the discard: it only takes cards from the deck.`;
  }
}

export const DECK_WORDS: NamedPiles = { address: DECK, name: 'deck', words: ['deck', 'stock'] };

export const DECK_AND_DISCARD: readonly NamedPiles[] = [
  DECK_WORDS,
  { address: DISCARD, name: 'discard', words: ['w', 'waste', 'discard'] },
];

export const DECK_LABELS = { Talon: ['talon', 'deck', 'stock'], Waste: ['waste', 'discard'] };

export const stacked = (cards: readonly Card[] = []): Stack<Card> => new Stack<Card>().pushAll(cards);

export const writeTalon = (deck: Pile): string =>
  ['Talon:', ...deck.cards.toReversed().map(cardCode)].join(' ');

/** The discard is left out while it is empty. */
export const writeDeckLines = (deck: Pile, discard: Pile): string[] => [
  writeTalon(deck),
  ...(discard.isEmpty ? [] : [`Waste: ${writePileLine(discard.cards)}`]),
];
