import { clamp, sum, upTo } from '../basics/lists.js';
import type { Card } from '../cards/card.js';
import type { PileView } from '../session/view.js';
import type { Size } from './terminal/screen.js';

/* Where everything lies. Drawing and the mouse both read this, so they cannot disagree. */

const HEADER_ROWS = 1;
/** The message, the command line and the keys. */
const FOOTER_ROWS = 3;

export type Rect = {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
};

/** As much of a card as shows: a row for its top edge, rows of body, and a row for its bottom edge. */
export type Shape = {
  readonly width: number;
  readonly hasCap: boolean;
  readonly body: number;
  readonly hasFoot: boolean;
  readonly liesOn?: 'card' | 'back';
  /** Every other card of a tight spread is darker, which shows where one ends. */
  readonly isShaded?: boolean;
  /** Only its left side shows. */
  readonly isFannedOver?: boolean;
  /** Lifted off the table, so it needs an edge all round. */
  readonly isAloft?: boolean;
};

export const heightOf = (shape: Shape): number => Number(shape.hasCap) + shape.body + Number(shape.hasFoot);

/** A face-up card; or else the back of `count` cards; or else the outline of an empty pile. */
export type Piece = {
  readonly x: number;
  readonly y: number;
  readonly shape: Shape;
  readonly card?: Card;
  readonly count?: number;
};

export type PilePlace = {
  /** Where a click counts as one on this pile. */
  readonly area: Rect;
  readonly label?: { readonly x: number; readonly y: number; readonly width: number };
  readonly pieces: readonly Piece[];
};

export type Geometry = { readonly piles: readonly PilePlace[]; readonly cardAloft: Shape };

type CardSize = {
  readonly width: number;
  readonly body: number;
  /** Covered cards get two rows where there is room. */
  readonly isAiry: boolean;
  /** The covered cards that must fit under a whole one before this size is chosen. */
  readonly comfort: number;
  readonly leastGap: number;
};

const SMALLEST: CardSize = { width: 5, body: 1, isAiry: false, comfort: 0, leastGap: 1 };
const SIZES: readonly CardSize[] = [
  { width: 13, body: 7, isAiry: true, comfort: 12, leastGap: 2 },
  { width: 9, body: 5, isAiry: true, comfort: 10, leastGap: 2 },
  { width: 7, body: 3, isAiry: false, comfort: 3, leastGap: 2 },
  { width: 5, body: 3, isAiry: false, comfort: 3, leastGap: 1 },
];
const WIDEST_GAP = 4;
const FAN_STEP = 4;
const FEWEST_COLUMNS = 50;

export const boardRect = ({ columns, rows }: Size): Rect => ({
  x: 0,
  y: HEADER_ROWS,
  width: columns,
  height: Math.max(0, rows - HEADER_ROWS - FOOTER_ROWS),
});

const columnCount = (piles: readonly PileView[]): number =>
  Math.max(...piles.map(({ column }) => column)) + 1;

/** One number for each row of piles: the most that any of its piles needs. */
const byRow = (piles: readonly PileView[], need: (pile: PileView) => number): number[] =>
  upTo(Math.max(...piles.map(({ row }) => row)) + 1).map((row) =>
    Math.max(...piles.filter((pile) => pile.row === row).map(need)),
  );

/** A spread pile has its number above it. */
const rowsFor = (pile: PileView, size: CardSize, spread: number): number =>
  pile.depth > 1 ? 1 + spread : size.body + 2;

/** Enough for any position, so that cards don't change size in play. */
const rowsAlways = (piles: readonly PileView[], size: CardSize): number[] =>
  byRow(piles, (pile) =>
    rowsFor(pile, size, Math.max(pile.depth, Math.min(pile.depth - 1, size.comfort) + size.body + 2)),
  );

const rowsNow = (piles: readonly PileView[]): number[] =>
  byRow(piles, (pile) =>
    rowsFor(pile, SMALLEST, Math.max(3, Math.min(1, pile.faceDown) + pile.cards.length)),
  );

const widthFor = (piles: readonly PileView[], size: CardSize): number =>
  columnCount(piles) * (size.width + size.leastGap) + 1;

/** The smallest terminal that shows this position. */
export const leastSize = (piles: readonly PileView[]): Size => ({
  columns: Math.max(FEWEST_COLUMNS, widthFor(piles, SMALLEST)),
  rows: sum(rowsNow(piles)) + HEADER_ROWS + FOOTER_ROWS,
});

