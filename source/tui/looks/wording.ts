import { KEY_ACTIONS } from '../../app/commands.js';
import { itemAt } from '../../basics/lists.js';
import { entryOf } from '../../basics/memo.js';
import { worded, type Wording } from '../../basics/phrases.js';
import { capitalised, listed, printable } from '../../basics/text.js';
import type { GameEvent } from '../../engine/events.js';
import type { Choices } from '../../engine/option.js';
import { SUIT_PILES } from '../../engine/pile.js';
import type { Position } from '../../engine/position.js';
import { hasPileKeys, keyMap } from '../../features/settings/bindings.js';
import type { KeyAction } from '../../features/settings/key-actions.js';
import { narrate, respellCards } from '../../match/narration.js';
import type { Session } from '../../session/session.js';
import { cardName, type Glyphs } from './glyphs.js';
import type { Look } from './look.js';

export const withSuitSymbols = (text: string, glyphs: Glyphs): string =>
  respellCards(text, (card) => cardName(card, glyphs));

/** "Fifteen", for "Fifteen Puzzle, queues". */
export const shortTitle = (title: string): string => itemAt(title.split(/[ ,]/), 0);

/** As `narrate`, for a narrow column: "3H up, turning KH". */
export function narrateBriefly(events: readonly GameEvent[], position: Position): string {
  const [first] = events;
  const wentUp = events.filter(({ kind }) => kind === 'went-up');
  const own = events.filter(({ kind }) => kind !== 'went-up' && kind !== 'turned');
  const turned = events.flatMap((event) => (event.kind === 'turned' ? [`${event.card}`] : []));
  const goesUp = first?.kind === 'moved' && itemAt(position.piles, first.to).address === SUIT_PILES;
  return [
    goesUp ? `${first.cards[0]} up` : narrate(own, position),
    turned.length > 0 ? `, turning ${listed(turned, 'and')}` : '',
    narrate(wentUp, position),
  ].join('');
}

const keyMaps = new WeakMap<Choices, ReadonlyMap<string, KeyAction>>();

export const keysInForce = (settings: Choices): ReadonlyMap<string, KeyAction> =>
  entryOf(keyMaps, settings, () => keyMap(settings, KEY_ACTIONS));

/** For a sentence on the screen: `[u]` or `Tab` for a command that has a key, and else `"back"` or `":back"`. */
export function commandOnScreen(line: string, settings: Choices): string {
  const [key] = [...keysInForce(settings)].find(([, { command }]) => command === line) ?? [];
  return key === undefined ? asTyped(line, settings) : keyInSentence(key);
}

/** Where letters are keys, a command starts with a colon. */
const asTyped = (line: string, settings: Choices): string => `"${hasPileKeys(settings) ? ':' : ''}${line}"`;

/** "Tab" or "Ctrl-Y". One character is bracketed, or a comma would be lost among the words. */
const keyInSentence = (key: string): string =>
  [...key].length === 1 ? `[${printable(key)}]` : key.split('-').map(capitalised).join('-');

export const screenWording = (settings: Choices, glyphs: Glyphs): Wording => ({
  isScreen: true,
  toGive: (line) => commandOnScreen(line, settings),
  toType: (line) => asTyped(line, settings),
  prose: (text) => withSuitSymbols(text, glyphs),
});

/** For a sentence that does not come in a reply, which the store has worded already. */
export const onScreen = (
  text: string,
  { session, look }: { readonly session: Pick<Session, 'settings'>; readonly look: Pick<Look, 'glyphs'> },
): string => worded(text, screenWording(session.settings, look.glyphs));
