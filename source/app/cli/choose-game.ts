import { allowed, andThen, mapResult, refuse, type Result } from '../../basics/result.js';
import type { GameKind } from '../../engine/game.js';
import type { Choices } from '../../engine/option.js';
import { identifyLayout, setUpLayout } from '../../session/formats/layout-file.js';
import { LAYOUT_LIMIT } from '../../session/limits.js';
import type { Setup } from '../../session/match.js';
import type { Files } from '../platform.js';
import { readNamedFile } from '../storage/player-files.js';
import type { Arguments } from './arguments.js';

const hasOption = (kind: GameKind, name: string): boolean =>
  kind.options.some((option) => option.name === name);

/** The names of the flags given that are rules of some game. */
export const ruleFlags = ({ choices }: Arguments, games: readonly GameKind[]): string[] =>
  Object.keys(choices).filter((name) => games.some((kind) => hasOption(kind, name)));

export function checkRuleFlags(
  kind: GameKind,
  args: Arguments,
  games: readonly GameKind[],
): Result<undefined> {
  const foreign = ruleFlags(args, games).find((name) => !hasOption(kind, name));
  const owner = games.find((each) => foreign !== undefined && hasOption(each, foreign));
  return owner
    ? refuse(`--${foreign} is a rule of "solitaire ${owner.name}", not of ${kind.name}.`)
    : allowed;
}

/** A file decides the game, but must not contradict one that was named. */
export const checkNamedGame = (found: GameKind, { kind }: Arguments): Result<undefined> =>
  kind && kind !== found ? refuse(`it holds a game of ${found.name}, not of ${kind.name}.`) : allowed;

export function openLayout(
  files: Files,
  path: string,
  args: Arguments,
  settings: Choices,
  games: readonly GameKind[],
): Result<Setup> {
  const setup = readNamedFile(files, { path, limit: LAYOUT_LIMIT, mayWait: true }, (text) =>
    andThen(identifyLayout(text, games), ({ kind, layout }) => {
      const read = setUpLayout(kind, layout, settings, args.choices);
      // A file that fits neither game is better explained by the one that the player named.
      if (!read.ok && args.kind && layout.labelled.size === 0) {
        return setUpLayout(args.kind, layout, settings, args.choices);
      }
      return andThen(checkNamedGame(kind, args), () => read);
    }),
  );
  return andThen(setup, (opened) => mapResult(checkRuleFlags(opened.game.kind, args, games), () => opened));
}
