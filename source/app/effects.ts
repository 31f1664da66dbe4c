import type { Result } from '../basics/result.js';
import { printable } from '../basics/text.js';
import { begin, goBack } from '../session/begin.js';
import { lineText } from '../session/language/move-text.js';
import { isSameProgress, numberedDeal, positionOf } from '../session/match.js';
import { message, page, refusal, type Effect, type Outcome } from '../session/outcome.js';
import { playOut } from '../session/play.js';
import { type Session } from '../session/session.js';
import { allShelves } from '../session/shelves.js';
import { describeStats } from '../session/stats.js';
import type { Platform } from './platform.js';
import type { Adviser } from './solving/adviser.js';
import type { Dealer } from './solving/dealer.js';
import { NO_HOME, type Archive } from './storage/archive.js';
import { exportLayout, loadGame, saveGame, type Opened } from './storage/player-files.js';
import { askTask, coachTask, playbackTask, type Task } from './tasks.js';

export type Services = {
  readonly platform: Platform;
  readonly adviser: Adviser;
  readonly dealer: Dealer;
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
    case 'deal':
      return deal(effect, session, services);
    case 'ask':
      return askTask(services.adviser, session, effect);
    case 'coach':
      return coachTask(services.adviser, session, effect.question);
    case 'play-out': {
      if (isAnimated) return playbackTask(platform.clock, effect);
      const played = lineText(match.game, positionOf(match), effect.moves);
      return { ...playOut(session, effect.action, effect.moves, false), reply: page('Played', played) };
    }
    case 'save':
      return confirmed(
        saveGame(platform, effect.path, match),
        `Saved the game to ${printable(effect.path)}.`,
      );
    case 'export':
      return confirmed(
        exportLayout(platform, effect.path, match),
        `Exported the position to ${printable(effect.path)}.`,
      );
    case 'load': {
      const loaded = loadGame(platform, effect.path, session);
      if (!loaded.ok) return { session, reply: refusal(loaded.reason) };
      const { match: opened, warning } = loaded.value;
      return { ...begin(session, opened, `Loaded ${printable(effect.path)}.`), warning };
    }
    case 'back':
      return goBack(archive?.catchUp(session) ?? session);
    case 'stats':
      if (!archive) {
        const text = platform.folders
          ? 'Piped play keeps no results. Run "solitaire stats" for yours.'
          : NO_HOME;
        return { session, reply: message(text) };
      }
      archive.checkpoint(session);
      return { session, reply: page('Your results', describeStats(archive.readStats())) };
    case 'remember':
      archive?.remember(effect.setting, effect.value);
      return { session };
    case 'pause':
      return { session, reply: { kind: 'paused' } };
    case 'quit':
      return { session };
  }
}

function deal(
  { game, deal: wish }: Extract<Effect, { name: 'deal' }>,
  asking: Session,
  { dealer }: Services,
): Outcome | Task {
  const play = (session: Session, { match, warning }: Opened): Outcome =>
    isSameProgress(match, session.match) && match.daily === session.match.daily
      ? { session, reply: message("You are already playing today's deal.") }
      : { ...begin(session, match), warning };
  if (typeof wish === 'bigint') return play(asking, dealer.open({ setup: numberedDeal(game, wish) }));
  return {
    kind: 'deal',
    async run({ signal, accept, onProgress }): Promise<void> {
      const found = await dealer.find(game, wish, asking.settings, {
        shelves: allShelves(asking),
        signal,
        onProgress,
      });
      accept((session) => play(session, found));
    },
  };
}
