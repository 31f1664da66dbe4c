import { itemAt } from '../../basics/lists.js';
import { DECK } from '../../engine/pile.js';
import { isVacant, type PileView } from '../../match/view.js';
import type { Size } from '../terminal/screen.js';
import {
  type CardSize,
  type Geometry,
  heightOf,
  type Piece,
  type PilePlace,
  type Shape,
  squaredPieces,
  wholeCard,
} from './pieces.js';
import { BAR_ROWS, type Rect } from './regions.js';

/* Where the cards lie in a game whose rows overlap. */

/** `slot` is a card's width with its gap, which the margins of two cards must fill. `step` is the rows from one tier to the next. */
type TierSize = CardSize & { readonly slot: number; readonly step: number };

const SIZES: readonly TierSize[] = (
  [
    [17, 9, 18, 5],
    [13, 7, 14, 4],
    [13, 7, 14, 3],
    [9, 5, 10, 3],
    [9, 5, 10, 2],
    [7, 3, 9, 3],
    [7, 3, 9, 2],
    [6, 3, 8, 3],
    [6, 3, 8, 2],
    [5, 3, 6, 2],
    [4, 2, 5, 3],
    [4, 2, 5, 2],
    [3, 2, 4, 3],
    [3, 2, 4, 2],
    [3, 1, 4, 2],
  ] as const
).map(([width, body, slot, step]) => ({ width, body, slot, step, isAiry: false }));

/** The columns of an open deck's back, which is what a click draws with. */
const BACK_WIDTH = { narrow: 3, wide: 5 };

type Extent = { readonly columns: number; readonly tiers: number; readonly hasRowBelow: boolean };

function extentOf(piles: readonly PileView[]): Extent {
  const places = piles.filter(({ isInTiers }) => isInTiers);
  const tiers = Math.max(...places.map(({ row }) => row)) + 1;
  return {
    columns: Math.max(...places.map(({ column }) => column)) + 1,
    tiers,
    hasRowBelow: piles.some(({ row }) => row >= tiers),
  };
}

const rowsFor = ({ tiers, hasRowBelow }: Extent, { body, step }: TierSize): number =>
  (tiers - 1) * step + (body + 2) * (hasRowBelow ? 2 : 1);

export function leastSizeForTiers(piles: readonly PileView[]): Size {
  const [extent, smallest] = [extentOf(piles), itemAt(SIZES, -1)];
  return { columns: extent.columns * smallest.slot, rows: rowsFor(extent, smallest) + BAR_ROWS };
}

/** The size leaves a row spare, so that a message of two lines hides no card and changes nothing. */
export function layOutTiers(piles: readonly PileView[], board: Rect, coveredRows: number): Geometry {
  const extent = extentOf(piles);
  const wideEnough = SIZES.filter(({ slot }) => extent.columns * slot <= board.width);
  const size =
    wideEnough.find((each) => rowsFor(extent, each) + Math.max(0, coveredRows - 2) <= board.height - 1) ??
    itemAt(SIZES, -1);
  const shape = wholeCard(size);
  const left = Math.ceil((board.width - extent.columns * size.slot + size.slot - size.width) / 2);
  const top =
    board.y +
    Math.max(
      0,
      Math.min(
        (board.height - rowsFor(extent, size)) >> 1,
        board.height - coveredRows - rowsFor(extent, size),
      ),
    );
  const xOf = (column: number): number => left + Math.round(column * size.slot);

  const backWidth = BACK_WIDTH[size.width > 5 ? 'wide' : 'narrow'];
  const gap = size.width > 5 ? 2 : 1;
  // From the window's first free column to the margin of the third tier.
  const corner = cornerShape(size, (xOf(2) - 2 - backWidth - gap) >> 1);
  const cornerStart = Math.max(1, Math.min(left, xOf(2) - backWidth - 2 * (corner.width + 2)));

  const places = piles.map((pile): PilePlace => {
    if (pile.isInTiers) {
      const isCovered = pile.movable.length === 0;
      return placeOf(
        squaredPieces(
          pile,
          xOf(pile.column),
          top + pile.row * size.step,
          { ...shape, isShaded: isCovered },
          0,
        ),
        isVacant(pile),
      );
    }
    if (pile.row >= extent.tiers) {
      const { pieces, area } = placeOf(
        squaredPieces(pile, xOf(pile.column), top + rowsFor(extent, size) - heightOf(shape), shape, 0),
      );
      return { pieces, area: { ...area, x: area.x - 1, width: area.width + 2 } };
    }
    const isAtLeft = pile.column < extent.columns / 2;
    const x = isAtLeft
      ? cornerStart + backWidth + pile.column * (corner.width + gap)
      : board.width - cornerStart - corner.width;
    const pieces = squaredPieces(pile, x, top, corner, 0);
    if (pile.address !== DECK) return placeOf(pieces, pile.isOutOfPlay && isVacant(pile));
    const [y, width] = [top, backWidth + corner.width];
    return pile.cards.length === 0
      ? placeOf([{ x: cornerStart, y, shape: { ...corner, width } }])
      : placeOf([
          { x: cornerStart, y, shape: { ...corner, width: backWidth }, count: pile.faceDown + 1 },
          ...pieces,
        ]);
  });
  return { piles: places, cardAloft: { ...shape, isAloft: true } };
}

/** A pile that shares the top row lies in a corner. It may reach down to the third tier's top edge if it is no wider than `room`. */
function cornerShape(size: TierSize, room: number): Shape {
  const { width, body, step } = size;
  if (body + 2 <= 2 * step + Number(width <= room)) return wholeCard(size);
  const smaller = body > 3 ? { width: width - 2, body: body - 2 } : { body: body - 1 };
  return cornerShape({ ...size, ...smaller }, room);
}

function placeOf(pieces: readonly Piece[], isHidden = false): PilePlace {
  const [{ x, y, shape }, last] = [itemAt(pieces, 0), itemAt(pieces, -1)];
  return {
    pieces,
    area: { x, y, width: isHidden ? 0 : last.x + last.shape.width - x, height: heightOf(shape) },
  };
}
