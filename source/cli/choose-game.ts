import { itemAt } from '../basics/lists.js';
import { allowed, andThen, mapResult, ok, refuse, type Result, within } from '../basics/result.js';
import { printable } from '../basics/text.js';
import type { GameKind } from '../engine/game.js';
import { parseWholeNumber, refuseValue } from '../engine/option.js';
import type { Context } from '../engine/settings.js';
import { DealFile } from '../features/files/deal-file.js';
import { DEALS_LIMIT } from '../basics/limits.js';
import type { UnplayedWithNotes, UnplayedMatch } from '../match/match.js';
import { namedDeal } from '../features/deals/deal-names.js';
import type { Files } from '../services/platform.js';
import { readNamedFile } from '../features/files/player-files.js';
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

/** The file of `--layout`. */
export const openDealFile = (
  files: Files,
  path: string,
  args: Arguments,
  context: Context,
): Result<DealFile> =>
  readNamedFile(files, { path, limit: DEALS_LIMIT, mayWait: true }, (text) =>
    ok(new DealFile(text, context, { flags: args.choices, kind: args.kind })),
  );

/** Its only deal, or that of `--pick`. */
export function pickDeal(
  file: DealFile,
  path: string,
  args: Arguments,
  games: readonly GameKind[],
): Result<UnplayedWithNotes> {
  const { pick } = args.flags;
  const place = pick === undefined ? undefined : parseWholeNumber(pick, 1, Number.MAX_SAFE_INTEGER);
  if (pick !== undefined && place === undefined) return refuseValue('--pick', 'a number from 1 up', pick);
  return andThen(within(`Cannot open ${printable(path)}`, file.pick(place)), (dealt) =>
    mapResult(checkRuleFlags(dealt.unplayed.game.kind, args, games), () => dealt),
  );
}

/** The deal of `--deal`. */
export function dealOfFlag(text: string, args: Arguments, context: Context): Result<UnplayedMatch> {
  const { games } = context;
  const unplayed = within(
    '--deal',
    namedDeal(text, context, itemAt(games, 0), { flags: args.choices, kind: args.kind }),
  );
  return andThen(unplayed, (found) => mapResult(checkRuleFlags(found.game.kind, args, games), () => found));
}
