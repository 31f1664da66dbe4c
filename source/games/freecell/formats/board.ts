import { itemAt, sum, upTo } from '../../../basics/lists.js';
import { andThen, mapResult, ok, type Result } from '../../../basics/result.js';
import type {
  DealFormat,
  Hints,
  Layout,
  LayoutLine,
  Lines,
  Order,
  TextLine,
} from '../../../engine/formats.js';
import { isPile, labelOf, layoutAt } from '../../../notation/layout-extent.js';
import { parseLayout } from '../../../notation/layout-text.js';
import { cardOfWord, layoutLine, refuseAt, type Word } from '../../../notation/layout.js';
import { mayBuild } from '../../shared/builds.js';
import { LAYOUT_LABELS, TALLEST_PILE, writeForFcSolve } from '../rules/layout.js';
import { COLUMN_COUNT, DEALT_HEIGHTS } from '../rules/position.js';
import { cardsOfRow, readColumns, spansOf } from './columns.js';

/** Eight piles of four cards at most are another game's. A deal with a few cards missing is still this one's. */
const FEWEST_UNLABELLED = 40;
const HEADING = /^\W*1\W+2\W+3\W+4\W+5\W+6\W+7\W+8\W*$/;
const RULER = /^[\s|+]*[-=_]{2}[-=_\s|+]*$/;

const AMBIGUOUS =
  'each line could be a pile, or a row across piles that run down the page. ' +
  'Put "Order: piles" or "Order: rows" above the board.';

type Board = { readonly labelled: Lines; readonly heading?: TextLine; readonly table: Lines };
type Piles = ReadonlyArray<readonly Word[]>;

/** A pile a line, as fc-solve writes it, or columns, as people do. With no labels, it is told by its shape. */
export const board: DealFormat = {
  toldBy: 'piles',
  orders: ['rows', 'piles'],

  extent(lines, first, hints) {
    const whole = layoutAt(lines, first, LAYOUT_LABELS, COLUMN_COUNT);
    const own = isPile(lines[first + whole.length], LAYOUT_LABELS) ? withoutNextPiles(whole) : whole;
    const found = boardOf(own);
    return found.labelled.length > 0 || hasItsShape(found, hints) ? own.length : 0;
  },

  read(lines, { isExport, order = isExport ? 'piles' : undefined }) {
    const found = boardOf(lines);
    return andThen(order ? ok(order) : orderOf(found), (settled) =>
      settled === 'rows' ? readRows(found) : readPiles(found),
    );
  },

  export: { word: 'fc-solve', write: (position) => ok(`${writeForFcSolve(position).join('\n')}\n`) },
};

function boardOf(lines: Lines): Board {
  const labelled = lines.filter((line) => labelOf(line, LAYOUT_LABELS));
  const heading = lines.find(({ text }) => HEADING.test(text));
  const table = lines.filter(
    (line) => !labelled.includes(line) && line !== heading && !RULER.test(line.text),
  );
  return { labelled, heading, table };
}

/** Columns, and piles with blank lines, have no ":" for an empty pile. One that follows them starts the next deal. */
function withoutNextPiles(lines: Lines): Lines {
  const own = lines.slice(0, lines.findLastIndex(({ text }) => text.trim() !== ':') + 1);
  const found = boardOf(own);
  if (own.length === lines.length || found.table.length === 0) return lines;
  const order = orderOf(found);
  const isShort = boardOf(lines).table.length < COLUMN_COUNT;
  return isShort || hasBlankPiles(found.table) || (order.ok && order.value === 'rows') ? own : lines;
}

function hasItsShape(found: Board, { order, game }: Hints): boolean {
  const sizes = found.table.map(
    (line) => cardsOfRow(line).filter(({ text }) => cardOfWord(text.replace(/.*:/, ''))).length,
  );
  if (sum(sizes) < FEWEST_UNLABELLED || sizes.some((size) => size > TALLEST_PILE)) return false;
  // An order may also head another game's list of cards, broken into lines of one length.
  const isWrapped = sizes[0] !== COLUMN_COUNT && sizes.slice(1, -1).every((size) => size === sizes[0]);
  if (order && (game ? game !== 'freecell' : isWrapped)) return false;
  if (sizes.length === COLUMN_COUNT || sizes.length + blanksAmong(found.table) === COLUMN_COUNT) return true;
  const columns = couldBeRows(found.table) ? columnsOf(found) : undefined;
  return columns !== undefined && (sizes[0] === COLUMN_COUNT || (columns.ok && hasGaps(columns.value)));
}

