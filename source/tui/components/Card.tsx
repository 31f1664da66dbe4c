import type { ReactElement } from 'react';
import { useLook } from '../hooks/use-look.js';
import type { Piece } from '../layout/pieces.js';
import { pictureOf, type Accent } from '../looks/card-art.js';
import { Placed } from './Placed.js';

/** A card that lies in no pile: in the air, or in the hand. */
export function Card({ piece, tint }: { readonly piece: Piece } & Accent): ReactElement {
  return (
    <Placed x={piece.x} y={piece.y} width={piece.shape.width}>
      {pictureOf(useLook(), piece, { tint }, {})}
    </Placed>
  );
}
