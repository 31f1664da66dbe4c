import { itemAt } from '../../basics/lists.js';
import { andThen, mapResult, ok, refuse, within, type Result } from '../../basics/result.js';
import { printable } from '../../basics/text.js';
import { parseDealNumber } from '../../cards/deal-number.js';
import type { GameKind } from '../../engine/game.js';
import type { Choices } from '../../engine/option.js';
import { newMatch, numberedDeal, type Match } from '../../session/match.js';
import type { Services } from '../effects.js';
import type { Dealt } from '../solving/dealer.js';
import { loadGame } from '../storage/player-files.js';
import type { Arguments } from './arguments.js';
import { checkNamedGame, checkRuleFlags, openLayout, ruleFlags } from './choose-game.js';
import { DEAL_SOURCES } from './flags.js';

export type Opening = { readonly match: Match; readonly warning?: string };

/** Whether the arguments pick a deal or rules, so that no unfinished game will do. */
export const picksGame = (args: Arguments, games: readonly GameKind[]): boolean =>
  DEAL_SOURCES.some((name) => name in args.flags) || ruleFlags(args, games).length > 0;

/** The game that the arguments ask for. `remembered` are the settings without the flags. */
export async function openGame(
  args: Arguments,
  games: readonly GameKind[],
  remembered: Choices,
  services: Services,
): Promise<Result<Opening>> {
  const { load } = args.flags;
  if (load !== undefined) return mapResult(openSaved(load, args, games, services), (match) => ({ match }));
  const dealt = await setUp(args, games, remembered, services);
  return mapResult(dealt, ({ setup, warning }) => ({
    match: newMatch(services.platform.newId(), setup),
    warning,
  }));
}

function openSaved(
  path: string,
  args: Arguments,
  games: readonly GameKind[],
  { platform }: Services,
): Result<Match> {
  const [rule] = ruleFlags(args, games);
  if (rule) return refuse(`--${rule} cannot be used with --load: a saved game keeps its own rules.`);
  return andThen(loadGame(platform.files, path, games, { mayWait: true }), (match) => {
    const checked = within(`Cannot open ${printable(path)}`, checkNamedGame(match.game.kind, args));
    return mapResult(checked, () => match);
  });
}

async function setUp(
  args: Arguments,
  games: readonly GameKind[],
  remembered: Choices,
  { platform, dealer }: Services,
): Promise<Result<Dealt>> {
  const { deal, daily, layout } = args.flags;
  if (layout !== undefined) {
    return mapResult(openLayout(platform.files, layout, args, remembered, games), (setup) => ({ setup }));
  }
  const kind = args.kind ?? itemAt(games, 0);
  const checked = checkRuleFlags(kind, args, games);
  if (!checked.ok) return checked;
  const settings = { ...remembered, ...args.choices };
  const game = kind.withRules(settings);
  if (deal !== undefined) {
    return mapResult(within('--deal', parseDealNumber(deal)), (number) => ({
      setup: numberedDeal(game, number),
    }));
  }
  return ok(await dealer.deal(game, daily ? 'daily' : undefined, settings, new AbortController().signal));
}
