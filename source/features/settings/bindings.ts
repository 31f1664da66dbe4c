import { ok, refuse, type Result } from '../../basics/result.js';
import { printable, quote } from '../../basics/text.js';
import { type Choices, chosen } from '../../engine/option.js';
import type { KeyAction } from './key-actions.js';
import { KEYS } from './options.js';

/** A binding is a setting whose name is this and the key. Its value is the action, or empty for none. */
const PREFIX = 'bind ';
const NAMED_KEY =
  /^(?:(?:ctrl|alt)-)?(?:left|right|up|down|home|end|page-up|page-down|delete|backspace|f(?:[1-9]|1[0-2]))$|^(?:space|enter|tab|shift-tab|escape|ctrl-[a-z]|alt-[a-z0-9])$/;
const SPELLINGS = new Map([
  ['esc', 'escape'],
  ['return', 'enter'],
  ['del', 'delete'],
  ['pgup', 'page-up'],
  ['pageup', 'page-up'],
  ['pgdn', 'page-down'],
  ['pagedown', 'page-down'],
  // A terminal sends these as one and the same.
  ['ctrl-i', 'tab'],
  ['ctrl-m', 'enter'],
  ['ctrl-j', 'enter'],
  ['ctrl-h', 'backspace'],
]);
/** It suspends the game for as long as it has no action. */
export const SUSPEND_KEY = 'ctrl-z';
const KEPT_KEYS = new Map([
  ['ctrl-c', 'quits'],
  ['ctrl-l', 'redraws the screen'],
  [':', 'opens the command line'],
]);

export const hasPileKeys = (settings: Choices): boolean => chosen(settings, KEYS) !== KEYS.fallback;

/** The action of each key, as the scheme and the player have it. In `quick` and `vim` the scheme's own keys come first. */
export function keyMap(settings: Choices, actions: readonly KeyAction[]): ReadonlyMap<string, KeyAction> {
  const scheme = chosen(settings, KEYS);
  const map = new Map<string, KeyAction>();
  for (const action of actions) {
    const { keys, quick = [], vim = [] } = action;
    for (const key of [...(scheme === 'vim' ? vim : []), ...(hasPileKeys(settings) ? quick : []), ...keys]) {
      map.set(key, action);
    }
  }
  for (const [name, text] of Object.entries(settings)) {
    const key = name.slice(PREFIX.length);
    if (!name.startsWith(PREFIX) || KEPT_KEYS.has(key)) continue;
    if (text === '') map.delete(key);
    else map.set(key, actionFor(text, actions));
  }
  return map;
}

export const actionFor = (text: string, actions: readonly KeyAction[]): KeyAction =>
  actions.find(({ name, command }) => name === text || command === text) ?? {
    name: text,
    command: text,
    keys: [],
    help: `"${printable(text)}"`,
  };

/** One character stays as it is, so that `U` is not `u`. */
export function parseKey(text: string): Result<string> {
  const word =
    [...text].length === 1
      ? text
      : text
          .toLowerCase()
          .replace(/^(?:\^|c-|ctrl\+|control[-+])/, 'ctrl-')
          .replace(/^(alt|shift)\+/, '$1-');
  const key = SPELLINGS.get(word) ?? word;
  const kept = KEPT_KEYS.get(key);
  if (kept) return refuse(`${quote(text)} always ${kept}, so it cannot be changed.`);
  const isKey = NAMED_KEY.test(key) || ([...key].length === 1 && printable(key) === key);
  return isKey
    ? ok(key)
    : refuse(`${quote(text)} is not a key. Give one character, or a name such as f2, tab or ctrl-n.`);
}

export const settingOfKey = (key: string): string => PREFIX + key;
