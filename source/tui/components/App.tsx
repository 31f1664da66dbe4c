import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Store } from '../../app/store.js';
import { percent } from '../../session/coaching.js';
import { isWon } from '../../session/match.js';
import { isOn, ODDS } from '../../session/settings.js';
import { highlighter } from '../accents.js';
import type { Message } from '../control/messages.js';
import type { Ui } from '../control/ui.js';
import { leastSize } from '../geometry.js';
import { LookContext } from '../hooks/use-look.js';
import { keyHints } from '../key-hints.js';
import { Header } from './Header.js';
import { KeyLine } from './KeyLine.js';
import { MessageLines } from './MessageLines.js';
import { Overlay } from './Overlay.js';
import { Prompt } from './Prompt.js';
import { Table } from './Table.js';
import { TooSmall } from './TooSmall.js';

export const SPINNER_MS = 120;

/** The screen, in the order in which its parts are painted over one another. */
export function App({ ui }: { readonly ui: Ui }): ReactElement {
  const { look, geometry, board, line } = ui;
  const size = ui.surroundings.size();
  const { columns: width, rows } = size;
  return (
    <LookContext value={look}>
      <Box width={width} height={rows}>
        <Box position="absolute" width={width} height={rows} backgroundColor={look.theme.colour('table')} />
        {geometry && <Table piles={board.view.piles} geometry={geometry} highlight={highlighter(ui)} />}
        {geometry && <Overlay ui={ui} geometry={geometry} />}
        {geometry && <Header match={ui.store.session.match} odds={oddsOf(ui.store)} width={width} />}
        <MessageLines messages={messagesOf(ui, width)} y={rows - 3} width={width} />
        <Prompt
          text={line.text}
          caret={line.caret}

          y={rows - 2}
          width={width}
        />
        <KeyLine hints={keyHints(ui)} y={rows - 1} width={width} />
        {!geometry && <TooSmall size={size} least={leastSize(board.view.piles)} />}
      </Box>
    </LookContext>
  );
}

function oddsOf({ session, advice }: Store): string | undefined {
  if (!isOn(session.settings, ODDS) || isWon(session.match)) return undefined;
  return advice ? percent(advice.chance) : '..%';
}

function messagesOf(
  { store: { task, progress }, messages, notice, look, surroundings }: Ui,
  width: number,
): Message[] {
  if (!task) return messages.lines(notice, width - 1);
  if (task.kind === 'playback') return messages.lines(undefined, width - 1);
  const { spinner } = look.glyphs;
  const wait = progress ?? 'Thinking';
  const turn = Math.floor(surroundings.now() / SPINNER_MS) % spinner.length;
  return [{ tone: 'plain', text: `${spinner.charAt(turn)} ${wait}...` }];
}
