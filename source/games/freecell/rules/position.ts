import { sum, upTo } from '../../../basics/lists.js';
import { Card, KING, SUITS } from '../../../cards/card.js';
import { microsoftShuffle } from '../../../cards/deck.js';
import type { Pile } from '../../../engine/pile.js';
import { type Position, suitHeight } from '../../../engine/position.js';
import { stacked } from '../../shared/deck.js';
import type { FreeCellRules } from './options.js';
import { Cell, Column, FinalSuitPile } from './piles.js';

export const COLUMN_COUNT = 8;

/* The piles are the cells, four suit piles and eight table piles, in that order. */
export const cellsOf = ({ piles }: Position): Pile[] => piles.slice(0, -COLUMN_COUNT - SUITS.length);
export const suitPilesOf = ({ piles }: Position): Pile[] =>
  piles.slice(-COLUMN_COUNT - SUITS.length, -COLUMN_COUNT);
export const columnsOf = ({ piles }: Position): Pile[] => piles.slice(-COLUMN_COUNT);

export const cardsUp = (position: Position): number =>
  sum(suitPilesOf(position).map(({ cards }) => cards.length));

/** The cards that nothing covers. */
export const freeCards = (position: Position): Card[] =>
  [...cellsOf(position), ...columnsOf(position)].flatMap(({ top }) => top ?? []);

/** The next card of each suit. */
export const neededCards = (position: Position): Card[] =>
  SUITS.flatMap((suit) => {
    const height = suitHeight(position, suit);
    return height < KING ? [Card.of(height + 1, suit)] : [];
  });

type Piles = ReadonlyArray<readonly Card[]>;

/** Piles are given bottom to top. Those that are left out are empty. */
export type Arrangement = { readonly columns: Piles; readonly cells?: Piles; readonly suitPiles?: Piles };

export function arrange(
  { columns, cells = [], suitPiles = [] }: Arrangement,
  rules: FreeCellRules,
): Position {
  const piles = [
    ...upTo(rules.cells).map((index) => new Cell(stacked(cells[index]), index + 1)),
    ...SUITS.map((_, index) => new FinalSuitPile(stacked(suitPiles[index]), index + 1)),
    ...columns.map((cards, index) => new Column(stacked(cards), index + 1)),
  ];
  return { piles, score: 0 };
}

/** The piles that these cards make when they are dealt left to right, in rows. */
export function dealtInRows<T>(cards: readonly T[]): T[][] {
  const columns = upTo(COLUMN_COUNT).map((): T[] => []);
  cards.forEach((card, index) => columns[index % COLUMN_COUNT]!.push(card));
  return columns;
}

/** How many cards each pile is dealt. */
export const DEALT_HEIGHTS = dealtInRows(Card.all).map(({ length }) => length);

/** Microsoft's deal, or past its last one FreeCell Pro's. */
export const deal = (number: bigint, rules: FreeCellRules): Position =>
  arrange({ columns: dealtInRows(microsoftShuffle(Number(number))) }, rules);
