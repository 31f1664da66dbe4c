import { allowed, andThen, mapResult, refuse, type Result } from '../../basics/result.js';
import type { GameKind } from '../../engine/game.js';
import { readLayoutFile } from '../../session/formats/layout-file.js';
import { LAYOUT_LIMIT } from '../../session/limits.js';
import type { Offer } from '../../session/match.js';
import type { Context } from '../../session/session.js';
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

export function openLayout(files: Files, path: string, args: Arguments, context: Context): Result<Offer> {
  const offer = readNamedFile(files, { path, limit: LAYOUT_LIMIT, mayWait: true }, (text) =>
    readLayoutFile(text, context, { flags: args.choices, kind: args.kind }),
  );
  return andThen(offer, (opened) =>
    mapResult(checkRuleFlags(opened.setup.game.kind, args, context.games), () => opened),
  );
}
