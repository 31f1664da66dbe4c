import { clamp, itemAt, sum, upTo } from '../../basics/lists.js';
import type { Card } from '../../cards/card.js';
import { isTiered, type PileView } from '../../match/view.js';
import type { Size } from '../terminal/screen.js';
import { foldedTo, isBlind } from './folds.js';
import {
  type CardSize,
  type Geometry,
  heightOf,
  NAME_WIDTH,
  type PilePlace,
  spreadPieces,
  squaredPieces,
  wholeCard,
} from './pieces.js';
import { BAR_ROWS, boardRect, contains, type Rect } from './regions.js';
import { layOutTiers, leastSizeForTiers } from './tiers-geometry.js';

/* Where every card lies. Drawing, animation and the mouse all read this, so they cannot disagree. */

type SizeRule = CardSize & {
  /** The covered cards that must fit under a whole one before this size is chosen. */
  readonly coveredCards: number;
  readonly leastGap: number;
  /** Only a table of many piles has it. */
  readonly isForMany?: boolean;
};

const SIZES: readonly SizeRule[] = [
  { width: 17, body: 9, isAiry: true, coveredCards: 22, leastGap: 2 },
  { width: 13, body: 7, isAiry: true, coveredCards: 12, leastGap: 2 },
  { width: 9, body: 5, isAiry: true, coveredCards: 10, leastGap: 2 },
  { width: 7, body: 3, isAiry: false, coveredCards: 3, leastGap: 2 },
  { width: 6, body: 3, isAiry: false, coveredCards: 3, leastGap: 2, isForMany: true },
  { width: 5, body: 3, isAiry: false, coveredCards: 3, leastGap: 1 },
  { width: 4, body: 2, isAiry: false, coveredCards: 3, leastGap: 1 },
  { width: 3, body: 2, isAiry: false, coveredCards: 3, leastGap: 1, isForMany: true },
];
const SIZES_FOR_FEW = SIZES.filter(({ isForMany }) => !isForMany);
const MANY_PILES = 9;

const WIDEST_GAP = 4;
/** What is added to the gap before a pile that is set apart, at least. */
const LEAST_PARTING = 3;
/** Few piles grow longer than this, so the size of the cards is not chosen for more. */
const USUAL_DEPTH = 14;
const USUAL_CARDS = 10;
/** Piles of runs often grow this tall. They get their rows at the start, so that the table does not shift in play. */
const ROWS_FOR_RUNS = 19;
/** A spread pile needs a window with so many rows for it, and folds if it has more cards than rows. */
const SPREAD_ROWS = { fewest: 4, folded: 6 };

const isSpread = ({ depth }: PileView): boolean => depth > 1;
const columnCount = (piles: readonly PileView[]): number =>
  Math.max(0, ...piles.map(({ column }) => column)) + 1;
const spreadColumns = (piles: readonly PileView[]): number => columnCount(piles.filter(isSpread));

const sizesFor = (piles: readonly PileView[]): readonly SizeRule[] =>
  spreadColumns(piles) >= MANY_PILES ? SIZES : SIZES_FOR_FEW;

const leastParting = (piles: readonly PileView[]): number =>
  piles.some(({ isSetApart }) => isSetApart) ? LEAST_PARTING : 0;

const rowsOf = (piles: readonly PileView[]): PileView[][] =>
  upTo(Math.max(...piles.map(({ row }) => row)) + 1).map((row) => piles.filter((pile) => pile.row === row));

/** One number for each row of piles: the most that any of its piles needs. */
const byRow = (piles: readonly PileView[], need: (pile: PileView) => number): number[] =>
  rowsOf(piles).map((row) => Math.max(...row.map(need)));

const fewestRows = (pile: PileView): number => Math.min(1, pile.faceDown) + pile.cards.length;

/** Enough for any usual position, so that cards don't change size in play. A spread pile has its number above it. */
const usualRows = (piles: readonly PileView[], { body, coveredCards }: SizeRule): number[] =>
  byRow(piles, (pile) =>
    isSpread(pile)
      ? 1 + Math.max(Math.min(pile.depth, USUAL_DEPTH), Math.min(pile.depth - 1, coveredCards) + body + 2)
      : body + 2,
  );

