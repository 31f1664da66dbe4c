import type { ReactElement } from 'react';
import { hasPileKeys } from '../../../features/settings/bindings.js';
import { hasPart } from '../../../match/game-parts.js';
import { MessageLines, messageRows } from '../../components/MessageLines.js';
import { onScreen } from '../../looks/wording.js';
import { useScreenState } from '../../state/context.js';
import type { Message, State, Update } from '../../state/state.js';
import { boardRect } from '../../table/regions.js';

export const SPINNER_MS = 120;

export const advanceGuide: Update = (state) =>
  state.guideStep === undefined ? state : { ...state, guideStep: state.guideStep + 1 };

export function Messages(): ReactElement {
  const state = useScreenState((whole) => whole);
  const messages = messagesOf(state);
  const guide = guideText(state);
  const showsGuide = guide && hasRoom(state, [guide, ...messages.map(({ text }) => text)]);
  return (
    <MessageLines
      messages={messages}
      banner={showsGuide ? { text: guide, onClick: advanceGuide } : undefined}
    />
  );
}

function messagesOf(state: State): Message[] {
  const { task, progress = 'Thinking', overlay, notice, message, size } = state;
  if (task && task !== 'playback') {
    const { spinner } = state.look.glyphs;
    const turn = Math.floor(state.now / SPINNER_MS) % spinner.length;
    return [{ tone: 'plain', text: `${spinner.charAt(turn)} ${progress}...` }];
  }
  const warnings = state.warnings.map(({ text }) => urgent(text));
  // A notice is about the table, and must not grow over a panel that is about something else.
  const isCovered = overlay && !overlay.screen.yieldsToTable && notice?.kind !== 'won';
  if (!notice || task || isCovered) return message ? [...warnings, message] : warnings;
  // It stands beside the message if both fit, and else under it, or in place of a mere echo.
  const text = onScreen(notice.text, state);
  const both = message ? `${message.text}   ${text}` : text;
  if (both.length < size.columns && message?.tone !== 'refusal') return [...warnings, urgent(both)];
  return [...warnings, ...(message && message.tone !== 'echo' ? [message] : []), urgent(text)];
}

const urgent = (text: string): Message => ({ tone: 'urgent', text });

/** Three steps for the first run. Each goes with a move or a click on it. */
function guideText({ guideStep, overlay, notice, session }: State): string | undefined {
  if (guideStep === undefined || overlay || notice?.kind === 'question') return undefined;
  const isQuick = hasPileKeys(session.settings);
  const draw = hasPart(session.match, 'deck') ? ` ${isQuick ? 'd' : 'Tab'} draws.` : '';
  const steps = [
    isQuick
      ? "Press a pile's key twice to send its card to the best place."
      : 'Point at a card with the arrows and press Enter, or double-click it.',
    (isQuick
      ? "One pile's key and then another's moves cards."
      : 'Space picks cards up and puts them down.') + draw,
    'Stuck? ! asks the coach, and , takes a move back. ? shows all keys.',
  ];
  return steps[guideStep] && `${guideStep + 1}/${steps.length} ${steps[guideStep]}`;
}

/** Whether these messages, growing upwards, would leave every card's name in sight. */
function hasRoom({ stage: { geometry, size } }: State, texts: readonly string[]): boolean {
  const { y, height } = boardRect(size);
  const firstRow = y + height + 1 - texts.flatMap((text) => messageRows(text, size.columns)).length;
  const pieces = geometry?.piles.flatMap((pile) => pile.pieces);
  return pieces?.every((piece) => piece.y + Number(piece.shape.hasCap) < firstRow) ?? false;
}
