import { upTo } from '../../basics/lists.js';
import { KING, type Card } from '../../cards/card.js';
import { cardCell } from '../../cards/notation.js';
import type { PileDisplay } from '../../engine/game.js';
import { DRAW } from '../../engine/move.js';
import { makeMove } from './moves.js';
import { deckOf, discardOf, suitPilesOf, tablePilesOf, type KlondikePosition } from './position.js';
import type { KlondikeRules } from './rules.js';

const CELL_WIDTH = 5;
const FIRST_SUIT_COLUMN = 3;
/** King to ace, under one row for the face-down cards. */
const TABLE_DEPTH = KING + 1;

export function display(position: KlondikePosition, rules: KlondikeRules): PileDisplay[] {
  const emptySign = makeMove(position, DRAW, rules).ok ? 'recycle' : 'spent';
  const pass = rules.passes === Infinity ? undefined : { current: position.pass, limit: rules.passes };
  return [
    { row: 0, column: 0, depth: 1, emptySign, pass },
    { row: 0, column: 1, depth: 1, fan: rules.draw, marksExit: rules.draw > 1 },
    ...suitPilesOf(position).map((_, index): PileDisplay => ({
      row: 0,
      column: FIRST_SUIT_COLUMN + index,
      depth: 1,
      emptySign: 'ace',
    })),
    ...tablePilesOf(position).map((_, column): PileDisplay => ({
      row: 1,
      column,
      depth: TABLE_DEPTH,
      emptySign: 'king',
    })),
  ];
}

export function printBoard(position: KlondikePosition, rules: KlondikeRules): string[] {
  const row = (cells: readonly string[]): string =>
    cells
      .map((cell) => cell.padEnd(CELL_WIDTH))
      .join(' ')
      .trimEnd();
  const count = (cards: number): string => String(cards).padEnd(CELL_WIDTH, '-');
  const cell = (card: Card | undefined, otherwise = 'empty'): string => (card ? cardCell(card) : otherwise);
  const discard = discardOf(position);
  const table = tablePilesOf(position);
  const depth = Math.max(1, ...table.map((pile) => pile.faceUp.length));
  const fanned = rules.draw > 1 ? discard.cards.slice(-rules.draw) : [];
  return [
    row([
      count(deckOf(position).faceDown),
      cell(discard.top),
      '',
      ...suitPilesOf(position).map(({ top }) => cell(top)),
    ]),
    row(table.map((pile) => count(pile.faceDown))),
    ...upTo(depth).map((index) =>
      row(table.map((pile) => cell(pile.faceUp[index], index === 0 ? 'empty' : ''))),
    ),
    ...(fanned.length > 0 ? [`Discard: ${fanned.map(cardCell).join(' ')} (top)`] : []),
    ...(rules.passes === Infinity ? [] : [`Pass: ${position.pass} of ${rules.passes}`]),
  ];
}
