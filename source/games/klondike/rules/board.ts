import { KING } from '../../../cards/card.js';
import { cardCell } from '../../../cards/notation.js';
import { boardRow, columnRows, numberCell, topCell } from '../../shared/board-text.js';
import type { PileDisplay } from '../../../engine/game.js';
import { mayDraw } from './moves.js';
import { deckOf, discardOf, type KlondikePosition, suitPilesOf, tablePilesOf } from './position.js';
import type { KlondikeRules } from './options.js';

const FIRST_SUIT_COLUMN = 3;
/** King to ace, under one row for the face-down cards. */
const TABLE_DEPTH = KING + 1;

export function display(position: KlondikePosition, rules: KlondikeRules): PileDisplay[] {
  const emptySign = mayDraw(position, rules) ? 'recycle' : 'spent';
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
  const discard = discardOf(position);
  const table = tablePilesOf(position);

  const fanned = rules.draw > 1 ? discard.cards.slice(-rules.draw) : [];
  return [
    boardRow([
      numberCell(deckOf(position).faceDown),
      topCell(discard),
      '',
      ...suitPilesOf(position).map(topCell),
    ]),
    boardRow(table.map((pile) => numberCell(pile.faceDown))),
    ...columnRows(table),
    ...(fanned.length > 0 ? [`Discard: ${fanned.map(cardCell).join(' ')} (top)`] : []),
    ...(rules.passes === Infinity ? [] : [`Pass: ${position.pass} of ${rules.passes}`]),
  ];
}
