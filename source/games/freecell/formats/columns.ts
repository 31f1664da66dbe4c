import { itemAt, upTo } from '../../../basics/lists.js';
import { ok, type Result } from '../../../basics/result.js';
import { quote } from '../../../basics/text.js';
import type { Lines, TextLine } from '../../../engine/formats.js';
import { refuseAt, type Word } from '../../../notation/layout.js';
import { COLUMN_COUNT } from '../rules/position.js';

/* Piles that run down the page, as they lie on the table. */

/** A word, and the characters of its line that it takes up. */
export type Span = Word & { readonly start: number; readonly end: number };
type Placed = Word & { readonly column: number };

/** People fill a gap with these. */
const FILLER = /^[-._*]+$/;
const SEPARATOR = /[\t,;|]/;
/** From a card and a space, to a tab stop. */
const COLUMN_WIDTHS = [3, 4, 5, 6, 7, 8];

export const spansOf = ({ number, text }: TextLine): Span[] =>
  [...text.replace(/[\ufe0e\ufe0f]/g, '').matchAll(/[^\s,;|"'[\]]+/g)].map(({ 0: word, index }) => ({
    text: word,
    line: number,
    start: index,
    end: index + word.length,
  }));

export const cardsOfRow = (line: TextLine): Span[] => spansOf(line).filter(({ text }) => !FILLER.test(text));

export const placeUnder = (heads: readonly Span[], { start, end }: Span): number =>
  heads.findIndex((head) => head.start < end && start < head.end);

/** `heads` mark the eight columns. Without them, the spacing or a spreadsheet's separators must. */
export function readColumns(
  rows: Lines,
  { heads, margin = 0 }: { heads?: readonly Span[]; margin?: number },
): Result<Word[][]> {
  const placed = heads
    ? underHeads(rows, heads, upTo(COLUMN_COUNT))
    : (inFields(rows) ?? bySpacing(rows, margin));
  const piles = upTo(COLUMN_COUNT).map((): Word[] => []);
  for (const [depth, row] of placed.entries()) {
    for (const { text, line, column } of row) {
      if (piles[column]?.length !== depth) {
        return refuseAt(
          line,
          `${quote(text)} stands in no column. Columns need their spaces as they were printed.`,
        );
      }
      itemAt(piles, column).push({ text, line });
    }
  }
  return ok(piles);
}

const underHeads = (rows: Lines, heads: readonly Span[], columns: readonly number[]): Placed[][] =>
  rows.map((row) =>
    cardsOfRow(row).map((card) => ({ ...card, column: columns[placeUnder(heads, card)] ?? -1 })),
  );

/** Nothing unless separators stand between all the cards. */
function inFields(rows: Lines): Placed[][] | undefined {
  const fields = rows.map(({ number, text }) =>
    text.split(SEPARATOR).map((field) => cardsOfRow({ number, text: field })),
  );
  if (!rows.some(({ text }) => SEPARATOR.test(text)) || fields.flat().some(({ length }) => length > 1)) {
    return undefined;
  }
  const indent = Math.max(0, itemAt(fields, 0).findLastIndex(({ length }) => length > 0) + 1 - COLUMN_COUNT);
  return fields.map((row) =>
    row.flatMap((field, index) => field.map((card) => ({ ...card, column: index - indent }))),
  );
}

function bySpacing(rows: Lines, margin: number): Placed[][] {
  const spans = rows.map(spansOf);
  const [top] = spans;
  if (!top?.[0]) return [];
  const columns = columnsOfTopRow(top, margin, itemAt(rows, 0).width ?? 0);
  // Without a space as wide as a card there is no gap, and a "10" may push the rest of its row out of line.
  const { start: left } = top[0];
  const isTight = spans.every((row) =>
    row.every(({ start }, index) =>
      index === 0 ? Math.abs(start - left) < 2 : start - itemAt(row, index - 1).end < 3,
    ),
  );
  const isFull = spans.every(({ length }) => length === COLUMN_COUNT);
  if (!isTight && !isFull) return underHeads(rows, top, columns);
  return spans.map((row) =>
    row.flatMap((card, index) =>
      FILLER.test(card.text) ? [] : [{ ...card, column: itemAt(columns, 0) + index }],
    ),
  );
}

/** The top row has a card of each pile that is not empty. They are set flush right or flush left. */
function columnsOfTopRow(top: readonly Span[], margin: number, rowWidth: number): number[] {
  // A few cards may fit several widths. A row that is padded to its eighth column tells which.
  const padded = rowWidth > itemAt(top, -1).end + 1 ? [Math.ceil((rowWidth - margin) / COLUMN_COUNT)] : [];
  const fits = [...padded, ...COLUMN_WIDTHS].flatMap((width) =>
    [top.map(({ end }) => end - 2), top.map(({ start }) => start)].flatMap((offsets) => {
      const left = itemAt(offsets, 0);
      const steps = offsets.map((offset) => (offset - left) / width);
      const room = COLUMN_COUNT - 1 - itemAt(steps, -1);
      if (room < 0 || !steps.every(Number.isInteger)) return [];
      const lead = Math.min(room, Math.max(0, Math.floor((left - margin) / width)));
      // Cards that touch the margin are three characters apart. Wider columns leave room for a "10".
      const isAtMargin = left - margin - lead * width <= (width > 3 ? 1 : 0);
      return [{ columns: steps.map((step) => lead + step), isAtMargin }];
    }),
  );
  return (fits.find(({ isAtMargin }) => isAtMargin) ?? fits[0])?.columns ?? upTo(top.length);
}
