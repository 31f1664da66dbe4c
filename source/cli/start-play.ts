import { Store } from '../app/store.js';
import { toGive } from '../basics/phrases.js';
import { ok, refuse, type Result } from '../basics/result.js';
import type { Choices } from '../engine/option.js';
import { asSettings } from '../engine/settings.js';
import { Adviser } from '../features/advice/adviser.js';
import { NO_HOME, openArchive } from '../features/archive/archive.js';
import { beginRun, resume } from '../features/deals/begin.js';
import { Dealer } from '../features/deals/dealer.js';
import { type DealStock, ReadyDeals } from '../features/deals/ready-deals.js';
import { Reviewer } from '../features/review/reviewer.js';
import { isUnderWay } from '../match/match.js';
import { allShelves } from '../match/shelves.js';
import type { Platform } from '../services/platform.js';
import type { Reply } from '../session/reply.js';
import { message } from '../session/results.js';
import type { Session } from '../session/session.js';
import type { Arguments } from './arguments.js';
import { firstMatch, fitsLevel, picksGame } from './choose-game.js';

export type Run = {
  /** Piped play neither reads nor writes what is stored. */
  readonly isPiped: boolean;
  /** What the environment suggests, which a setting wins over, and what it demands, which only a flag does. */
  readonly suggested?: Choices;
  readonly demanded?: Choices;
  readonly stock?: DealStock;
  /** Told how the search for a first deal is going. */
  readonly onProgress?: (text: string) => void;
};

/** Opens the game that the arguments ask for, or else the unfinished one. */
export async function startPlay(
  args: Arguments,
  platform: Platform,
  { isPiped, suggested, demanded, stock = {}, onProgress }: Run,
): Promise<Result<Store>> {
  const { games } = args;
  const archive = isPiped ? undefined : openArchive(platform, games);
  const thread = platform.startSolver();
  const ready =
    archive && new ReadyDeals(archive.stored, `${platform.folders?.data}/levels.json`, platform, stock);
  const services = {
    platform,
    archive,
    adviser: new Adviser(thread, platform.clock),
    dealer: new Dealer(platform, thread, ready),
    reviewer: new Reviewer(platform, archive?.records),
  };
  const saved = archive?.settingsFile.read();
  const context = {
    games,
    settings: { ...suggested, ...saved, ...demanded, ...asSettings(args.choices, games) },
  };
  const shelves = archive?.readShelves() ?? [];

  const resumed = picksGame(args) ? undefined : resume(context, shelves, args.kind);
  if (resumed && fitsLevel(args, resumed.match)) {
    return ok(new Store({ session: resumed, reply: greeting(resumed) }, services));
  }

  const search = { shelves, signal: new AbortController().signal, onProgress };
  const opened = await firstMatch(args, context, services, search);
  if (!opened.ok) return refuse([opened.reason, ...(archive?.stored.takeWarnings() ?? [])].join('\n'));
  const { match: found, warning = isPiped || archive ? undefined : NO_HOME } = opened.value;
  const match = archive && args.flags.load !== undefined ? archive.records.asLoaded(found, shelves) : found;
  const begun = beginRun(context, shelves, { ...opened.value, match });
  const session = archive?.shareHelp(begun.session) ?? begun.session;
  archive?.keep(shelves, allShelves(session));
  const reply = begun.reply ?? (args.flags.daily ? greeting(session) : undefined);
  return ok(new Store({ session, reply, warning }, services));
}

function greeting({ match, earlier }: Session): Reply | undefined {
  if (isUnderWay(match)) return message(`Resumed your game. ${toGive('newgame')} deals another.`);
  return earlier.top && isUnderWay(earlier.top.match)
    ? message(`${toGive('back')} returns to your unfinished game.`)
    : undefined;
}
