import type { Result } from '../basics/result.js';
import { printable } from '../basics/text.js';
import type { Adviser } from '../features/advice/adviser.js';
import type { Archive } from '../features/archive/archive.js';
import { begin, goBack } from '../features/deals/begin.js';
import type { Dealer } from '../features/deals/dealer.js';
import { exportPosition, loadGame, saveGame } from '../features/files/player-files.js';
import { loadSolution } from '../features/files/solutions.js';
import { withoutPractice } from '../features/review/practice.js';
import type { Reviewer } from '../features/review/reviewer.js';
import { checkRoomFor, isSameProgress, type Opened, positionOf } from '../match/match.js';
import { allShelves } from '../match/shelves.js';
import { lineText } from '../notation/move-text.js';
import type { Platform } from '../services/platform.js';
import { type Effect, message, type Outcome, page, refusal } from '../session/outcome.js';
import { playOut, playSolution } from '../session/play.js';
import type { Session } from '../session/session.js';
import { consultRecords } from './record-effects.js';
import { askTask, coachTask, playbackTask, type Task } from './tasks.js';

export type Services = {
  readonly platform: Platform;
  readonly adviser: Adviser;
  readonly dealer: Dealer;
  readonly reviewer: Reviewer;
  /** Nothing in piped play, which neither reads nor writes what is stored. */
  readonly archive: Archive | undefined;
};

/** What comes of an effect: an outcome at once, or a task that will bring one. */
export function carryOut(
  effect: Effect,
  session: Session,
  services: Services,
  isAnimated: boolean,
): Outcome | Task {
  const { platform, archive } = services;
  const { match } = session;
  const confirmed = (result: Result<undefined>, text: string): Outcome => ({
    session,
    reply: result.ok ? message(text) : refusal(result.reason),
  });
  switch (effect.name) {
    case 'open':
      return beginOpened(session, services.dealer.open(effect.offer));
    case 'deal':
    case 'daily':
      return deal(effect, session, services);
    case 'ask':
      return askTask(services.adviser, session, effect);
    case 'coach':
      return coachTask(services.adviser, session, effect.question);
    case 'play-out': {
      const room = checkRoomFor(match, effect.moves.length);
      if (!room.ok) return { session, reply: refusal(room.reason) };
      if (isAnimated) return playbackTask(platform.clock, effect);
      const played = lineText(match.game, positionOf(match), effect.moves, session.settings);
      return { ...playOut(session, effect.action, effect.moves, false), reply: page('Played', played) };
    }
    case 'save':
      return confirmed(
        saveGame(platform, effect.path, match),
        `Saved the game to ${printable(effect.path)}.`,
      );
    case 'export':
      return confirmed(
        exportPosition(platform, effect.path, match, effect.format, session.games),
        `Exported the position to ${printable(effect.path)}.`,
      );
    case 'load': {
      const solution = loadSolution(platform, effect.path, match);
      if (solution) {
        return solution.ok
          ? playSolution(session, solution.value, printable(effect.path))
          : { session, reply: refusal(solution.reason) };
      }
      const loaded = loadGame(platform, effect.path, session);
      if (!loaded.ok) return { session, reply: refusal(loaded.reason) };
      const saved = loaded.value.match;
      const next = archive?.asLoaded(saved, allShelves(withoutPractice(session))) ?? saved;
      return beginOpened(session, { ...loaded.value, match: next }, `Loaded ${printable(effect.path)}.`);
    }
    case 'back':
      return goBack(archive?.catchUp(session) ?? session);
    case 'remember':
      archive?.settingsFile.remember(effect.setting, effect.value);
      return { session };
    case 'pause':
      return { session, reply: { kind: 'paused' } };
    case 'quit':
      return { session };
    default:
      return consultRecords(effect, session, services);
  }
}

function beginOpened(session: Session, { match, remark, warning }: Opened, ...lead: string[]): Outcome {
  return { ...begin(session, match, ...lead, ...(remark ? [remark] : [])), warning };
}

function deal(
  effect: Extract<Effect, { name: 'deal' | 'daily' }>,
  asking: Session,
  { dealer }: Services,
): Outcome | Task {
  const { game } = effect;
  const day = effect.name === 'daily' ? (effect.day ?? dealer.today) : undefined;
  const play = (session: Session, { match, warning }: Opened): Outcome => {
    const real = withoutPractice(session);
    return isSameProgress(match, real.match) && match.daily === real.match.daily
      ? {
          session: real,
          reply: message(`You are already playing ${day === dealer.today ? "today's" : "that day's"} deal.`),
        }
      : { ...begin(real, match), warning };
  };
  if (day && day > dealer.today) {
    return { session: asking, reply: refusal(`The deal of ${day} is not out yet.`) };
  }
  return {
    kind: 'deal',
    async run({ signal, accept, onProgress }): Promise<void> {
      const search = { shelves: allShelves(withoutPractice(asking)), signal, onProgress };
      const found = await (day
        ? dealer.daily(game, day, search)
        : dealer.find(game, asking.settings, search));
      accept((session) => play(session, found));
    },
  };
}
