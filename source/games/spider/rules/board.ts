import { upTo } from '../../../basics/lists.js';
import type { PileDisplay } from '../../../engine/game.js';
import type { Position } from '../../../engine/position.js';
import { boardRow, columnRows, numberCell, topCell } from '../../shared/board-text.js';
import { pilesBlockingDeal } from './moves.js';
import type { SpiderRules } from './options.js';
import { runHeadsOf } from './piles.js';
import {
  CARD_COUNT,
  deckOf,
  PILE_COUNT,
  rowsLeft,
  RUN_COUNT,
  runPlacesOf,
  tablePilesOf,
} from './position.js';

export function display(position: Position, rules: SpiderRules): PileDisplay[] {
  const blocking = pilesBlockingDeal(position, rules);
  return [
    { row: 0, column: 0, depth: 1, emptySign: 'spent', rowsLeft: rowsLeft(position) },
    ...upTo(RUN_COUNT).map((index) => ({
      row: 0,
      column: PILE_COUNT - RUN_COUNT + index,
      depth: 1,
      isOutOfPlay: true,
    })),
    ...tablePilesOf(position).map((pile, column) => ({
      row: 1,
      column,
      depth: CARD_COUNT,
      letter: column === PILE_COUNT - 1 ? '0' : undefined,
      runHeads: runHeadsOf(pile),
      blocksDeal: blocking.includes(pile),
    })),
  ];
}

/** The piles have their numbers above them, since moves name them. */
export function printBoard(position: Position): string[] {
  const table = tablePilesOf(position);
  return [
    boardRow([numberCell(deckOf(position).faceDown), '', ...runPlacesOf(position).map(topCell)]),
    boardRow(table.map(({ address }) => `[${address}]`)),
    boardRow(table.map(({ faceDown }) => numberCell(faceDown))),
    ...columnRows(table),
    `Rows left: ${rowsLeft(position)}`,
  ];
}
