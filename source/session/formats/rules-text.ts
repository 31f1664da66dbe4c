import { refuse, type Result } from '../../basics/result.js';
import { quote } from '../../basics/text.js';
import type { Game, GameKind } from '../../engine/game.js';
import { asFlag, chosen, OFF, ON, type Choices } from '../../engine/option.js';
import { readChoices } from '../settings.js';

/** As the command line would give them: `klondike --draw 3 --no-autoplay`. */
export const writeRulesText = ({ kind, rules }: Game): string =>
  [kind.name, ...kind.options.map((option) => asFlag(option, chosen(rules, option)))].join(' ');

/** The dashes and the game's name may be left out: `draw 3, autoplay`. */
export function readRulesText(text: string, kind: GameKind): Result<Choices> {
  const words = text.toLowerCase().match(/[^\s,;="']+/g) ?? [];
  const choices: Record<string, string> = {};
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (word === kind.name) continue;
    const [, negation, name = ''] = /^-*(no-)?(.*)$/s.exec(word) ?? [];
    const option = kind.options.find((each) => each.name === name);
    if (!option) return refuse(`${quote(word)} is not a rule of ${kind.name}.`);
    const hasValue = option.usage !== undefined || option.parse(words[0] ?? '').ok;
    choices[name] = hasValue ? (words.shift() ?? '') : negation ? OFF : ON;
  }
  return readChoices(kind.options, choices);
}
