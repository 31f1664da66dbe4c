import { Box, Spacer, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { useLook } from '../looks/use-look.js';
import { Look } from '../looks/look.js';
import type { Row, Span } from '../spans.js';
import textWidth from '../terminal/text-width.js';
import { Clickable } from './Clickable.js';

/** One row of text on the dark ground of the header, the footer and the panels. What does not fit is cut off. */
export function TextRow({ row }: { readonly row: Row }): ReactElement {
  const look = useLook();
  return (
    <Box height={1} flexShrink={0} overflowX="hidden">
      {joined(row, look).map(({ text, width, onClick }, index) => {
        if (width === 'fill') return <Spacer key={index} />;
        const box = {
          width: width ?? textWidth(text),
          flexShrink: 0,
          children: <Text wrap="truncate">{text}</Text>,
        };
        return onClick ? <Clickable key={index} onClick={onClick} {...box} /> : <Box key={index} {...box} />;
      })}
    </Box>
  );
}

/** Neighbours that behave alike are painted into one text, since every box costs time in each frame. */
function joined(row: Row, look: Look): Span[] {
  const spans: Span[] = [];
  for (const span of row) {
    const text = look.brush({ ink: 'text', on: 'bar', ...span.paint })(span.text);
    const last = spans.at(-1);
    if (last && last.width === undefined && span.width === undefined && last.onClick === span.onClick) {
      spans[spans.length - 1] = { ...last, text: last.text + text };
    } else spans.push({ ...span, text });
  }
  return spans;
}

/** For a row whose clicks follow from its words. */
export const SteadyRow = memo(TextRow, (a, b) => JSON.stringify(a.row) === JSON.stringify(b.row));
