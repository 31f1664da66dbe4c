import type { Services } from '../app/commands.js';
import { DEALS_LIMIT } from '../basics/limits.js';
import { itemAt } from '../basics/lists.js';
import { allowed, andThen, mapResult, ok, refuse, type Result, within } from '../basics/result.js';
import { printable } from '../basics/text.js';
import type { GameKind } from '../engine/game.js';
import { parseWholeNumber, refuseValue } from '../engine/option.js';
import { type Context, gameUnder } from '../engine/settings.js';
import { namedDeal } from '../features/deals/deal-names.js';
import type { DealSearch } from '../features/deals/dealer.js';
import { DealFile } from '../features/files/deal-file.js';
import { loadGame, readNamedFile } from '../features/files/player-files.js';
import { levelIn } from '../features/settings/options.js';
import type { Match, MatchWithNotes, Unplayed } from '../match/match.js';
import { checkNamedGame } from '../notation/files/read-deal.js';
import type { Files, Platform } from '../services/platform.js';
import type { Arguments } from './arguments.js';
import { DEAL_SOURCES } from './flags.js';

const hasOption = (kind: GameKind, name: string): boolean =>
  kind.options.some((option) => option.name === name);

/** The names of the flags given that are rules of some game. */
export const ruleFlags = ({ choices, games }: Arguments): string[] =>
  Object.keys(choices).filter((name) => games.some((kind) => hasOption(kind, name)));

function checkRuleFlags(kind: GameKind, args: Arguments): Result<undefined> {
  const foreign = ruleFlags(args).find((name) => !hasOption(kind, name));
  const owner = args.games.find((each) => foreign !== undefined && hasOption(each, foreign));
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
export function pickDeal(file: DealFile, path: string, args: Arguments): Result<Unplayed> {
  const { pick } = args.flags;
  const place = pick === undefined ? undefined : parseWholeNumber(pick, 1, Number.MAX_SAFE_INTEGER);
  if (pick !== undefined && place === undefined) return refuseValue('--pick', 'a number from 1 up', pick);
  return fitsFlags(within(`Cannot open ${printable(path)}`, file.pick(place)), args);
}

/** The deal of `--deal`. */
export function dealOfFlag(text: string, args: Arguments, context: Context): Result<Unplayed> {
  const named = namedDeal(text, context, itemAt(args.games, 0), { flags: args.choices, kind: args.kind });
  return fitsFlags(within('--deal', named), args);
}

export const fitsFlags = (dealt: Result<Unplayed>, args: Arguments): Result<Unplayed> =>
  andThen(dealt, ({ game }) => andThen(checkRuleFlags(game.kind, args), () => dealt));

/** Whether the arguments pick a deal or rules, so that no unfinished game will do. */
export const picksGame = (args: Arguments): boolean =>
  DEAL_SOURCES.some((name) => name in args.flags) || ruleFlags(args).length > 0;

/** An unfinished game will not do if the arguments ask for another level. */
export const fitsLevel = ({ choices }: Arguments, { level }: Match): boolean =>
  (levelIn(choices) ?? level) === level;

/** The game that the arguments ask for. */
export async function firstMatch(
  args: Arguments,
  context: Context,
  { platform, dealer }: Pick<Services, 'platform' | 'dealer'>,
  search: DealSearch,
): Promise<Result<MatchWithNotes>> {
  const { games, settings } = context;
  const { load, layout, deal, daily } = args.flags;
  if (load !== undefined) return openSaved(load, args, context, platform);
  if (layout !== undefined) {
    const picked = andThen(openDealFile(platform.files, layout, args, context), (file) =>
      pickDeal(file, layout, args),
    );
    return mapResult(picked, (dealt) => dealer.open(dealt));
  }
  if (deal !== undefined) {
    return mapResult(dealOfFlag(deal, args, context), (unplayed) => dealer.open(unplayed));
  }
  const kind = args.kind ?? itemAt(games, 0);
  const checked = checkRuleFlags(kind, args);
  if (!checked.ok) return checked;
  const game = gameUnder(kind, settings);
  return ok(await (daily ? dealer.daily(game, dealer.today, search) : dealer.find(game, settings, search)));
}

function openSaved(
  path: string,
  args: Arguments,
  context: Context,
  platform: Platform,
): Result<MatchWithNotes> {
  const [rule] = ruleFlags(args);
  if (rule) return refuse(`--${rule} cannot be used with --load: a saved game keeps its own rules.`);
  return andThen(loadGame(platform, path, context, { mayWait: true }), (opened) => {
    const checked = checkNamedGame(opened.match.game.kind, args.kind);
    return mapResult(within(`Cannot open ${printable(path)}`, checked), () => opened);
  });
}
