import { groupedBy, upTo } from '../../basics/lists.js';
import { capitalised, printable } from '../../basics/text.js';
import type { Glyphs } from '../looks/glyphs.js';
import type { Binding, Update } from './state.js';
import { close } from './updates.js';

/** Stands for every key that a screen does not bind. */
export const ANY_KEY = 'any';

export const ARROWS = ['left', 'right', 'up', 'down'];

export const closing = (...keys: string[]): Binding => ({
  keys: ['escape', ...keys],
  offer: ['close', 1],
  run: close,
});

/** Two keys that go opposite ways. */
export const bothWays = (
  [back, on]: readonly [string, string],
  step: (steps: 1 | -1) => Update,
  offer?: Binding['offer'],
): Binding[] => [
  { keys: [back], offer, run: (state) => step(-1)(state) },
  { keys: [on], offer, run: (state) => step(1)(state) },
];

function keyLabel(key: string, glyphs: Glyphs): string {
  if (key === ANY_KEY) return 'Any key';
  if (key.length === 1 || !/^[a-z\d-]+$/.test(key)) return printable(key);
  const words = key === 'escape' ? ['esc'] : key.split('-');
  return glyphs.arrows[ARROWS.indexOf(key)] ?? words.map(capitalised).join('-');
}

/** "←→", "h l", "1-7". */
export function keysLabel(keys: readonly string[], glyphs: Glyphs): string {
  const labels = keys.map((key) => keyLabel(key, glyphs));
  if (labels.every((label) => glyphs.arrows.includes(label)) && labels.length > 1) {
    return labels.length === 4 ? glyphs.allArrows : labels.join(labels[0]?.length === 1 ? '' : '/');
  }
  if (labels.length === 4 && labels.join('').length === 4 && !/\d/.test(labels.join(''))) {
    return labels.sort().join('');
  }
  return labels.join(' ').replace(/\b1(?: \d)+ (\d)\b/, '1-$1');
}

/** Bindings with the same words are told as one, and those with none are left out. */
export const groupedByWords = (
  bindings: readonly Binding[],
  wordsOf: (binding: Binding) => string | undefined,
): Array<[string, Binding[]]> =>
  [...groupedBy(bindings, wordsOf)].flatMap(([words, group]) => (words ? [[words, group]] : []));

/** A row for everything that has a word of help: all its keys, and those words. */
export const helpRows = (bindings: readonly Binding[], glyphs: Glyphs): string[][] =>
  groupedByWords(bindings, ({ help }) => help).map(([help, group]) => {
    const ranks = upTo(Math.max(...group.map(({ keys }) => keys.length)));
    const keysOfRank = ranks.map((rank) => group.flatMap(({ keys }) => keys[rank] ?? []));
    return [keysOfRank.map((keys) => keysLabel(keys, glyphs)).join(', '), help];
  });
