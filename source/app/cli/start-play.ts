import { itemAt } from '../../basics/lists.js';
import { andThen, mapResult, ok, refuse, within, type Result } from '../../basics/result.js';
import { printable } from '../../basics/text.js';
import { parseDealNumber } from '../../cards/deal-number.js';
import type { GameKind } from '../../engine/game.js';
import type { Choices } from '../../engine/option.js';
import type { SavedGame } from '../../session/formats/saved-game.js';
import { isUnderWay, isWon, newMatch, numberedDeal, type Match, type Setup } from '../../session/match.js';
import { message, type Reply } from '../../session/outcome.js';
import { openSession, withNewMatch, type Session, type Table } from '../../session/session.js';
import type { Services } from '../effects.js';
import type { Platform } from '../platform.js';
import { Adviser } from '../solving/adviser.js';
import { Dealer } from '../solving/dealer.js';
import { Archive } from '../storage/archive.js';
import { loadGame } from '../storage/player-files.js';
import { Store } from '../store.js';
import type { Arguments } from './arguments.js';
import { checkNamedGame, checkRuleFlags, openLayout, ruleFlags } from './choose-game.js';

type Opening = { readonly match: Match; readonly greeting?: Reply };

/** Opens the game that the arguments ask for, or else the unfinished one. */
export async function startPlay(
  args: Arguments,
  games: readonly GameKind[],
  platform: Platform,
  isPiped: boolean,
): Promise<Result<Store>> {
  const archive = isPiped ? undefined : new Archive(platform, games);
  const adviser = new Adviser(platform.startSolver(), platform.clock);
  const services = { platform, archive, adviser, dealer: new Dealer(platform, adviser) };
  const remembered = archive?.readSettings() ?? {};
  const settings = { ...remembered, ...args.choices };

  const asked = await openAsked(args, games, remembered, services);
  if (!asked.ok) return refuse([...(archive?.takeWarnings() ?? []), asked.reason].join('\n'));
  const unfinished = (archive?.readGames() ?? []).filter(({ match }) => !isWon(match));
  const resumed = asked.value
    ? undefined
    : unfinished.findLast(({ match }) => !args.kind || match.game.kind === args.kind);
  if (resumed)
    return ok(new Store(resume(resumed, unfinished, games, settings), services, greetResumed(resumed.match)));

  const { match, greeting } = asked.value ?? (await dealAtRandom(args, games, settings, services));
  const previous = unfinished.find((saved) => saved.match.game.kind === match.game.kind);
  const before = previous && resume(previous, unfinished, games, settings);
  const session = before
    ? withNewMatch(before, match)
    : openSession(games, settings, tableWith(match, unfinished));
  archive?.keep(before ?? tableBefore(unfinished), session);
  const replacing =
    previous && isUnderWay(previous.match) && match.history.isBlank
      ? [message('"undo" brings back your unfinished game.')]
      : [];
  return ok(new Store(session, services, greeting ? [greeting] : replacing));
}

const tableWith = (match: Match, saved: readonly SavedGame[]): Table => ({
  match,
  shelved: saved.map((each) => each.match).filter(({ game }) => game.kind !== match.game.kind),
});

const tableBefore = (saved: readonly SavedGame[]): Table | undefined =>
  saved[0] && tableWith(saved[0].match, saved);

function resume(
  { match, replaced }: SavedGame,
  all: readonly SavedGame[],
  games: readonly GameKind[],
  settings: Choices,
): Session {
  const session = openSession(games, settings, tableWith(replaced ?? match, all));
  return replaced ? withNewMatch(session, match) : session;
}

const greetResumed = (match: Match): Reply[] =>
  isUnderWay(match) ? [message('Resumed your game. "newgame" deals another.')] : [];

/** Nothing if the arguments pick neither a deal nor rules. */
async function openAsked(
  args: Arguments,
  games: readonly GameKind[],
  remembered: Choices,
  services: Services,
): Promise<Result<Opening | undefined>> {
  const { platform } = services;
  const { deal, daily, layout, load } = args.flags;
  const [ruleFlag] = ruleFlags(args, games);
  const fresh = (setup: Setup): Opening => ({ match: newMatch(platform.newId(), setup) });
  if (layout !== undefined)
    return mapResult(openLayout(platform.files, layout, args, remembered, games), fresh);
  if (load !== undefined) {
    if (ruleFlag)
      return refuse(`--${ruleFlag} cannot be used with --load: a saved game keeps its own rules.`);
    return andThen(loadGame(platform.files, load, games, true), (match) =>
      mapResult(within(`Cannot open ${printable(load)}`, checkNamedGame(match.game.kind, args)), () => ({
        match,
      })),
    );
  }
  const kind = args.kind ?? itemAt(games, 0);
  const checked = checkRuleFlags(kind, args, games);
  if (!checked.ok) return checked;
  const settings = { ...remembered, ...args.choices };
  if (deal === undefined)
    return ok(daily || ruleFlag ? await dealAtRandom(args, games, settings, services) : undefined);
  return mapResult(within('--deal', parseDealNumber(deal)), (number) =>
    fresh(numberedDeal(kind.withRules(settings), number)),
  );
}

async function dealAtRandom(
  args: Arguments,
  games: readonly GameKind[],
  settings: Choices,
  { dealer, platform }: Services,
): Promise<Opening> {
  const game = (args.kind ?? itemAt(games, 0)).withRules(settings);
  const wish = args.flags.daily ? 'daily' : undefined;
  const { setup, warning } = await dealer.deal(game, wish, settings, new AbortController().signal);
  return {
    match: newMatch(platform.newId(), setup),
    greeting: warning === undefined ? undefined : { kind: 'warning', text: warning },
  };
}
