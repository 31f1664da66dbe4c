import { Box, Spacer } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useLook } from '../looks/look.js';
import { useScreenState } from '../state/context.js';
import type { Update } from '../state/state.js';
import { close, unchanged } from '../state/updates.js';
import { panelWidth } from '../table/regions.js';
import { Clickable } from './Clickable.js';
import { Label, Row, TextWidth, useBarColour } from './text.js';

type PanelProps = {
  /** These two stand in the frame, at its top and its bottom. */
  readonly title?: ReactNode;
  readonly footnote?: ReactNode;
  /** Inside the frame, if the window has the room. */
  readonly width: number;
  /** At the right, to leave the table in sight. */
  readonly isAside?: boolean;
  /** What the cross in the frame does. */
  readonly onClose?: Update;
  readonly children: ReactNode;
};

/** The columns of a frame's top that its corner and its cross take. */
export const BESIDE_TITLE = 4;

/** A framed box over the table. A click inside it never reaches the cards. */
export function Panel(props: PanelProps): ReactElement {
  const { title, footnote, width: wanted, isAside, onClose = close, children } = props;
  const look = useLook();
  const width = useScreenState(({ size }) => panelWidth(size, wanted));
  // Ink gives a border no ground, so its characters come painted.
  const paint = look.brush({ ink: 'faint', on: 'bar', isDim: true });
  const border = [...look.glyphs.box].map((each) => paint(each));
  const [topLeft = '', topRight = '', bottomRight = '', bottomLeft = '', top = '', left = ''] = border;
  return (
    <Clickable
      onClick={unchanged}
      alignSelf={isAside ? 'flex-end' : 'center'}
      flexDirection="column"
      flexShrink={1}
      paddingX={1}
      backgroundColor={useBarColour()}
      borderStyle={{ topLeft, topRight, bottomRight, bottomLeft, top, bottom: top, left, right: left }}
    >
      <Row width={width} marginTop={-1} paddingLeft={1}>
        {typeof title === 'string' ? <Label tone="accent"> {title} </Label> : title}
        <Spacer />
        <Label tone="strong" onClick={onClose}>{` ${look.glyphs.spent} `}</Label>
      </Row>
      <Box width={width} flexDirection="column" overflow="hidden">
        <Box flexDirection="column" flexShrink={0}>
          <TextWidth value={width}>{children}</TextWidth>
        </Box>
      </Box>
      <Row width={width} marginBottom={-1} paddingLeft={1}>
        {footnote}
      </Row>
    </Clickable>
  );
}

type SectionProps = {
  readonly title: string;
  readonly note?: string;
  /** It takes the rows that are left, and shows its last. */
  readonly isElastic?: boolean;
  readonly children: ReactNode;
};

/** A part of the side panel. */
export function Section({ title, note, isElastic = false, children }: SectionProps): ReactElement {
  return (
    <Box flexDirection="column" flexShrink={Number(isElastic)} marginTop={1}>
      <Row justifyContent="space-between">
        <Label tone="accent">{title}</Label>
        <Label tone="strong">{note}</Label>
      </Row>
      <Box flexDirection="column" justifyContent="flex-end" overflow="hidden">
        {children}
      </Box>
    </Box>
  );
}
