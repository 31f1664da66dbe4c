import { Box } from 'ink';
import type { ReactElement } from 'react';
import { upTo } from '../../basics/lists.js';
import { useLook } from '../looks/use-look.js';
import type { Rect } from '../table/regions.js';
import type { Row } from '../spans.js';
import { Placed } from '../table/Placed.js';
import { SteadyRow } from './TextRow.js';

type Props = { readonly y: number; readonly width: number; readonly row: Row };

/** A row across the window. */
export function Bar({ y, width, row }: Props): ReactElement {
  const backgroundColor = useLook().theme.colour('bar');
  return (
    <Box
      position="absolute"
      marginTop={y}
      width={width}
      flexDirection="column"
      backgroundColor={backgroundColor}
    >
      {!backgroundColor && <Blank width={width} height={1} />}
      <SteadyRow row={row} />
    </Box>
  );
}

/** Wipes what lies beneath, where the theme has no ground of its own to do it. */
export function Blank({ width, height }: Pick<Rect, 'width' | 'height'>): ReactElement {
  return (
    <Placed x={0} y={0} width={width}>
      {upTo(height)
        .map(() => ' '.repeat(width))
        .join('\n')}
    </Placed>
  );
}
