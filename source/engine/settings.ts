import { mapResult, refuse, type Result } from '../basics/result.js';
import { didYouMean, listed, quote } from '../basics/text.js';
import type { Game, GameKind } from './game.js';
import { type Choices, chosen, type Option, readChoices } from './option.js';

/** What a run is given before it has a game. */
export type Context = { readonly games: readonly GameKind[]; readonly settings: Choices };

/* Each game keeps its own rules among the settings, as "klondike.draw", so two games may use one name. */

export const ruleKey = (kind: GameKind, name: string): string => `${kind.name}.${name}`;

/** A game's options as settings. */
export const ruleSettings = (kind: GameKind): Option[] =>
  kind.options.map((option) => ({ ...option, key: ruleKey(kind, option.name) }));

/** The game as the settings have it, but for any rules that win over them. */
export const gameUnder = (kind: GameKind, settings: Choices, rules: Choices = {}): Game =>
  kind.withRules({
    ...Object.fromEntries(ruleSettings(kind).map((option) => [option.name, chosen(settings, option)])),
    ...rules,
  });

/** Bare rules as settings of each of these games that can take them. Other choices stay as they are. */
export function asSettings(choices: Choices, games: readonly GameKind[]): Choices {
  const entries = Object.entries(choices).flatMap(([name, value]) => {
    const owners = games.filter(({ options }) => options.some((option) => option.name === name));
    return owners.length > 0
      ? owners.map((kind) => [ruleKey(kind, name), value] as const)
      : [[name, value] as const];
  });
  return Object.fromEntries(entries);
}

export function findGame(name: string, rules: Choices, games: readonly GameKind[]): Result<Game> {
  const kind = games.find((each) => each.name === name);
  return kind
    ? mapResult(readChoices(kind.options, rules), (choices) => kind.withRules(choices))
    : unknownGame(name, games);
}

export function unknownGame(word: string, games: readonly GameKind[]): Result<never> {
  const names = games.map(({ name }) => name);
  return refuse(
    `There is no game ${quote(word)}.${didYouMean(word, names) || ` Try ${listed(names, 'or')}.`}`,
  );
}

/** What the arguments of a run say about a deal. Flags win over its own rules, and those over settings. */
export type DealFlags = { readonly flags?: Choices; readonly kind?: GameKind };
