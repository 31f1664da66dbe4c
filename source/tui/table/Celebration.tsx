import { useMemo, type ReactElement } from 'react';
import { itemAt } from '../../basics/lists.js';
import type { Geometry } from './geometry.js';
import { heightOf, type Piece } from './pieces.js';
import type { Rect } from './regions.js';
import { Card } from './Card.js';

export const FRAME_MS = 50;
const MOST_CARDS = 6;
const FRAMES_BETWEEN_CARDS = 6;
const FRAMES_ACROSS_THE_TABLE = 36;
const BOUNCE = 0.75;

type Props = { readonly geometry: Geometry; readonly within: Rect; readonly elapsedMs: number };

/** Top cards leap from their piles and bounce off the table, each leaving a trail. */
export function Celebration({ geometry, within, elapsedMs }: Props): ReactElement {
  const { y, width, height } = within;
  const trails = useMemo(
    () => planTrails(geometry, { x: 0, y, width, height }),
    [geometry, y, width, height],
  );
  const shown = trails.filter(({ frame }) => frame <= elapsedMs / FRAME_MS);
  return (
    <>
      {shown.map(({ piece }, index) => (
        <Card key={index} piece={piece} />
      ))}
    </>
  );
}

function planTrails(
  { piles, cardAloft: shape }: Geometry,
  table: Rect,
): Array<{ frame: number; piece: Piece }> {
  const tops = piles.map(({ pieces }) => itemAt(pieces, -1)).filter(({ card }) => card);
  const floor = table.y + table.height - heightOf(shape);
  const gravity = table.height / 70;
  return tops
    .slice(0, MOST_CARDS)
    .flatMap(({ x: startX, y: startY, card }, index) => {
      const direction = startX > table.width / 2 === (index % 3 !== 2) ? -1 : 1;
      const speed = (direction * table.width * (1 + (index % 2) / 3)) / FRAMES_ACROSS_THE_TABLE;
      const trail = [];
      let [x, y, fall] = [startX, Math.min(startY, floor), 0];
      for (let frame = index * FRAMES_BETWEEN_CARDS; x >= 0 && x + shape.width <= table.width; frame++) {
        trail.push({ frame, piece: { x: Math.round(x), y: Math.max(table.y, Math.round(y)), shape, card } });
        [x, y, fall] = [x + speed, y + fall, fall + gravity];
        if (y > floor) [y, fall] = [floor, -fall * BOUNCE];
      }
      return trail;
    })
    .sort((a, b) => a.frame - b.frame);
}
