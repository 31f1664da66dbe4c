import { clamp, itemAt } from '../../basics/lists.js';
import type { Card } from '../../cards/card.js';
import type { PileView } from '../../match/view.js';
import { type CardRow, cardsIn, foldedTo } from './folds.js';
import type { Rect } from './regions.js';

/** As much of a card as shows: a row for its top edge, rows of body, and a row for its bottom edge. */
export type Shape = {
  readonly width: number;
  readonly hasCap: boolean;
  readonly body: number;
  readonly hasFoot: boolean;
  readonly liesOn?: Card | 'back';
  /** The next card starts in the very next row, so this one must draw the edge between them. A run has no such edges. */
  readonly isCovered?: boolean;
  /** It is part of the run of the card beneath, so no line parts the two. */
  readonly isInRun?: boolean;
  /** In a fan, how many of its columns show. */
  readonly showing?: number;
  /** Other cards lie over it, so it cannot be played. */
  readonly isShaded?: boolean;
  /** Lifted off the table, so it needs an edge all round. */
  readonly isAloft?: boolean;
};

export const heightOf = (shape: Shape): number => Number(shape.hasCap) + shape.body + Number(shape.hasFoot);

/** A face-up card; or a fold; or the back of `count` cards; or else the outline of an empty pile. */
export type Piece = {
  readonly x: number;
  readonly y: number;
  readonly shape: Shape;
  readonly count?: number;
} & CardRow;

export type CardSize = {
  readonly width: number;
  readonly body: number;
  /** Covered cards get two rows where there is room. */
  readonly isAiry: boolean;
};

/** As much of a whole card as fits so many rows. */
export const wholeCard = ({ width, body }: CardSize, rows = Infinity): Shape => ({
  width,
  hasCap: rows >= 3,
  body: clamp(rows - 2, 1, body),
  hasFoot: rows >= 2,
});

export function squaredPieces(
  { cards, faceDown }: PileView,
  x: number,
  y: number,
  shape: Shape,
  fanStep: number,
): Piece[] {
  if (cards.length === 0) return [{ x, y, shape, count: faceDown || undefined }];
  return cards.map((card, index) => ({
    x: x + index * fanStep,
    y,
    card,
    shape: index < cards.length - 1 ? { ...shape, showing: fanStep } : shape,
  }));
}

type Content = CardRow & Pick<Piece, 'count'>;

function continuesItsRun({ runHeads, seenThrough }: PileView, row: CardRow): boolean {
  if (!runHeads) return false;
  const [card] = cardsIn(row);
  const isOwnRow = row.card !== undefined || row.spelledAs === 'range';
  return isOwnRow && card !== undefined && !runHeads.includes(card) && !seenThrough.includes(card);
}

/** The first card, a fold and the top card. */
const FOLDED_ROWS = 3;

/**
 * To fit its rows, a growing pile drops in turn: the second row of covered cards, a row for each
 * face-down card, the top card's body, its edges, the cards in its middle, and the face-down cards' last row.
 */
export function spreadPieces(pile: PileView, x: number, top: number, rows: number, size: CardSize): Piece[] {
  const { cards, faceDown } = pile;
  if (cards.length + faceDown === 0) return [{ x, y: top, shape: wholeCard(size, rows) }];
  // While its card is being turned over, a pile ends in a whole back.
  const covered = cards.length > 0 ? faceDown : faceDown - 1;
  const backs = rows > clamp(cards.length, 1, FOLDED_ROWS) ? covered : 0;
  const faces: Content[] =
    cards.length > 0 ? foldedTo(rows - Math.min(1, backs), pile, size.width) : [{ count: 1 }];
  const fits = (step: number): boolean => backs + step * (faces.length - 1) + size.body + 2 <= rows;
  const isAiry = size.isAiry && fits(2);
  const areBacksInOneRow = backs > 0 && !fits(1);
  const spare = rows - (areBacksInOneRow ? 1 : backs) - faces.length;

  const pieces: Piece[] = [];
  let y = top;
  const add = (content: Content, part: Omit<Shape, 'width'>): void => {
    const below = pieces.at(-1);
    const shape: Shape = {
      ...part,
      width: size.width,
      liesOn: below && (below.card ?? (below.spelledAs && below.folded?.at(-1)) ?? 'back'),
    };
    pieces.push({ x, y, shape, ...content });
    y += heightOf(shape);
  };
  if (areBacksInOneRow) add({ count: backs }, { hasCap: spare >= 1, body: 1, hasFoot: false });
  else for (let back = 0; back < backs; back++) add({ count: 1 }, { hasCap: true, body: 0, hasFoot: false });
  for (const [index, face] of faces.entries()) {
    const isTop = index === faces.length - 1;
    const hasCap = isAiry || (index === 0 && !areBacksInOneRow && spare >= 1);
    const body = isTop ? clamp(spare - 1, 1, size.body) : 1;
    add(face, {
      hasCap,
      body,
      hasFoot: isTop && spare >= 2,
      isInRun: index > 0 && continuesItsRun(pile, face),
      isCovered: !isTop && !isAiry && !continuesItsRun(pile, itemAt(faces, index + 1)),
    });
  }
  return pieces;
}

/** "10♥" */
export const NAME_WIDTH = 3;

export type PilePlace = {
  /** Where a click counts as one on this pile. It has no width if the pile is not to be drawn. */
  readonly area: Rect;
  /** Above a spread pile, unless the pile needs that row too. */
  readonly label?: { readonly x: number; readonly y: number; readonly width: number };
  readonly pieces: readonly Piece[];
};

export type Geometry = { readonly piles: readonly PilePlace[]; readonly cardAloft: Shape };
