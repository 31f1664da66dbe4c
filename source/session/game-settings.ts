import type { Game, GameKind } from '../engine/game.js';
import { type Choices, chosen, type Option } from '../engine/option.js';
import type { Session } from './session.js';
import { GENERAL_OPTIONS } from './settings.js';

/* Each game keeps its own rules among the settings, as "klondike.draw", so two games may use one name. */

const keyOf = (kind: GameKind, name: string): string => `${kind.name}.${name}`;

/** A game's options as settings. */
export const ruleSettings = (kind: GameKind): Option[] =>
  kind.options.map((option) => ({ ...option, key: keyOf(kind, option.name) }));

/** The game as the settings have it, but for any rules that win over them. */
export const gameUnder = (kind: GameKind, settings: Choices, rules: Choices = {}): Game =>
  kind.withRules({
    ...Object.fromEntries(ruleSettings(kind).map((option) => [option.name, chosen(settings, option)])),
    ...rules,
  });

/** Every setting, under the name that `set` takes. A bare rule is the game in play's, or else the first game's that has it. */
export function settingsIn({ games, match }: Pick<Session, 'games' | 'match'>): Option[] {
  const ownerOf = (name: string): GameKind | undefined =>
    [match.game.kind, ...games].find(({ options }) => options.some((option) => option.name === name));
  const rules = games.flatMap((kind) =>
    ruleSettings(kind).map((option) =>
      ownerOf(option.name) === kind ? option : { ...option, name: keyOf(kind, option.name) },
    ),
  );
  return [...rules, ...GENERAL_OPTIONS];
}

/** Every setting, under the name that it is stored by. */
export const storedSettings = (games: readonly GameKind[]): Option[] => [
  ...games.flatMap((kind) => kind.options.map((option) => ({ ...option, name: keyOf(kind, option.name) }))),
  ...GENERAL_OPTIONS,
];

/** Bare rules as settings of each of these games that can take them. Other choices stay as they are. */
export function asSettings(choices: Choices, games: readonly GameKind[]): Choices {
  const entries = Object.entries(choices).flatMap(([name, value]) => {
    const owners = games.filter(({ options }) => options.some((option) => option.name === name));
    return owners.length > 0
      ? owners.map((kind) => [keyOf(kind, name), value] as const)
      : [[name, value] as const];
  });
  return Object.fromEntries(entries);
}
