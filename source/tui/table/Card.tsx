import type { ReactElement } from 'react';
import { useLook } from '../looks/use-look.js';
import type { Piece } from './pieces.js';
import { pictureOf, type Accent } from './card-art.js';
import { Placed } from './Placed.js';

/** A card that lies in no pile: in the air, or in the hand. */
export function Card({ piece, tint }: { readonly piece: Piece } & Accent): ReactElement {
  return (
    <Placed x={piece.x} y={piece.y} width={piece.shape.width}>
      {pictureOf(useLook(), piece, { tint }, {})}
    </Placed>
  );
}
