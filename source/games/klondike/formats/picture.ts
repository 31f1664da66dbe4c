import { itemAt, upTo } from '../../../basics/lists.js';
import { ok } from '../../../basics/result.js';
import { quote } from '../../../basics/text.js';
import { Card, SUITS } from '../../../cards/card.js';
import type { DealFormat, Lines, TextLine } from '../../../engine/formats.js';
import { cardOfWord, linesWhile, refuseAt, turnedDown, type Word } from '../../../notation/layout.js';
import { mayBuild } from '../../shared/builds.js';
import { TABLE_PILE_COUNT } from '../rules/position.js';
import { layoutOf } from './parts.js';

const TOP_HEADING = /^\W*A\s+B\s+C\s+D\s+E\W*$/;
const TABLE_HEADING = /^\W*F\s+G\s+H\s+I\s+J\s+K\s+L\W*$/;
const CELL = /(\+?)([^\s+,;"']+)/g;
const COLUMN_WIDTH = 3;
const FIRST_SUIT_COLUMN = 3;
const MOST_LINES = 40;

type Cell = Word & { readonly isFaceUp: boolean; readonly column: number };
type Row = { readonly number: number; readonly cells: readonly Cell[] };

/** A card ends in the same place as the letter that heads its column. */
function rowOf({ number, text }: TextLine, firstLetterAt: number): Row {
  const cells = [...text.matchAll(CELL)].map(({ 0: whole, 1: plus, 2: card = '', index }) => ({
    text: card,
    line: number,
    isFaceUp: plus !== '',
    column: (index + whole.length - 1 - firstLetterAt) / COLUMN_WIDTH,
  }));
  return { number, cells };
}

/** The top of a suit pile stands for all its cards. */
function cardsShownBy({ text, column }: Cell, isAboveTable: boolean): Card[] {
  const card = cardOfWord(text);
  if (!card?.isKnown || !isAboveTable || column < FIRST_SUIT_COLUMN) return card ? [card] : [];
  return upTo(card.rank).map((below) => Card.of(below + 1, card.suit));
}

const headingIn = (lines: Lines): number =>
  lines.slice(0, 3).findIndex(({ text }) => TABLE_HEADING.test(text));

/** The tops of the discard and the suit piles, the table in columns, the deck, and the rest of the discard. */
export const picture: DealFormat = {
  name: "MinimalKlondike's picture",

  extent(lines, first) {
    const { text = '' } = lines[first] ?? {};
    if (!TOP_HEADING.test(text) && !TABLE_HEADING.test(text)) return 0;
    const heading = headingIn(lines.slice(first, first + 3));
    if (heading < 0) return 0;
    const letterAt = itemAt(lines, first + heading).text.indexOf('F');
    const seen = new Set<Card>();
    return linesWhile(lines, first, MOST_LINES, (line, index) => {
      const { cells } = rowOf(line, letterAt);
      const cards = cells.flatMap((cell) => cardsShownBy(cell, index < heading));
      // After a whole deck, only the top of the discard can come again.
      const isPastDeck = seen.size >= Card.all.length && !cells[0]?.isFaceUp;
      for (const card of cards) seen.add(card);
      return index <= heading || (cards.length * 2 >= cells.length && !isPastDeck);
    }).length;
  },

  read(lines) {
    const at = headingIn(lines);
    const heading = itemAt(lines, at);
    const rows = lines.map((line) => rowOf(line, heading.text.indexOf('F')));
    const tops = at === 2 ? itemAt(rows, 1).cells : [];
    const below = rows.slice(at + 1);
    const height = tableHeight(
      below,
      heading.number,
      at === 2 ? heading.number - itemAt(lines, 1).number : undefined,
    );
    const onTable = below
      .slice(0, height)
      .flatMap(({ cells }, depth) => cells.map((cell) => ({ ...cell, depth })));
    const table = upTo(TABLE_PILE_COUNT).map((column) => onTable.filter((cell) => cell.column === column));
    const suitTops = upTo(SUITS.length).map((pile) =>
      tops.find(({ column }) => column === FIRST_SUIT_COLUMN + pile),
    );
    const stray =
      tops.find((cell) => cell.column !== 0 && !suitTops.includes(cell)) ??
      onTable.find((cell) => table[cell.column]?.[cell.depth] !== cell);
    if (stray) {
      return refuseAt(
        stray.line,
        `${quote(stray.text)} stands in no column. A picture needs its spaces as they were printed.`,
      );
    }
    const talon = below.slice(height).flatMap(({ cells }) => cells);
    const discard = talon.filter(({ isFaceUp }) => isFaceUp);
    // The program shows the top of the discard above the table, and leaves it out below.
    const shown = tops.filter(({ column, text }) => column === 0 && text !== discard[0]?.text);
    return ok(
      layoutOf({
        deck: talon.filter(({ isFaceUp }) => !isFaceUp),
        discard: [...shown, ...discard].reverse(),
        suitTops,
        table: table.map((pile) => pile.map((cell) => (cell.isFaceUp ? cell : turnedDown(cell)))),
      }),
    );
  },
};

/**
 * A blank line ends the table, or in a double-spaced file a wider gap than the `spacing` of the lines above it.
 * Where editing has lost that, the table ends with the last row that builds on it.
 */
function tableHeight(rows: readonly Row[], headingNumber: number, spacing?: number): number {
  const gapAbove = (index: number): number =>
    itemAt(rows, index).number - (rows[index - 1]?.number ?? headingNumber);
  const buildsOn = (cell: Cell, index: number): boolean => {
    const under = rows[index - 1]?.cells.find(({ column }) => column === cell.column);
    const [card, parent] = [cardOfWord(cell.text), cardOfWord(under?.text ?? '')];
    return (
      !under?.isFaceUp ||
      (cell.isFaceUp && card !== undefined && parent !== undefined && mayBuild(card, parent))
    );
  };

  const afterBlank = upTo(rows.length).find((index) => gapAbove(index) > (spacing ?? gapAbove(0)));
  if (afterBlank !== undefined) return afterBlank;
  const isTable = ({ cells }: Row, index: number): boolean =>
    cells.every(
      (cell) =>
        index === 0 ||
        (rows[index - 1]?.cells.some(({ column }) => column === cell.column) && buildsOn(cell, index)),
    );
  const end = rows.findIndex((row, index) => !isTable(row, index));
  return end < 0 ? rows.length : end;
}
