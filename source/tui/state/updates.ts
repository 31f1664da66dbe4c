import type { Command } from '../../session/language/command.js';
import type { Line } from './line.js';
import type { Effect, Screen, Update } from './state.js';

export const unchanged: Update = (state) => state;

export const inOrder =
  (...updates: Update[]): Update =>
  (state) =>
    updates.reduce((current, update) => update(current), state);

export const request =
  (effects: Effect | readonly Effect[]): Update =>
  (state) => ({ ...state, effects: state.effects.concat(effects) });

/** Once the effects that were requested before it are done. */
export const afterwards = (update: Update): Update => request({ kind: 'update', update });

/** A command, as the player would type it. Only a move of cards or a pasted deal comes ready made. */
export const send = (command: string | Command): Update => request({ kind: 'send', command });

export const close: Update = ({ overlay, ...state }) => overlay?.screen.onClose?.(state) ?? state;

export const closeAndSend = (command: string): Update => inOrder(close, send(command));

export const open =
  <Props extends object>(screen: Screen<Props>, props: Props): Update =>
  (state) => ({ ...close(state), overlay: { screen, props, since: state.now } });

/** Gives a screen new props, if it is open. */
export const setProps =
  <Props extends object>(screen: Screen<Props>, props: Props): Update =>
  (state) =>
    state.overlay?.screen === screen ? { ...state, overlay: { ...state.overlay, props } } : state;

export const editCommandLine =
  (edit: (line: Line) => Line): Update =>
  (state) => ({ ...state, commandLine: edit(state.commandLine) });
