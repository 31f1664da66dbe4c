import { capitalised, printable } from '../../basics/text.js';
import type { Choices } from '../../engine/option.js';
import { hasPileKeys, keyMap } from './bindings.js';
import type { KeyAction } from './key-actions.js';

/** How the player gives commands. A front end without keys, such as line mode, has no `actions`. */
export type Controls = { readonly settings: Choices; readonly actions?: readonly KeyAction[] };

/** A command as the player would give it: by its key, if it has one, and else as it is typed. */
export function nameCommand(line: string, controls: Controls): string {
  const { settings, actions } = controls;
  const [key] = (actions && [...keyMap(settings, actions)].find(([, { command }]) => command === line)) ?? [];
  return key === undefined ? nameTyped(line, controls) : keyInSentence(key);
}

/** Where letters are keys, a command starts with a colon. */
export const nameTyped = (line: string, { settings, actions }: Controls): string =>
  `"${actions && hasPileKeys(settings) ? ':' : ''}${line}"`;

/** "Tab" or "Ctrl-Y". One character is bracketed, or a comma would be lost among the words. */
const keyInSentence = (key: string): string =>
  [...key].length === 1 ? `[${printable(key)}]` : key.split('-').map(capitalised).join('-');
