import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp, itemAt } from '../../basics/lists.js';
import { splitLines } from '../../basics/text.js';
import type { ListReply } from '../../session/reply.js';
import { firstShown, List } from '../components/List.js';
import { Panel } from '../components/Panel.js';
import { Label, Paragraph } from '../components/text.js';
import { wrapLine } from '../components/wrap.js';
import { useLook } from '../looks/look.js';
import { withSuitSymbols } from '../looks/wording.js';
import { bothWays, closing } from '../state/bindings.js';
import { useScreenState } from '../state/context.js';
import type { Screen, Update } from '../state/state.js';
import { closeAndSend, open, say, setProps } from '../state/updates.js';
import { panelHeight, panelWidth } from '../table/regions.js';

const WIDTH = 60;

type Props = ListReply & { readonly row: number };

/** A list, with the text of the chosen entry under it. */
const list: Screen<Props> = {
  bindings: ({ entries, row }) => [
    { keys: ['enter'], offer: ['open the example', 1], run: closeAndSend(itemAt(entries, row).command) },
    ...bothWays(
      ['up', 'down'],
      (steps) => setProps(list, { row: (row + steps + entries.length) % entries.length }),
      ['choose', 2],
    ),
    closing(),
  ],
  Panel: Entries,
};

export const showList = (reply: ListReply): Update =>
  reply.entries.length > 0 ? open(list, { ...reply, row: 0 }) : say(reply.lead);

function Entries({ title, lead, entries, row }: Props): ReactElement {
  const { glyphs } = useLook();
  const size = useScreenState((state) => state.size);
  const width = panelWidth(size, WIDTH);
  const rowsOf = (text: string): string[] =>
    splitLines(withSuitSymbols(text, glyphs)).flatMap((line) => wrapLine(line, width));
  // The tallest text sets the room, so that the list stays under the mouse.
  const textRows = Math.max(...entries.map(({ text }) => rowsOf(text).length));
  const height = clamp(panelHeight(size) - rowsOf(lead).length - textRows - 2, 1, entries.length);
  const first = firstShown(row, entries.length, height);
  const choose = (index: number): Update =>
    index === row ? closeAndSend(itemAt(entries, row).command) : setProps(list, { row: index });
  return (
    <Panel title={title} width={width}>
      <Paragraph tone="faint">{lead}</Paragraph>
      <Box flexDirection="column" marginY={1}>
        <List
          lines={entries.slice(first, first + height).map(({ label }) => label)}
          chosen={row - first}
          onClick={(line) => choose(first + line)}
        />
      </Box>
      <Box height={textRows}>
        <Label>{rowsOf(itemAt(entries, row).text).join('\n')}</Label>
      </Box>
    </Panel>
  );
}
