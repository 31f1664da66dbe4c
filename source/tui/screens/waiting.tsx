import { Box } from 'ink';
import type { ReactElement } from 'react';
import { toGive } from '../../basics/phrases.js';
import { MessageLines } from '../components/MessageLines.js';
import { Panel } from '../components/Panel.js';
import { Bar, Label, Row } from '../components/text.js';
import { wrapLine } from '../components/wrap.js';
import { onScreen } from '../looks/wording.js';
import { ANY_KEY } from '../state/bindings.js';
import { useScreenState } from '../state/context.js';
import type { Screen, Update } from '../state/state.js';
import { close, inOrder, request, say, unchanged } from '../state/updates.js';
import { leastSize } from '../table/geometry.js';

/* Screens that only wait. */

export const pauseScreen: Screen = {
  bindings: () => [{ keys: [ANY_KEY], offer: ['go on', 1], run: close }],
  onClose: request({ kind: 'unpause' }),
  ignoresLetters: true,
  Board: () => null,
  Side: () => null,
  Messages: () => <MessageLines />,
  Panel: () => (
    <Panel title="Paused" width={32}>
      <Row marginY={1} paddingLeft={1}>
        <Label>Press a key or click to go on.</Label>
      </Row>
    </Panel>
  ),
};

const stopTask =
  (text: string): Update =>
  (state) =>
    inOrder(say(onScreen(text, state)), request({ kind: 'cancel' }))(state);

export const playback: Screen = {
  bindings: () => [
    {
      keys: [ANY_KEY],
      offer: ['stop', 1],
      run: stopTask(`Stopped. ${toGive('undo')} takes all those moves back.`),
    },
  ],
};

export const searching: Screen = {
  bindings: () => [{ keys: ['escape'], offer: ['cancel', 1], run: stopTask('Cancelled.') }],
  yieldsToTable: true,
};

export const tooSmall: Screen = {
  bindings: () => [{ keys: ['ctrl-c'], offer: ['quit', 1], run: unchanged }],
};

export function TooSmall(): ReactElement {
  const { size, view } = useScreenState(({ stage }) => stage);
  const least = leastSize(view.piles);
  const needed = `${Math.max(least.columns, size.columns)}x${Math.max(least.rows, size.rows)}`;
  const text = `More room, please: this window is too small. The game needs ${needed} and waits.`;
  return (
    <Box position="absolute" width="100%" flexDirection="column">
      {wrapLine(text, size.columns).map((line, index) => (
        <Bar key={index}>
          <Label>{line}</Label>
        </Bar>
      ))}
    </Box>
  );
}
