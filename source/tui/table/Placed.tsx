import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';

type Props = { readonly x: number; readonly y: number; readonly width: number; readonly children: string };

/** Styled text at a place that the geometry has given it. */
export const Placed = memo(function Placed({ x, y, width, children }: Props): ReactElement {
  return (
    <Box position="absolute" marginLeft={x} marginTop={y} width={width}>
      <Text>{children}</Text>
    </Box>
  );
});
