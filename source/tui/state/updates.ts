import type { Services } from '../../app/commands.js';
import type { Records } from '../../features/archive/records.js';
import { move } from '../../features/play/move.js';
import type { NamedMove } from '../../features/play/parse-move.js';
import type { Call } from '../../language/command.js';
import type { Line } from './line.js';
import type { Message, Screen, ScreenEffect, State, Update } from './state.js';

export const unchanged: Update = (state) => state;

export const inOrder =
  (...updates: Update[]): Update =>
  (state) =>
    updates.reduce((current, update) => update(current), state);

export const request =
  (effects: ScreenEffect | readonly ScreenEffect[]): Update =>
  (state) => ({ ...state, effects: state.effects.concat(effects) });

/** Once the effects that were requested before it are done. */
export const afterwards = (update: Update): Update => request({ kind: 'update', update });

/** A command, as the player would type it. Only a move of cards or a pasted deal comes ready made. */
export const send = (command: string | Call<Services>): Update => request({ kind: 'send', command });

export const close: Update = ({ overlay, ...state }) => overlay?.screen.onClose?.(state) ?? state;

export const closeAndSend = (command: string): Update => inOrder(close, send(command));

/** A message that has been read goes, or a long one would lie over the new screen. */
export const open =
  <Props extends object>(screen: Screen<Props>, props: Props): Update =>
  (state) => ({
    ...close(state),
    message: state.message?.isRead ? undefined : state.message,
    overlay: { screen, props, since: state.now },
  });

/** Changes some of a screen's props, from what they are by then, if it is open. */
export const changeProps =
  <Props extends object>(screen: Screen<Props>, change: (props: Props) => Partial<Props>): Update =>
  (state) => {
    const { overlay } = state;
    if (overlay?.screen !== screen) return state;
    return {
      ...state,
      overlay: { ...overlay, props: { ...overlay.props, ...change(overlay.props as Props) } },
    };
  };

export const setProps = <Props extends object>(screen: Screen<Props>, changes: Partial<Props>): Update =>
  changeProps(screen, () => changes);

export const editCommandLine =
  (edit: (line: Line) => Line): Update =>
  (state) => ({ ...state, commandLine: edit(state.commandLine) });

/** Long enough to be read by someone who is playing fast. */
const WARNING_MS = 5000;
const MOST_WARNINGS = 3;

export const warn =
  (text: string): Update =>
  (state) => {
    const others = state.warnings.filter((warning) => warning.text !== text);
    return { ...state, warnings: [...others, { text, at: state.now }].slice(-MOST_WARNINGS) };
  };

/** A refusal or an answer that has not been read, as in the midst of a paste, stays on as a warning. */
function withMessage(state: State, message: State['message']): State {
  const { message: old } = state;
  const mustStay = old && !old.isRead && (old.tone === 'refusal' || old.tone === 'answer');
  return { ...(mustStay ? warn(old.text)(state) : state), message };
}

export const say =
  (text: string, tone: Message['tone'] = 'plain'): Update =>
  (state) =>
    withMessage(state, { tone, text });

export const clearMessage: Update = (state) => ({
  ...withMessage(state, undefined),
  advice: undefined,
  showsBrief: false,
});

/** A key shows that the message was read. It clears a refusal, and any warning that has had its time. */
export const markRead: Update = (state) => ({
  ...state,
  message: state.message && state.message.tone !== 'refusal' ? { ...state.message, isRead: true } : undefined,
  warnings: state.warnings.filter(({ at }) => state.now - at < WARNING_MS),
});

/** `use` runs in the store, and not in the reducer. */
export const withRecords = (use: (records: Records | undefined, state: State) => Update): Update =>
  request({ kind: 'consult', use });

export const sendPlay = (command: string | NamedMove): Update =>
  send(typeof command === 'string' ? command : move.with(command));
