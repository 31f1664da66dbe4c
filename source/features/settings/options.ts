import { tabulate } from '../../basics/text.js';
import type { GameKind } from '../../engine/game.js';
import { type Level, LEVELS } from '../../engine/level.js';
import { type Choices, chosen, isOn, oneOf, onOrOff, type Option } from '../../engine/option.js';
import { type Context, ruleKey, ruleSettings } from '../../engine/settings.js';
import type { Match } from '../../match/match.js';
import { NOTATION } from '../../notation/move-text.js';

export const THEME_NAMES = ['felt', 'terminal', 'four-colour', 'mono'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export const WINNABLE = onOrOff(
  'winnable',
  'deal only games that are proven winnable',
  'random deals need not be winnable',
);
export const LEVEL: Option = {
  ...oneOf('level', 'how hard a random deal is', ['any', ...LEVELS]),
  asFlag: { usage: 'NAME', summary: `of random deals: any, ${LEVELS.join(', ')}` },
};
export const PEEK = 'peek';
export const HINTS = oneOf('hints', 'whom ! asks: the coach, or the solver', ['coach', PEEK]);
export const ODDS = onOrOff('odds', 'keep the chance of winning in the header');
export const KEYS = oneOf('keys', 'whether letters type, or play as keys', ['typing', 'quick', 'vim']);
export const PREFER = oneOf('prefer', 'where a card goes first on Enter', ['suit', 'table']);
export const CLOCK = onOrOff('clock', 'show the time played', 'hide the time played');
export const ANIMATION = onOrOff('animation', 'let the cards glide', 'cards jump instead of gliding');
export const SPOKEN = onOrOff('spoken', 'line mode in words, for screen readers');
export const THEME: Option = {
  ...oneOf('theme', 'the colours of the table', THEME_NAMES),
  asFlag: { usage: 'NAME', summary: THEME_NAMES.join(', ') },
};
export const ASCII = onOrOff('ascii', 'draw with ASCII characters only');
export const MOUSE = onOrOff('mouse', 'play with the mouse too', 'leave the mouse to the terminal');
export const PLAY = 'play';
export const CLICK = oneOf('click', 'whether a click picks a card up, or plays it', ['pick', PLAY]);
export const PLAIN = onOrOff('plain', 'line mode, even on a terminal');

/** The options that are not rules of a game. */
export const GENERAL_OPTIONS = [
  LEVEL,
  WINNABLE,
  HINTS,
  ODDS,
  KEYS,
  PREFER,
  NOTATION,
  THEME,
  ANIMATION,
  CLOCK,
  ASCII,
  MOUSE,
  CLICK,
  PLAIN,
  SPOKEN,
];

/** They choose the front end. */
export const START_OPTIONS = [PLAIN, SPOKEN];

/** As flags name them. Of two rules with one name, the earlier game's stands for both. */
export function allOptions(games: readonly GameKind[]): Option[] {
  const rules = games.flatMap(({ options }) => options);
  return [
    ...rules.filter((rule) => rules.find(({ name }) => name === rule.name) === rule),
    ...GENERAL_OPTIONS,
  ];
}

export const levelIn = (settings: Choices): Level | undefined =>
  LEVELS.find((level) => level === settings[LEVEL.name]);

export const describeSettings = (options: readonly Option[], settings: Choices): string[] =>
  tabulate(options.map((option) => [option.name, chosen(settings, option), option.summary]));

export const wantsLines = (settings: Choices): boolean =>
  START_OPTIONS.some((option) => isOn(settings, option));

/** Every setting, under the name that `set` takes. A bare rule is the game in play's, or else the first game's that has it. */
export function settingsIn({ games, match }: Context & { readonly match: Match }): Option[] {
  const ownerOf = (name: string): GameKind | undefined =>
    [match.game.kind, ...games].find(({ options }) => options.some((option) => option.name === name));
  const rules = games.flatMap((kind) =>
    ruleSettings(kind).map((option) =>
      ownerOf(option.name) === kind ? option : { ...option, name: ruleKey(kind, option.name) },
    ),
  );
  return [...rules, ...GENERAL_OPTIONS];
}

/** Every setting, under the name that it is stored by. */
export const storedSettings = (games: readonly GameKind[]): Option[] => [
  ...games.flatMap((kind) => kind.options.map((option) => ({ ...option, name: ruleKey(kind, option.name) }))),
  ...GENERAL_OPTIONS,
];
