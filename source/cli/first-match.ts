import type { Services } from '../app/commands.js';
import { itemAt } from '../basics/lists.js';
import { andThen, mapResult, ok, refuse, type Result, within } from '../basics/result.js';
import { printable } from '../basics/text.js';
import type { GameKind } from '../engine/game.js';
import { type Context, gameUnder } from '../engine/settings.js';
import type { DealSearch } from '../features/deals/dealer.js';
import { loadGame } from '../features/files/player-files.js';
import { levelIn } from '../features/settings/options.js';
import type { Match, MatchWithNotes } from '../match/match.js';
import { checkNamedGame } from '../notation/files/read-deal.js';
import type { Platform } from '../services/platform.js';
import type { Arguments } from './arguments.js';
import { checkRuleFlags, dealOfFlag, openDealFile, pickDeal, ruleFlags } from './choose-game.js';
import { DEAL_SOURCES } from './flags.js';

/** Whether the arguments pick a deal or rules, so that no unfinished game will do. */
export const picksGame = (args: Arguments, games: readonly GameKind[]): boolean =>
  DEAL_SOURCES.some((name) => name in args.flags) || ruleFlags(args, games).length > 0;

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
      pickDeal(file, layout, args, games),
    );
    return mapResult(picked, (dealt) => dealer.open(dealt));
  }
  if (deal !== undefined) {
    return mapResult(dealOfFlag(deal, args, context), (unplayed) => dealer.open({ unplayed }));
  }
  const kind = args.kind ?? itemAt(games, 0);
  const checked = checkRuleFlags(kind, args, games);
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
  const [rule] = ruleFlags(args, context.games);
  if (rule) return refuse(`--${rule} cannot be used with --load: a saved game keeps its own rules.`);
  return andThen(loadGame(platform, path, context, { mayWait: true }), (opened) => {
    const checked = checkNamedGame(opened.match.game.kind, args.kind);
    return mapResult(within(`Cannot open ${printable(path)}`, checked), () => opened);
  });
}
