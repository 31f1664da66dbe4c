import { Box, Text, Transform } from 'ink';
import { memo, type ReactElement } from 'react';
import { useLook } from '../looks/use-look.js';
import type { Rect } from '../table/regions.js';
import type { Section } from '../side.js';
import { ACCENT, FILL, STRONG } from '../spans.js';
import { Clickable } from './Clickable.js';
import { TextRow } from './TextRow.js';

type Props = { readonly sections: readonly Section[]; readonly within: Rect };

/** Keeps the sections below it in place, however long the advice is. */
const PARAGRAPH_ROWS = 4;

export const SidePanel = memo(
  function SidePanel({ sections, within: { x, y, width, height } }: Props): ReactElement {
    const { theme } = useLook();
    return (
      <Box
        position="absolute"
        marginLeft={x}
        marginTop={y}
        width={width}
        height={height}
        paddingX={1}
        flexDirection="column"
        overflowY="hidden"
        backgroundColor={theme.colour('bar')}
      >
        {sections.map((section, index) => (
          <Part key={index} section={section} />
        ))}
      </Box>
    );
  },
  (a, b) => JSON.stringify(a) === JSON.stringify(b),
);

function Part({
  section: { title, note = '', paragraph, rows = [], isElastic },
}: {
  readonly section: Section;
}): ReactElement {
  const look = useLook();
  const [list, share] = [
    rows.map((row, index) => <TextRow key={index} row={row} />),
    { flexDirection: 'column', flexShrink: isElastic ? 1 : 0 } as const,
  ];
  return (
    <Box {...share} marginTop={1}>
      <TextRow row={[{ text: title, paint: ACCENT }, FILL, { text: note, paint: STRONG }]} />
      {paragraph && (
        <Clickable onClick={paragraph.onClick ?? (() => undefined)} minHeight={PARAGRAPH_ROWS}>
          {/* Painted after wrapping, since Ink does not carry a true colour on to the next line. */}
          <Transform transform={(line) => look.brush({ ink: 'text', on: 'bar', ...paragraph.paint })(line)}>
            <Text>{paragraph.text}</Text>
          </Transform>
        </Clickable>
      )}
      <Box {...share} justifyContent="flex-end" overflowY="hidden">
        {list}
      </Box>
    </Box>
  );
}
