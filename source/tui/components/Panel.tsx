import { Box } from 'ink';
import type { ReactElement } from 'react';
import { useLook } from '../looks/use-look.js';
import { framedWidth, type Rect } from '../table/regions.js';
import { FAINT, widthOf, type PanelContent, type Row } from '../spans.js';
import { Blank } from './Bar.js';
import { Clickable } from './Clickable.js';
import { TextRow } from './TextRow.js';

type Props = { readonly content: PanelContent; readonly within: Rect };

/** A framed box over the table. A click inside it never reaches the cards. */
export function Panel({
  content: { title, width, rows, footnote = [], isAside },
  within,
}: Props): ReactElement {
  const look = useLook();
  // Ink gives a border no ground, so its characters come painted.
  const paint = look.brush({ ...FAINT, on: 'bar' });
  const [topLeft = '', topRight = '', bottomRight = '', bottomLeft = '', top = '', left = ''] = [
    ...look.glyphs.box,
  ].map((each) => paint(each));
  const shown = rows.slice(0, Math.max(0, within.height - 2));
  const backgroundColor = look.theme.colour('bar');
  const inBorder = (row: Row, y: number): ReactElement => (
    <Box
      position="absolute"
      marginTop={y}
      marginLeft={1}
      width={Math.min(width, widthOf(row))}
      flexDirection="column"
    >
      <TextRow row={row} />
    </Box>
  );
  return (
    <Box
      position="absolute"
      marginTop={within.y}
      width={within.width}
      height={within.height}
      justifyContent={isAside ? 'flex-end' : 'center'}
      alignItems="center"
    >
      <Clickable
        onClick={() => undefined}
        width={framedWidth(width)}
        flexDirection="column"
        paddingX={1}
        backgroundColor={backgroundColor}
        borderStyle={{ topLeft, topRight, bottomRight, bottomLeft, top, bottom: top, left, right: left }}
      >
        {!backgroundColor && (
          <Box position="absolute" marginLeft={-1}>
            <Blank width={width + 2} height={shown.length} />
          </Box>
        )}
        {shown.map((row, index) => (
          <TextRow key={index} row={row} />
        ))}
        {inBorder(title, -1)}
        {inBorder(footnote, shown.length)}
      </Clickable>
    </Box>
  );
}
