import { memo, type ReactElement } from 'react';
import type { Piece } from '../geometry.js';
import { useLook } from '../hooks/use-look.js';
import { backPicture, cardPicture, slotPicture, type Accent, type Signs } from '../looks/card-art.js';
import { Placed } from './Placed.js';

type Props = Accent &
  Signs & {
    readonly piece: Piece;
    /** Whether a back says how many cards it stands for. */
    readonly isCounted?: boolean;
  };

/** A card's face or back, or the outline where one could lie. */
export const Card = memo(function Card({
  piece,
  isCounted,
  emptySign,
  note,
  ...accent
}: Props): ReactElement {
  const look = useLook();
  const { x, y, shape, card, count } = piece;
  const captions = [...(isCounted ? [`${count}`] : []), ...(note ? [note] : [])];
  const picture = card
    ? cardPicture(look, shape, card, accent)
    : count
      ? backPicture(look, shape, captions, accent)
      : slotPicture(look, shape, { emptySign, note }, accent);
  return (
    <Placed x={x} y={y} width={shape.width}>
      {picture}
    </Placed>
  );
});