/** Nothing if the position does not fit. */
export function layOut(piles: readonly PileView[], screen: Size): Geometry | undefined {
  const least = leastSize(piles);
  if (screen.columns < least.columns || screen.rows < least.rows) return undefined;
  const board = boardRect(screen);
  const size =
    SIZES.find(
      (each) => widthFor(piles, each) <= board.width && sum(rowsAlways(piles, each)) <= board.height,
    ) ?? SMALLEST;
  const heights = shareRows(piles, size, board.height);
  const slot = Math.min(Math.floor((board.width - 1) / columnCount(piles)), size.width + WIDEST_GAP);
  const gap = slot - size.width;
  const left = Math.floor((board.width - slot * columnCount(piles) + gap) / 2);
  const top = board.y + Math.ceil((board.height - sum(heights)) / 2);
  const wholeCard = { width: size.width, hasCap: true, body: size.body, hasFoot: true };

  const places = piles.map((pile): PilePlace => {
    const x = left + pile.column * slot;
    const y = top + sum(heights.slice(0, pile.row));
    const height = heights[pile.row] ?? 0;
    const area = { x: x - Math.floor(gap / 2), y, width: (pile.fan ?? 1) > 1 ? 2 * slot : slot, height };
    if (pile.depth === 1) return { area, pieces: squaredPieces(pile, x, y, wholeCard) };
    const pieces = spreadPieces(pile, x, y + 1, height - 1, size);
    return {
      area,
      label: { x, y, width: size.width },
      pieces: pieces.length > 0 ? pieces : [{ x, y: y + 1, shape: wholeCard }],
    };
  });
  return { piles: places, cardAloft: { ...wholeCard, isAloft: true } };
}

/** Each row gets what it needs; a margin comes next; and spread piles share the rest, as far as they can use it. */
function shareRows(piles: readonly PileView[], size: CardSize, total: number): number[] {
  const always = rowsAlways(piles, size);
  const heights = sum(always) <= total ? always : rowsNow(piles);
  const most = byRow(piles, (pile) =>
    rowsFor(pile, size, pile.depth * (size.isAiry ? 2 : 1) + size.body + 1),
  );
  const margin = heights === always && sum(heights) < total ? 1 : 0;
  const wanting = heights.filter((height, row) => height < (most[row] ?? 0)).length;
  const share = Math.floor((total - margin - sum(heights)) / Math.max(1, wanting));
  return heights.map((height, row) => clamp(most[row] ?? 0, height, height + share));
}

function squaredPieces({ cards, faceDown }: PileView, x: number, y: number, shape: Shape): Piece[] {
  if (cards.length === 0) return [{ x, y, shape, count: faceDown || undefined }];
  return cards.map((card, index) => ({
    x: x + index * FAN_STEP,
    y,
    card,
    shape: {
      ...shape,
      isShaded: (cards.length - 1 - index) % 2 === 1,
      isFannedOver: index < cards.length - 1,
    },
  }));
}

/** As a pile grows it gives up, in turn: airy rows, a row for each face-down card, the top card's body, its edges. */
function spreadPieces(
  { cards, faceDown }: PileView,
  x: number,
  top: number,
  rows: number,
  size: CardSize,
): Piece[] {
  const fits = (step: number): boolean => faceDown + step * (cards.length - 1) + size.body + 2 <= rows;
  const isAiry = size.isAiry && fits(2);
  const isFolded = faceDown > 0 && !fits(1);
  const spare = rows - (isFolded ? 1 : faceDown) - cards.length;

  const pieces: Piece[] = [];
  let y = top;
  const add = (
    content: Pick<Piece, 'card' | 'count'>,
    part: Pick<Shape, 'hasCap' | 'body' | 'hasFoot' | 'isShaded'>,
  ): void => {
    const below = pieces.at(-1);
    const shape: Shape = { ...part, width: size.width, liesOn: below && (below.card ? 'card' : 'back') };
    pieces.push({ x, y, shape, ...content });
    y += heightOf(shape);
  };
  if (isFolded) add({ count: faceDown }, { hasCap: spare >= 1, body: 1, hasFoot: false });
  else {
    for (let back = 0; back < faceDown; back++) add({ count: 1 }, { hasCap: true, body: 0, hasFoot: false });
  }
  for (const [index, card] of cards.entries()) {
    const above = cards.length - 1 - index;
    const hasCap = isAiry || (index === 0 && !isFolded && spare >= 1);
    const body = above === 0 ? clamp(spare - 1, 1, size.body) : 1;
    add({ card }, { hasCap, body, hasFoot: above === 0 && spare >= 2, isShaded: !isAiry && above % 2 === 1 });
  }
  return pieces;
}

const contains = (rect: Rect, x: number, y: number): boolean =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

export type Hit = { readonly pile: number; readonly card?: Card; readonly isOnPiece: boolean };

export function hitTest({ piles }: Geometry, x: number, y: number): Hit | undefined {
  const pile = piles.findIndex(({ area }) => contains(area, x, y));
  const piece = piles[pile]?.pieces.findLast(({ shape, ...at }) =>
    contains({ ...at, width: shape.width, height: heightOf(shape) }, x, y),
  );
  return pile < 0 ? undefined : { pile, card: piece?.card, isOnPiece: piece !== undefined };
}
