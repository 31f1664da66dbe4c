import { type ReactElement, useMemo } from 'react';
import { itemAt } from '../../basics/lists.js';
import { ANY_KEY } from '../state/bindings.js';
import { useScreenState } from '../state/context.js';
import type { Screen } from '../state/state.js';
import { LooseCards } from '../table/Pile.js';
import { type Geometry, heightOf, type Piece } from '../table/pieces.js';
import { boardRect, type Rect } from '../table/regions.js';
import { Board } from './play/Board.js';
import { showResult } from './result.js';

const DURATION_MS = 3000;
const FRAME_MS = 50;
const MOST_CARDS = 6;
const FRAMES_BETWEEN_CARDS = 6;
const FRAMES_ACROSS_THE_TABLE = 36;
const BOUNCE = 0.75;

type Props = { readonly startedAt: number };

export const celebration: Screen<Props> = {
  bindings: () => [{ keys: [ANY_KEY], offer: ['go on', 1], run: showResult }],
  frameMs: () => FRAME_MS,
  refresh: ({ startedAt }, state) => (state.now - startedAt > DURATION_MS ? showResult(state) : state),
  showsNotice: true,
  Board: LeapingCards,
};

function LeapingCards({ startedAt }: Props): ReactElement {
  const { geometry, size } = useScreenState(({ stage }) => stage);
  const frames = useScreenState(({ now }) => Math.floor((now - startedAt) / FRAME_MS));
  const trails = useMemo(() => (geometry ? planTrails(geometry, boardRect(size)) : []), [geometry, size]);
  return (
    <>
      <Board />
      <LooseCards pieces={trails.filter(({ frame }) => frame <= frames)} />
    </>
  );
}

/** Top cards leap from their piles and bounce off the table. Each place on the way stays drawn from its frame on. */
function planTrails({ piles, cardAloft: shape }: Geometry, table: Rect): Array<Piece & { frame: number }> {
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
        trail.push({ frame, x: Math.round(x), y: Math.max(table.y, Math.round(y)), shape, card });
        [x, y, fall] = [x + speed, y + fall, fall + gravity];
        if (y > floor) [y, fall] = [floor, -fall * BOUNCE];
      }
      return trail;
    })
    .sort((a, b) => a.frame - b.frame);
}
