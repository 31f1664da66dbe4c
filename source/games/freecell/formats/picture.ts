import { itemAt, sum } from '../../../basics/lists.js';
import { mapResult } from '../../../basics/result.js';
import { quote } from '../../../basics/text.js';
import { Card } from '../../../cards/card.js';
import type { DealFormat, Lines, TextLine } from '../../../engine/formats.js';
import { cardCount, isPile } from '../../../notation/layout-extent.js';
import { layoutLine, linesWhile, refuseAt } from '../../../notation/layout.js';
import { readSuitPiles } from '../../../notation/suit-piles.js';
import { LAYOUT_LABELS, layoutOf, TALLEST_PILE } from '../rules/layout.js';
import { cardsOfRow, placeUnder, readColumns, type Span, spansOf } from './columns.js';

const SUIT_PILE = /^[cdhs]-\w+$/i;
const TOP_LINE = /^[^:]*\b[cdhs]-\w+\W*$/i;
const UNDER_CELLS = /^\W*?---(?:\s+---){0,3}[^-\w]*$/;
const OVER_PILES = /^\W*?--(?:\s+--){7}[^-\w]*$/;
/** Two rows of cells, each with its dashes. */
const MOST_LINES_OF_CELLS = 4;

const suitPilesOf = (line: TextLine): Span[] => spansOf(line).filter(({ text }) => SUIT_PILE.test(text));

const topOf = (lines: Lines, first: number): Lines =>
  linesWhile(lines, first, MOST_LINES_OF_CELLS, ({ text }) => !OVER_PILES.test(text));

/** The cells and the suit piles, and under a row of dashes the table in columns. */
export const picture: DealFormat = {
  name: "fc-solve's picture",
  orders: ['rows'],

  extent(lines, first) {
    if (!TOP_LINE.test(itemAt(lines, first).text)) return 0;
    const top = topOf(lines, first);
    if (!OVER_PILES.test(lines[first + top.length]?.text ?? '')) return 0;
    const up = readSuitPiles(layoutLine(suitPilesOf(itemAt(top, 0))));
    let count = cardCount(top) + (up.ok ? sum(up.value.map(({ length }) => length)) : 0);
    const rows = linesWhile(lines, first + top.length + 1, 2 * TALLEST_PILE, (line) => {
      if (count >= Card.all.length || !isPile(line, LAYOUT_LABELS)) return false;
      count += cardsOfRow(line).length;
      return true;
    });
    return top.length + 1 + rows.length;
  },

  read(lines) {
    const top = topOf(lines, 0);
    const inCells = (line?: TextLine): Span[] =>
      line ? cardsOfRow(line).filter(({ text }) => !SUIT_PILE.test(text)) : [];
    const cells = top.flatMap((line, index) => {
      const heads = UNDER_CELLS.test(line.text) ? spansOf(line) : [];
      return heads.map((_, cell) => inCells(top[index - 1]).find((card) => placeUnder(heads, card) === cell));
    });
    const stray = top
      .flatMap(inCells)
      .find(({ line, start }) => !cells.some((cell) => cell?.line === line && cell.start === start));
    if (stray) {
      return refuseAt(
        stray.line,
        `${quote(stray.text)} stands over no cell. A picture needs its spaces as they were printed.`,
      );
    }
    const heads = spansOf(itemAt(lines, top.length));
    return mapResult(readColumns(lines.slice(top.length + 1), { heads }), (table) => ({
      ...layoutOf(table, cells, layoutLine(suitPilesOf(itemAt(top, 0)))),
      rules: cells.length > 0 ? { cells: `${cells.length}` } : undefined,
    }));
  },
};
