import { toType } from '../basics/phrases.js';
import { ok, refuse, type Result } from '../basics/result.js';
import { parseWholeNumber, refuseValue } from '../engine/option.js';
import { type Argument, atMost, type Typed } from './command.js';
import { parsePath } from './file-names.js';
import { wordsOf } from './words.js';

/* Arguments that many commands take. */

/** How many times; once if it is left out. */
export const times = (most = Infinity): Argument<number> => ({
  usage: '[N]',
  parse(typed) {
    const { words, command } = typed;
    const count = parseWholeNumber(words[0] ?? '1', 1, most);
    const range = most === Infinity ? 'from 1 up' : `from 1 to ${most}`;
    return count ? atMost(1, typed, count) : refuseValue(command.name, `a number ${range}`, words.join(' '));
  },
});

export const optional = <A>(argument: Argument<A>): Argument<A | undefined> => ({
  ...argument,
  usage: `[${argument.usage}]`,
  parse: (typed) => (wordsWithNumberSign(typed).length === 0 ? ok(undefined) : argument.parse(typed)),
});

/** People write a deal's or a game's number as "#617", which is then no comment. */
export function wordsWithNumberSign({ text, words }: Typed): readonly string[] {
  const [, before, after] = /^((?:[a-z]+\s+)*)#((?:ms)?\d.*)/is.exec(text) ?? [];
  return after === undefined
    ? words
    : [...wordsOf(before ?? ''), ...`#${wordsOf(after).join(' ')}`.split(' ')];
}

/** "12", "#12" or "from move 12". `wanted` says what it is the number of. */
export function parseNumberOf(name: string, wanted: string, words: readonly string[]): Result<number> {
  const text = words.filter((word) => !['from', 'move', 'game'].includes(word)).join(' ');
  const number = parseWholeNumber(text.replace(/^#/, ''), 1, Number.MAX_SAFE_INTEGER);
  if (number) return ok(number);
  return text === '' ? refuse(`${name} takes ${wanted}.`) : refuseValue(name, wanted, text);
}

export const numberOf = (wanted: string): Argument<number> => ({
  usage: 'N',
  parse: (typed) => parseNumberOf(typed.command.name, wanted, wordsWithNumberSign(typed)),
});

export const FILE: Argument<string> = {
  usage: 'FILE',
  parse({ text, command }) {
    const path = parsePath(text);
    return path === '' ? refuse(`Name a file: ${toType(command.usage)}.`) : ok(path);
  },
};
