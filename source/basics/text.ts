import { distance } from 'fastest-levenshtein';
import { cheapest } from './lists.js';

/** Control characters, the marks that reorder or break a line, and the fences of `phrases.ts`. */
// eslint-disable-next-line no-control-regex -- a named class would load Unicode's tables at every start
const UNPRINTABLE = /[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufdd0-\ufdef]/gu;
const LONGEST_QUOTE = 40;

/** Makes any text safe for a terminal: an escape sequence is shown, not obeyed. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x20 ? `^${String.fromCharCode(code + 0x40)}` : `<U+${hex(code)}>`;
  });
}

const hex = (code: number): string => code.toString(16).toUpperCase().padStart(4, '0');

export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/);

/** Without what editors and pasting add unseen: a BOM, zero-width spaces, a DOS end of file, Ctrl-Space. */
export const withoutInvisibles = (text: string): string =>
  text
    .replace(/[\u200b\ufeff]/g, '')
    .replaceAll('\x1a', '')
    .replaceAll('\0', '');

/** The player's own words, cut short, for a message. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return `"${printable(shown)}"`;
}

export const counted = (count: number, noun: string): string =>
  `${count} ${count === 1 ? noun : `${noun.replace(/(?<![aeiou])y$/, 'ie')}s`}`;

const NUMBER_WORDS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Small numbers are spelled out, so that none is taken for a pile's. */
export const inWords = (count: number): string => NUMBER_WORDS[count] ?? String(count);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b or c" */
export function listed(items: readonly string[], conjunction: 'and' | 'or'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** The word that was probably meant, if one is near enough. */
function nearestWord(typed: string, words: readonly string[]): string | undefined {
  const letters = (word: string): string => [...word].sort().join('');
  const slips = (word: string): number => (letters(word) === letters(typed) ? 0.5 : distance(typed, word));
  const nearest = cheapest(words, slips);
  if (nearest !== undefined && slips(nearest) <= (typed.length > 4 ? 2 : 1)) return nearest;
  return typed.length > 1 ? words.find((word) => word.startsWith(typed)) : undefined;
}

/** A sentence to add to a refusal, or nothing. */
export function didYouMean(typed: string, words: readonly string[], show = quote): string {
  const nearest = nearestWord(typed, words);
  return nearest === undefined ? '' : ` Did you mean ${show(nearest)}?`;
}

/** Rows as aligned columns. */
export function tabulate(rows: ReadonlyArray<readonly string[]>): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach(({ length }, column) => (widths[column] = Math.max(widths[column] ?? 0, length)));
  }
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

/** "4:07", or "1:04:07". */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? String(minutes) : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${lead}:${twoDigits(seconds)}`;
}

/** A short name for a text: two different texts all but never share one. It is no defence against forgery. */
export function fingerprint(text: string): string {
  const lane = (multiplier: number): string => {
    let hash = text.length;
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ text.charCodeAt(index), multiplier);
    }
    return (hash >>> 0).toString(36).padStart(7, '0');
  };
  return lane(0x9e3779b1) + lane(0x85ebca6b);
}

/** "once", "twice", "three times" */
export const inTimes = (count: number): string => ['once', 'twice'][count - 1] ?? `${inWords(count)} times`;
