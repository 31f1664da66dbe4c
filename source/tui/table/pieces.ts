import { clamp } from '../../basics/lists.js';
import type { Card } from '../../cards/card.js';
import type { PileView } from '../../match/view.js';

/** As much of a card as shows: a row for its top edge, rows of body, and a row for its bottom edge. */
export type Shape = {
  readonly width: number;
  readonly hasCap: boolean;
  readonly body: number;
  readonly hasFoot: boolean;
  readonly liesOn?: Card | 'back';
  /** The next card starts in the very next row, so this one must draw the edge between them. */
  readonly isCovered?: boolean;
  /** In a fan, how many of its columns show. */
  readonly showing?: number;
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

/**
 * To fit its rows, a growing pile drops in turn: the second row of covered cards,  a row for each
 * face-down card, the top card's body, and its edges.
 */
export function spreadPieces(
  { cards, faceDown }: PileView,
  x: number,
  top: number,
  rows: number,
  size: CardSize,
): Piece[] {
  if (cards.length + faceDown === 0) return [{ x, y: top, shape: wholeCard(size, rows) }];
  // While its card is being turned over, a pile ends in a whole back.
  const [backs, faces] = cards.length > 0 ? [faceDown, cards] : [faceDown - 1, [undefined]];
  const fits = (step: number): boolean => backs + step * (faces.length - 1) + size.body + 2 <= rows;
  const isAiry = size.isAiry && fits(2);
  const isFolded = backs > 0 && !fits(1);
  const spare = rows - (isFolded ? 1 : backs) - faces.length;

  const pieces: Piece[] = [];
  let y = top;
  const add = (content: Pick<Piece, 'card' | 'count'>, part: Omit<Shape, 'width'>): void => {
    const below = pieces.at(-1);
    const shape: Shape = { ...part, width: size.width, liesOn: below && (below.card ?? 'back') };
    pieces.push({ x, y, shape, ...content });
    y += heightOf(shape);
  };
  if (isFolded) add({ count: backs }, { hasCap: spare >= 1, body: 1, hasFoot: false });
  else for (let back = 0; back < backs; back++) add({ count: 1 }, { hasCap: true, body: 0, hasFoot: false });
  for (const [index, card] of faces.entries()) {
    const isTop = index === faces.length - 1;
    const hasCap = isAiry || (index === 0 && !isFolded && spare >= 1);
    const body = isTop ? clamp(spare - 1, 1, size.body) : 1;
    add(card ? { card } : { count: 1 }, {
      hasCap,
      body,
      hasFoot: isTop && spare >= 2,
      isCovered: !isTop && !isAiry,
    });
  }
  return pieces;
}

/** "10♥" */
export const NAME_WIDTH = 3;
