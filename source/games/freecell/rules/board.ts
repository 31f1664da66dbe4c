import { upTo } from '../../../basics/lists.js';
import { SUITS } from '../../../cards/card.js';
import { boardRow, columnRows, numberCell, topCell } from '../../shared/board-text.js';
import type { PileDisplay } from '../../../engine/game.js';
import type { Position } from '../../../engine/position.js';
import { TALLEST_PILE } from './layout.js';
import { cellsOf, COLUMN_COUNT, columnsOf, suitPilesOf } from './position.js';
import { USUAL_CELLS } from './options.js';

/** As fc-solve has them. It skips "h", which is home: the suit piles. */
export const CELL_LETTERS = 'abcdefgk';

export function display(position: Position): PileDisplay[] {
  const cells = cellsOf(position);
  const firstSuitColumn = Math.max(cells.length, USUAL_CELLS);
  return [
    ...cells.map((_, column) => ({ row: 0, column, depth: 1, letter: CELL_LETTERS[column] })),
    ...SUITS.map((_, index): PileDisplay => ({
      row: 0,
      column: firstSuitColumn + index,
      depth: 1,
      emptySign: 'ace',
      isSetApart: index === 0 && firstSuitColumn === cells.length,
    })),
    ...columnsOf(position).map(({ cards }, column) => ({
      row: 1,
      column,
      depth: Math.max(TALLEST_PILE, cards.length),
    })),
  ];
}

export const printBoard = (position: Position): string[] => [
  `Cells: ${boardRow(cellsOf(position).map(topCell)) || 'none'}`,
  `Suits: ${boardRow(suitPilesOf(position).map(topCell))}`,
  boardRow(upTo(COLUMN_COUNT).map((index) => numberCell(index + 1))),
  ...columnRows(columnsOf(position)),
];
