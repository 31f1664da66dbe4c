import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useLook } from '../looks/use-look.js';
import { useScreenState } from '../state/context.js';
import { unchanged } from '../state/updates.js';
import { boardRect } from '../table/regions.js';
import { Row, useBarColour } from './Bar.js';
import { Clickable } from './Clickable.js';
import { Label } from './Label.js';

type Props = {
  /** These two stand in the frame, at its top and its bottom. */
  readonly title?: ReactNode;
  readonly footnote?: ReactNode;
  /** Inside the frame. */
  readonly width: number;
  /** At the right, to leave the table in sight. */
  readonly isAside?: boolean;
  readonly children: ReactNode;
};

/** A framed box over the table. A click inside it never reaches the cards. */
export function Panel({ title, footnote, width, isAside, children }: Props): ReactElement {
  const look = useLook();
  const board = boardRect(useScreenState(({ size }) => size));
  // Ink gives a border no ground, so its characters come painted.
  const paint = look.brush({ ink: 'faint', on: 'bar', isDim: true });
  const [topLeft = '', topRight = '', bottomRight = '', bottomLeft = '', top = '', left = ''] = [
    ...look.glyphs.box,
  ].map((each) => paint(each));
  return (
    <Box
      position="absolute"
      marginTop={board.y}
      width={board.width}
      height={board.height}
      flexDirection="column"
      justifyContent="center"
      alignItems={isAside ? 'flex-end' : 'center'}
    >
      <Clickable
        onClick={unchanged}
        flexDirection="column"
        flexShrink={1}
        paddingX={1}
        backgroundColor={useBarColour()}
        borderStyle={{ topLeft, topRight, bottomRight, bottomLeft, top, bottom: top, left, right: left }}
      >
        <Row width={width} marginTop={-1}>
          {typeof title === 'string' ? <Label tone="accent"> {title} </Label> : title}
        </Row>
        <Box width={width} flexDirection="column" overflow="hidden">
          <Box flexDirection="column" flexShrink={0}>
            {children}
          </Box>
        </Box>
        <Row width={width} marginBottom={-1}>
          {footnote}
        </Row>
      </Clickable>
    </Box>
  );
}
