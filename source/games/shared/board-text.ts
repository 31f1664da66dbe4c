import { upTo } from '../../basics/lists.js';
import { cardCell } from '../../cards/notation.js';
import { Pile } from '../../engine/pile.js';

/* The parts of line mode's boards. */

const CELL_WIDTH = 5;

export const boardRow = (cells: readonly string[]): string =>
  cells
    .map((cell) => cell.padEnd(CELL_WIDTH))
    .join(' ')
    .trimEnd();

export const topCell = ({ top }: Pile): string => (top ? cardCell(top) : 'empty');

/** A number in place of a card: `24---`. */
export const numberCell = (number: number): string => String(number).padEnd(CELL_WIDTH, '-');

/** The face-up cards of piles that stand side by side. */
export const columnRows = (piles: readonly Pile[]): string[] =>
  upTo(Math.max(1, ...piles.map((pile) => pile.faceUp.length))).map((index) =>
    boardRow(
      piles.map(({ faceUp: { [index]: card } }) => (card ? cardCell(card) : index === 0 ? 'empty' : '')),
    ),
  );
