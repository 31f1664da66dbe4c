import { sum, upTo } from '../../../basics/lists.js';
import { ACE, Card, KING } from '../../../cards/card.js';
import { type Covers, Shapes } from '../../shared/shapes.js';
import type { Tiers } from '../../shared/tiers.js';

/** From the top. */
export const ROW_LENGTHS = [3, 6, 9, 10];
export const PLACE_COUNT = sum(ROW_LENGTHS);
export const DECK_SIZE = Card.all.length - PLACE_COUNT - 1;

/** The left one of the two that lie on each place of the upper rows. */
const LEFT_COVERS = [3, 5, 7, 9, 10, 12, 13, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 26];

export const COVERS: Covers = upTo(PLACE_COUNT).map((place) => {
  const left = LEFT_COVERS[place];
  return left === undefined ? [] : [left, left + 1];
});

export const SHAPES = new Shapes(COVERS);

/** Whether a card of one rank plays on one of the other. */
export function areNeighbours(a: number, b: number, wraps: boolean): boolean {
  const distance = Math.abs(a - b);
  return distance === 1 || (wraps && distance === KING - ACE);
}

export const PEAKS: Tiers = { rowLengths: ROW_LENGTHS, covers: COVERS };
