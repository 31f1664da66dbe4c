import { upTo } from '../basics/lists.js';
import { ok, refuse, type Result } from '../basics/result.js';
import { inWords, quote } from '../basics/text.js';
import type { Game, GameKind } from '../engine/game.js';
import { asFlag, chosen, OFF, ON, type Choices, type Option } from '../engine/option.js';

/** As the command line would give them: `klondike --draw 3 --no-autoplay`. */
export const writeRulesText = ({ kind, rules }: Game): string =>
  [kind.name, ...kind.options.map((option) => asFlag(option, chosen(rules, option)))].join(' ');

const NUMBERS = new Map(upTo(8).map((index) => [inWords(index + 1), `${index + 1}`]));

export function ruleWords(text: string): string[] {
  const spaced = text.toLowerCase().replace(/(?<=[a-z])-?(?=\d)/g, ' ');
  return (spaced.match(/[^\s,;:=."'()]+/g) ?? []).map((word) => NUMBERS.get(word) ?? word);
}

/** The dashes and the game's name may be left out, and so may a rule's name where its value tells: `draw 3, Vegas`. */
export function readRulesText(text: string, kind: GameKind): Result<Choices> {
  const all = ruleWords(text);
  const ownNames = all.includes(kind.name) ? [kind.name, ...ruleWords(kind.title)] : [];
  const named = (word = ''): Option | undefined => kind.options.find(({ name }) => name === word);
  // A rule's value may be the game's own name.
  const isValue = (word: string, index: number): boolean =>
    named(all[index - 1]?.replace(/^-+/, ''))?.choices.includes(word) === true;
  const words = all.filter((word, index) => !ownNames.includes(word) || isValue(word, index));
  const choices: Record<string, string> = {};
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [, negation, name = ''] = /^-*(no-)?(.*)$/s.exec(word) ?? [];
    const next = named(words[0]);
    let [option, typed] = [named(name), word];
    if (option) {
      const hasValue = option.usage !== undefined || option.parse(words[0] ?? '').ok;
      typed = hasValue ? (words.shift() ?? '') : negation ? OFF : ON;
    } else if (next?.parse(word).ok) option = named(words.shift());
    else {
      option = kind.options.find(
        ({ usage, choices: values }) => usage && /^\D/.test(typed) && values.includes(typed),
      );
    }
    if (!option) return refuse(`${quote(word)} is not a rule of ${kind.name}.`);
    const value = option.parse(typed);
    if (!value.ok) return value;
    choices[option.name] = value.value;
  }
  return ok(choices);
}
