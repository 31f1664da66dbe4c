import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { useLook } from '../looks/use-look.js';
import { pictureOf } from './card-art.js';
import type { Piece } from './pieces.js';

type Props = { readonly x: number; readonly y: number; readonly width: number; readonly children: string };

/** Styled text at a place that the geometry has given it. */
export const Placed = memo(function Placed({ x, y, width, children }: Props): ReactElement {
  return (
    <Box position="absolute" marginLeft={x} marginTop={y} width={width}>
      <Text>{children}</Text>
    </Box>
  );
});

/** Cards that lie in no pile: in the air, or in the hand. */
export function LooseCards({ pieces }: { readonly pieces: readonly Piece[] }): ReactElement[] {
  const look = useLook();
  return pieces.map((piece, index) => (
    <Placed key={index} x={piece.x} y={piece.y} width={piece.shape.width}>
      {pictureOf(look, piece, {}, {})}
    </Placed>
  ));
}
