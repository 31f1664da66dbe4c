import { upTo } from '../basics/lists.js';
import { ok, refuse, type Result } from '../basics/result.js';
import { didYouMean, listed, quote } from '../basics/text.js';

/** Something the player chooses. Flags, `set`, the picker and the help are all made from these. */
export type Option = {
  readonly name: string;
  /** Where it stands among the settings, if not under its name. */
  readonly key?: string;
  readonly summary: string;
  /** How the help shows the values, such as "1|3". A switch, which is on or off, has none. */
  readonly usage?: string;
  /** How `--help` shows it, if not as above. A switch that is on by default is shown as its opposite. */
  readonly asFlag?: { readonly usage?: string; readonly summary: string };
  /** The values worth offering; `parse` may take more. */
  readonly choices: readonly string[];
  readonly fallback: string;
  /** The value in its one standard spelling. */
  parse(text: string): Result<string>;
};

/** Option names with values in their standard spelling. */
export type Choices = Readonly<Record<string, string>>;

export const ON = 'on';
export const OFF = 'off';
const SWITCH_WORDS = new Map([
  ...[ON, 'yes', 'true'].map((word) => [word, ON] as const),
  ...[OFF, 'no', 'false'].map((word) => [word, OFF] as const),
]);

export const refuseValue = (name: string, wanted: string, text: string): Result<never> =>
  refuse(`${name} takes ${wanted}, not ${quote(text)}.`);

/** The first choice is the default. */
export function oneOf(name: string, summary: string, choices: readonly [string, ...string[]]): Option {
  const parse = (text: string): Result<string> => {
    const word = text.toLowerCase().replace('color', 'colour');
    return choices.includes(word) ? ok(word) : refuseValue(name, listed(choices, 'or'), text);
  };
  return { name, summary, usage: choices.join('|'), choices, fallback: choices[0], parse };
}

/** With `whenOff`, which says what turning it off does, it is on by default. */
export function onOrOff(name: string, summary: string, whenOff?: string): Option {
  const parse = (text: string): Result<string> => {
    const value = SWITCH_WORDS.get(text.toLowerCase());
    return value === undefined ? refuseValue(name, `${ON} or ${OFF}`, text) : ok(value);
  };
  const flag = whenOff === undefined ? undefined : { summary: whenOff };
  return { name, summary, asFlag: flag, choices: [OFF, ON], fallback: flag ? ON : OFF, parse };
}

export function parseWholeNumber(text: string, low: number, high: number): number | undefined {
  const number = /^\d+$/.test(text) ? Number(text) : NaN;
  return number >= low && number <= high ? number : undefined;
}

export const chosen = (choices: Choices, option: Option): string =>
  choices[option.key ?? option.name] ?? option.fallback;

/** The flag that would make this choice. */
export function asFlag(option: Option, value: string): string {
  if (option.usage !== undefined) return `--${option.name} ${value}`;
  return value === ON ? `--${option.name}` : `--no-${option.name}`;
}

export function wholeNumber(
  name: string,
  summary: string,
  [low, high]: readonly [number, number],
  usual: number,
): Option {
  const parse = (text: string): Result<string> => {
    const number = parseWholeNumber(text, low, high);
    return number === undefined
      ? refuseValue(name, `a number from ${low} to ${high}`, text)
      : ok(String(number));
  };
  const choices = upTo(high - low + 1).map((index) => String(low + index));
  return { name, summary, usage: 'N', choices, fallback: String(usual), parse };
}

export const isOn = (settings: Choices, option: Option): boolean => chosen(settings, option) === ON;

export function findOption(options: readonly Option[], name: string): Result<Option> {
  const option = options.find((each) => each.name === name || each.key === name);
  const names = options.map((each) => each.name);
  return option ? ok(option) : refuse(`There is no setting ${quote(name)}.${didYouMean(name, names)}`);
}

/** Checks choices that come from outside, and gives them their standard spelling. */
export function readChoices(options: readonly Option[], raw: Choices): Result<Choices> {
  const choices: Record<string, string> = {};
  for (const [name, text] of Object.entries(raw)) {
    const option = findOption(options, name);
    const value = option.ok ? option.value.parse(text) : option;
    if (!value.ok) return value;
    choices[name] = value.value;
  }
  return ok(choices);
}

/** A game's rules in their standard spelling. */
export const asChoices = (rules: Readonly<Record<string, string | number | boolean>>): Choices =>
  Object.fromEntries(
    Object.entries(rules).map(([name, value]) => [
      name,
      value === true ? ON : value === false ? OFF : `${value}`,
    ]),
  );
