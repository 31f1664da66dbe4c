import { itemAt, sum, upTo } from '../../../basics/lists.js';
import { remembering } from '../../../basics/memo.js';
import { Stack } from '../../../basics/stack.js';
import { type Card, colourOf, KING, type Suit, SUITS } from '../../../cards/card.js';
import { PYSOL_SUIT_ORDER, wholeSuit } from '../../../cards/deck.js';
import { type Transfer, transfer } from '../../../engine/move.js';
import type { Pile } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import type { TableCards } from '../../shared/table-piles.js';
import type { SpiderRules } from './options.js';
import { FinishedRun, RowsPile, SpiderPile } from './piles.js';

/** The piles are the deck, eight places for finished runs and ten table piles, in that order. */
export type SpiderPosition = Position & { readonly everyCard: readonly Card[] };

export const PILE_COUNT = 10;
export const RUN_COUNT = 8;
export const CARD_COUNT = RUN_COUNT * KING;
/** Events give a pile by its index in the position. */
export const FIRST_TABLE_PILE = 1 + RUN_COUNT;

export const POINTS = { start: 500, move: -1, run: 100 };

/** Its last card is dealt first, onto pile 1. */
export const deckOf = (position: Position): Pile => itemAt(position.piles, 0);
export const runPlacesOf = (position: Position): Pile[] => position.piles.slice(1, FIRST_TABLE_PILE);
export const tablePilesOf = (position: Position): Pile[] => position.piles.slice(FIRST_TABLE_PILE);

export const rowsLeft = (position: Position): number => deckOf(position).cards.length / PILE_COUNT;
export const countGaps = (position: Position): number =>
  tablePilesOf(position).filter(({ isEmpty }) => isEmpty).length;

/** For a pile as an event gives it. */
export const addressOf = ({ piles }: Position, index: number): string => itemAt(piles, index).address;

export const finishedSuits = (position: Position): Suit[] =>
  runPlacesOf(position).flatMap(({ top }) => top?.suit ?? []);
export const faceDownOnTable = (position: Position): number =>
  sum(tablePilesOf(position).map((pile) => pile.faceDown));

/** The move of a table pile's top `count` cards to another. Both piles are counted from 0. */
export function moveBetween(position: Position, from: number, to: number, count: number): Transfer {
  const table = tablePilesOf(position);
  const source = itemAt(table, from);
  return transfer(itemAt(source.cards, -count), itemAt(table, to).address, source.address);
}

/** With fewer suits, spades stand for the black ones, and hearts for the red. */
function suitInPlay(suit: Suit, suits: number): Suit {
  if (suits === SUITS.length) return suit;
  return suits > 1 && colourOf(suit) === 'red' ? 'H' : 'S';
}

/** The two decks of a game with so many suits, as they lie before the shuffle. */
export const twoDecks = remembering((suits: number): readonly Card[] =>
  [...PYSOL_SUIT_ORDER, ...PYSOL_SUIT_ORDER].flatMap((suit) => wholeSuit(suitInPlay(suit, suits))),
);

/** Piles are given bottom to top, and the deck in the order in which it is dealt. */
export type SpiderArrangement = {
  readonly deck: readonly Card[];
  readonly table: readonly TableCards[];
  readonly finished?: readonly Suit[];
};

export function arrange(
  { deck, table, finished = [] }: SpiderArrangement,
  { suits }: SpiderRules,
): SpiderPosition {
  const stacked = (cards: readonly Card[] = []): Stack<Card> =>
    new Stack<Card>().pushAll(cards.map((card) => card.copy()));
  const runs = finished.map(wholeSuit);
  const piles = [
    new RowsPile(stacked(deck.toReversed())),
    ...upTo(RUN_COUNT).map((index) => new FinishedRun(stacked(runs[index]), index + 1)),
    ...table.map(({ cards, faceDown }, index) => new SpiderPile(stacked(cards), index + 1, faceDown)),
  ];
  return { piles, score: POINTS.start, everyCard: twoDecks(suits) };
}