/** It never guesses: where the text fits both readings, and they differ, only the writer knows. */
function orderOf(found: Board): Result<Order> {
  const { heading, table } = found;
  if (heading) return ok('rows');
  if (!couldBeRows(table)) return ok('piles');
  const lines = table.map(cardsOfRow);
  const columns = columnsOf(found);
  if (columns.ok && (hasGaps(columns.value) || isFreshDeal(columns.value))) return ok('rows');
  if (isFreshDeal(lines) || (columns.ok && hasBlankPiles(table))) return ok('piles');
  // For a last card, the readings differ only if blank lines stand above it.
  if (lines.flat().length <= 1) return ok(table.every(blanksAbove) ? 'piles' : 'rows');
  const couldBePiles =
    lines.length === COLUMN_COUNT || (lines.length < COLUMN_COUNT && couldComeOfPlay(lines));
  // Columns with no gap may have lost their spaces on the way, which shows in piles that no play could make.
  const isSound = !columns.ok || couldComeOfPlay(columns.value);
  if (!couldBePiles && isSound) return ok('rows');
  return refuseAt(itemAt(table, 0).number, couldBePiles ? AMBIGUOUS : LOST_SPACES);
}

const LOST_SPACES =
  'these look like columns that have lost the gaps between their cards. If none is lost, put "Order: rows" above the board.';

/** Rows have no labels, and never grow longer down the page. */
function couldBeRows(table: Lines): boolean {
  const sizes = table.map((line) => cardsOfRow(line).length);
  return (
    !table.some(({ text }) => /:|empty/i.test(text)) &&
    sizes.every((size, index) => size > 0 && size <= (sizes[index - 1] ?? COLUMN_COUNT))
  );
}

/** Whether a pile is shorter than one to its right. Empty ones on the left may be mere indentation. */
const hasGaps = (columns: Piles): boolean =>
  columns.some(
    ({ length }, index) =>
      length > (columns[index - 1]?.length ?? length) && columns.slice(0, index).flat().length > 0,
  );

const isFreshDeal = (piles: Piles): boolean =>
  piles.map(({ length }) => length).join() === DEALT_HEIGHTS.join();

/** A card can lie deeper than any is dealt only by being built there. */
const couldComeOfPlay = (piles: Piles): boolean =>
  piles.every((pile) =>
    pile.every(({ text }, depth) => {
      if (depth < itemAt(DEALT_HEIGHTS, 0)) return true;
      const [card, parent] = [cardOfWord(text), cardOfWord(itemAt(pile, depth - 1).text)];
      return !card || !parent || mayBuild(card, parent);
    }),
  );

const blanksAbove = ({ above = [] }: TextLine): number => above.filter((line) => line.trim() === '').length;
const blanksAmong = (table: Lines): number => sum(table.slice(1).map(blanksAbove));

/** Blank lines that are empty piles, and not double spacing. */
const hasBlankPiles = (table: Lines): boolean =>
  table.length + blanksAmong(table) <= COLUMN_COUNT && new Set(table.slice(1).map(blanksAbove)).size > 1;

function columnsOf({ labelled, heading, table }: Board): Result<Word[][]> {
  const margin = labelled[0]?.text.search(/\S/);
  return readColumns(table, {
    heads:
      heading && table.some((row) => cardsOfRow(row).length < COLUMN_COUNT) ? spansOf(heading) : undefined,
    margin,
  });
}

const readRows = (found: Board): Result<Layout> =>
  andThen(parseLayout(found.labelled, LAYOUT_LABELS), ({ labelled }) =>
    mapResult(columnsOf(found), (columns) => ({
      labelled,
      piles: columns.map((pile) => layoutLine(pile)),
      form: 'columns',
    })),
  );

/** As fc-solve has it, a blank line is an empty pile where piles are wanting, and so is each past the last line. */
function readPiles({ labelled, table }: Board): Result<Layout> {
  return mapResult(parseLayout([...labelled, ...table], LAYOUT_LABELS), (layout) => {
    const spare = COLUMN_COUNT - table.length - blanksAmong(table);
    const isPlainlyThisGame =
      layout.labelled.has('Freecells') || blanksAmong(table) > 0 || table.some(blanksAbove);
    if (table.length >= COLUMN_COUNT || spare < 0 || !isPlainlyThisGame) return layout;
    const empty = (count: number): LayoutLine[] => upTo(count).map(() => layoutLine([]));
    const piles = layout.piles.flatMap((pile, index) => {
      const blanks = blanksAbove(itemAt(table, index));
      return [...empty(index === 0 ? Math.min(blanks, spare) : blanks), pile];
    });
    return { ...layout, piles: [...piles, ...empty(COLUMN_COUNT - piles.length)] };
  });
}
