import { itemAt, sum, upTo } from '../../../basics/lists.js';
import { type Card, KING, SUITS } from '../../../cards/card.js';
import type { Pile } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import { DeckPile, DiscardPile, stacked } from '../../shared/deck.js';
import { SuitPile } from '../../shared/suit-pile.js';
import { TablePile } from './piles.js';

/** The piles are the deck, the discard, four suit piles and seven table piles, in that order. */
export type KlondikePosition = Position & {
  /** The trip through the deck, from 1. */
  readonly pass: number;
};

export const TABLE_PILE_COUNT = 7;
const FIRST_SUIT_PILE = 2;
const FIRST_TABLE_PILE = FIRST_SUIT_PILE + SUITS.length;

export const deckOf = (position: Position): Pile => itemAt(position.piles, 0);
export const discardOf = (position: Position): Pile => itemAt(position.piles, 1);
export const suitPilesOf = (position: Position): Pile[] =>
  position.piles.slice(FIRST_SUIT_PILE, FIRST_TABLE_PILE);
export const tablePilesOf = (position: Position): Pile[] => position.piles.slice(FIRST_TABLE_PILE);

export const cardsOnSuitPiles = (position: Position): number =>
  suitPilesOf(position).reduce((total, pile) => total + pile.cards.length, 0);

export const faceDownOnTable = (position: Position): number =>
  sum(tablePilesOf(position).map((pile) => pile.faceDown));

/** Piles are given bottom to top, and the deck in the order in which it is drawn. */
export type Arrangement = {
  readonly deck: readonly Card[];
  readonly discard?: readonly Card[];
  readonly suitPiles?: ReadonlyArray<readonly Card[]>;
  readonly table: ReadonlyArray<{ readonly cards: readonly Card[]; readonly faceDown: number }>;
  readonly pass?: number;
};

export function arrange(arrangement: Arrangement, score: number): KlondikePosition {
  const { deck, discard, suitPiles = [], table, pass = 1 } = arrangement;
  const piles = [
    new DeckPile(stacked(deck.toReversed())),
    new DiscardPile(stacked(discard)),
    ...upTo(SUITS.length).map((index) => new SuitPile(stacked(suitPiles[index]), index + 1)),
    ...table.map(({ cards, faceDown }, index) => new TablePile(stacked(cards), index + 1, faceDown)),
  ];
  return { piles, score, pass };
}

/** The lowest face-up card of each table pile, but for a king that has a pile to itself. */
export const basesOf = (position: Position): Card[] =>
  tablePilesOf(position).flatMap(({ faceUp: [base], faceDown }) =>
    base && (faceDown > 0 || base.rank < KING) ? [base] : [],
  );