const leastRows = (piles: readonly PileView[]): number[] =>
  byRow(piles, (pile) =>
    isSpread(pile) ? clamp(fewestRows(pile), SPREAD_ROWS.fewest, SPREAD_ROWS.folded) : 1,
  );

const widthFor = (piles: readonly PileView[], size: SizeRule): number =>
  spreadColumns(piles) * (size.width + size.leastGap);

/** The smallest terminal that shows this position. */
export const leastSize = (piles: readonly PileView[]): Size =>
  isTiered(piles) ? leastSizeForTiers(piles) : leastSizeForGrid(piles);

const leastSizeForGrid = (piles: readonly PileView[]): Size => ({
  columns: Math.max(
    widthFor(piles, itemAt(sizesFor(piles), -1)),
    columnCount(piles) * NAME_WIDTH + leastParting(piles) + 1,
    36,
  ),
  rows: sum(leastRows(piles)) + BAR_ROWS,
});

/** Nothing if the position does not fit. `coveredRows` are those at the foot of the board that messages hide. */
export function layOut(piles: readonly PileView[], screen: Size, coveredRows = 0): Geometry | undefined {
  const least = leastSize(piles);
  if (screen.columns < least.columns || screen.rows < least.rows) return undefined;
  const board = boardRect(screen);
  if (isTiered(piles)) return layOutTiers(piles, board, coveredRows);
  const wideEnough = sizesFor(piles).filter((each) => widthFor(piles, each) <= board.width);
  const size =
    wideEnough.find((each) => sum(usualRows(piles, each)) <= board.height) ??
    wideEnough.find(({ width }) => width <= 6) ??
    itemAt(sizesFor(piles), -1);
  const { top, heights } = placeRows(piles, size, board, coveredRows);
  const rows = rowsOf(piles).map((row) => spaceRow(row, spreadColumns(piles), size, board.width));

  const places = piles.map((pile): PilePlace => {
    const { leftOf, slot, width } = itemAt(rows, pile.row);
    const [x, y, height] = [
      leftOf(pile.column),
      top + sum(heights.slice(0, pile.row)),
      itemAt(heights, pile.row),
    ];
    const area = {
      x: x - Math.floor((slot - width) / 2),
      y,
      width: (pile.fan ?? 1) > 1 || pile.rowsLeft !== undefined ? 2 * slot : slot,
      height,
    };
    if (!isSpread(pile)) {
      const fanStep = clamp(Math.floor((2 * slot - width - 1) / 2), NAME_WIDTH, width > 5 ? 5 : 4);
      const shape = wholeCard({ ...size, width }, height);
      // A deck of rows needs room to say how many it holds.
      const isWidened = pile.rowsLeft !== undefined && (shape.body < 2 || width < 6);
      return {
        area,
        pieces: squaredPieces(pile, x, y, isWidened ? { ...shape, width: slot + width } : shape, fanStep),
      };
    }
    const label = hasRoomForLabel(pile, height, width) ? { x, y, width } : undefined;
    // Where all piles are tall, airy rows for only the shorter ones would look ragged.
    const isAiry = size.isAiry && (pile.depth <= USUAL_DEPTH || height >= 2 * USUAL_CARDS + size.body + 1);
    return {
      area,
      label,
      pieces: spreadPieces(pile, x, label ? y + 1 : y, label ? height - 1 : height, { ...size, isAiry }),
    };
  });
  return { piles: places, cardAloft: { ...wholeCard(size), isAloft: true } };
}

/** A pile of runs keeps its number, which its moves need, unless that row is just what lets every card be read. */
function hasRoomForLabel(pile: PileView, height: number, width: number): boolean {
  if (fewestRows(pile) < height) return true;
  const hidesCards = (rows: number): boolean =>
    foldedTo(rows - Math.min(1, pile.faceDown), pile, width).some(isBlind);
  return (
    pile.runHeads !== undefined &&
    height > SPREAD_ROWS.folded &&
    hidesCards(height - 1) === hidesCards(height)
  );
}

