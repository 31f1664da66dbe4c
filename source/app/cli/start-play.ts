import { ok, refuse, type Result } from '../../basics/result.js';
import type { GameKind } from '../../engine/game.js';
import { isUnderWay, isWon } from '../../session/match.js';
import { message, type Reply } from '../../session/outcome.js';
import { beginSession, resumeSession } from '../../session/resume.js';
import type { Session } from '../../session/session.js';
import type { Platform } from '../platform.js';
import { Adviser } from '../solving/adviser.js';
import { Dealer } from '../solving/dealer.js';
import { Archive } from '../storage/archive.js';
import { Store } from '../store.js';
import type { Arguments } from './arguments.js';
import { openGame, picksGame } from './opening.js';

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
  const unfinished = (archive?.readGames() ?? []).filter(({ match }) => !isWon(match));
  const start = { games, settings: { ...remembered, ...args.choices }, unfinished };

  const resumed = picksGame(args, games) ? undefined : resumeSession(start, args.kind);
  if (resumed) return ok(new Store(resumed, services, greetings(resumed, true)));

  const opening = await openGame(args, games, remembered, services);
  if (!opening.ok) return refuse([opening.reason, ...(archive?.takeWarnings() ?? [])].join('\n'));
  const { match, warning } = opening.value;
  const session = beginSession(start, match);
  archive?.keep(resumeSession(start, undefined), session);
  return ok(
    new Store(session, services, warning ? [{ kind: 'warning', text: warning }] : greetings(session, false)),
  );
}

function greetings({ match, earlier }: Session, isResumed: boolean): Reply[] {
  if (isResumed && isUnderWay(match)) return [message('Resumed your game. "newgame" deals another.')];
  const hasReplaced = match.history.isBlank && earlier.top !== undefined && isUnderWay(earlier.top.match);
  return hasReplaced ? [message('"undo" brings back your unfinished game.')] : [];
}
