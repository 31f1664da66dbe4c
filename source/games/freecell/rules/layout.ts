import { andThen, collect, ok, type Result, type Success } from '../../../basics/result.js';
import { counted } from '../../../basics/text.js';
import { Card } from '../../../cards/card.js';
import { cardCode } from '../../../cards/notation.js';
import type { Layout, LayoutLine } from '../../../engine/formats.js';
import type { Choices } from '../../../engine/option.js';
import type { Position } from '../../../engine/position.js';
import { labelsFrom } from '../../../notation/layout-text.js';
import {
  cardsOf,
  cardsOfLine,
  checkFaceUp,
  checkWholeDeck,
  layoutLine,
  type PlacedCard,
  refuseAt,
  type Word,
  writePileLine,
  wrongPileCount,
} from '../../../notation/layout.js';
import { readSuitPiles, SUIT_PILE_LABELS, writeSuitPiles } from '../../../notation/suit-piles.js';
import { type FreeCellRules, MOST_CELLS, USUAL_CELLS } from './options.js';
import { arrange, cellsOf, COLUMN_COUNT, columnsOf } from './position.js';

export const LAYOUT_LABELS = labelsFrom({
  Foundations: SUIT_PILE_LABELS,
  Freecells: ['freecells', 'free cells', 'freecell', 'cells', 'fc'],
});

const EMPTY_CELL = '-';
/** A deal's seven cards, the last a king, and a whole build on it. */
export const TALLEST_PILE = 19;

/** The cards of each pile as a reader finds them. */
export function layoutOf(
  table: Piles,
  cells: ReadonlyArray<Word | undefined> = [],
  suitPiles?: LayoutLine,
): Layout {
  const empty = { text: EMPTY_CELL, line: cells.find(Boolean)?.line ?? 1 };
  const labelled = new Map([['Freecells', layoutLine(cells.map((cell) => cell ?? empty))]]);
  if (suitPiles) labelled.set('Foundations', suitPiles);
  return { labelled, piles: table.map((pile) => layoutLine(pile)) };
}

type Piles = ReadonlyArray<readonly Word[]>;

/** fc-solve leaves empty cells off the end of the line, so only a longer line than usual tells their number. */
export function rulesOfLayout({ labelled }: Layout): Choices {
  const count = labelled.get('Freecells')?.words.length ?? 0;
  return count > USUAL_CELLS && count <= MOST_CELLS ? { cells: String(count) } : {};
}

export function readLayout({ labelled, piles }: Layout, rules: FreeCellRules): Result<Position> {
  const columns = collect(piles, cardsOfLine);
  if (!columns.ok) return columns;
  const cells = readCells(labelled.get('Freecells'), rules);
  if (!cells.ok) return cells;
  const suitPiles = readSuitPiles(labelled.get('Foundations'));
  if (!suitPiles.ok) return suitPiles;
  const placed = [...columns.value, ...cells.value, ...suitPiles.value].flat();
  const whole = andThen(checkFaceUp(placed, 'is taken for FreeCell'), () => checkWholeDeck(placed, Card.all));
  if (!whole.ok) return whole;
  if (piles.length !== COLUMN_COUNT) return wrongPileCount('FreeCell', COLUMN_COUNT, piles.length);
  const bare = ({ value }: Success<PlacedCard[][]>): Card[][] => value.map(cardsOf);
  return ok(arrange({ columns: bare(columns), cells: bare(cells), suitPiles: bare(suitPiles) }, rules));
}

function readCells(line: LayoutLine | undefined, rules: FreeCellRules): Result<PlacedCard[][]> {
  if (!line) return ok([]);
  const taken = line.words.filter((word) => word !== EMPTY_CELL);
  if (taken.length > rules.cells) {
    const advice = taken.length <= MOST_CELLS ? ` Give --cells ${taken.length} or more.` : '';
    return refuseAt(
      line.number,
      `${counted(taken.length, 'card')} cannot lie in ${counted(rules.cells, 'cell')}.${advice}`,
    );
  }
  const words = line.words.length > rules.cells ? taken : line.words;
  return collect(words, (word) => cardsOfLine({ ...line, words: word === EMPTY_CELL ? [] : [word] }));
}

export const writeLayout = (position: Position): string[] => [
  ...writeSuitPiles(position),
  ['Freecells:', ...cellsOf(position).map(({ top }) => (top ? cardCode(top) : EMPTY_CELL))].join(' '),
  ...columnsOf(position).map(({ cards }) => writePileLine(cards)),
];

/** fc-solve takes no comment and no rules. The colons tell every reader that each line is a pile. */
export const writeForFcSolve = (position: Position): string[] =>
  writeLayout(position).map((line) => (line.includes(':') ? line : `: ${line}`));