/** A row with more piles than the others, or with a parting, gets narrower cards. */
function spaceRow(
  row: readonly PileView[],
  leastColumns: number,
  size: SizeRule,
  room: number,
): { leftOf(column: number): number; slot: number; width: number } {
  const columns = Math.max(columnCount(row), leastColumns);
  const slotIn = (space: number): number => Math.min(Math.floor(space / columns), size.width + WIDEST_GAP);
  const slot = slotIn(room - leastParting(row));
  const width = clamp(slot - 1, NAME_WIDTH, size.width);
  // What the parting takes from the slots goes into it, so that the row ends where the others do. Cards that touch
  // leave no column of their own for the cursor at the left edge.
  const parting = Math.max(leastParting(row), (slotIn(room) - slot) * columns - Number(width === slot));
  const partedAt = row.find(({ isSetApart }) => isSetApart)?.column ?? Infinity;
  const left = Math.ceil((room - slot * columns - parting + slot - width) / 2);
  return { leftOf: (column) => left + column * slot + (column >= partedAt ? parting : 0), slot, width };
}

/** Under a message the last row just ends sooner if its cards still fit, so that nothing else has to move. */
function placeRows(
  piles: readonly PileView[],
  size: SizeRule,
  board: Rect,
  coveredRows: number,
): { top: number; heights: number[] } {
  const heights = shareRows(piles, size, board.height);
  const margin = Math.ceil((board.height - sum(heights)) / 2);
  const room = board.height - coveredRows;
  const last = Math.min(itemAt(heights, -1), room - margin - sum(heights.slice(0, -1)));
  return last >= Math.max(1, itemAt(byRow(piles, fewestRows), -1))
    ? { top: board.y + margin, heights: heights.with(-1, last) }
    : { top: board.y, heights: shareRows(piles, size, room) };
}

/** Each row gets what it usually needs, and spread piles share the rest. A very tall pile takes from the others. */
function shareRows(piles: readonly PileView[], size: SizeRule, total: number): number[] {
  const tall = byRow(piles, (pile) =>
    isSpread(pile) ? Math.max(1 + fewestRows(pile), pile.runHeads ? ROWS_FOR_RUNS : 0) : 0,
  );
  const usual = usualRows(piles, size).map((rows, row) => Math.max(rows, itemAt(tall, row)));
  const most = byRow(piles, (pile) =>
    isSpread(pile) ? pile.depth * (size.isAiry ? 2 : 1) + size.body + 2 : 0,
  );
  const heights = rowsOf(piles).map(() => 1);
  const growTo = (wanted: readonly number[], room: number): void => {
    const lacking = (): number[] =>
      upTo(heights.length).filter((row) => itemAt(heights, row) < itemAt(wanted, row));
    while (sum(heights) < room && lacking().length > 0) {
      for (const row of lacking().slice(0, room - sum(heights))) heights[row] = itemAt(heights, row) + 1;
    }
  };
  growTo(
    byRow(piles, (pile) => (isSpread(pile) ? fewestRows(pile) : 0)),
    total,
  );
  growTo(leastRows(piles), total);
  growTo(tall, total);
  growTo(usual, total);
  growTo(most, total - 1);
  return heights;
}

export type Hit = { readonly pile: number; readonly card?: Card; readonly isOnPiece: boolean };

export function hitTest({ piles }: Geometry, x: number, y: number): Hit | undefined {
  // Where piles overlap, the later one lies on top.
  const pile = piles.findLastIndex(({ area }) => contains(area, x, y));
  const piece = piles[pile]?.pieces.findLast(({ shape, ...at }) =>
    contains({ ...at, width: shape.width, height: heightOf(shape) }, x, y),
  );
  return pile < 0 ? undefined : { pile, card: piece?.card, isOnPiece: piece !== undefined };
}
