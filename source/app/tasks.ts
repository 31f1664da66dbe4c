import { ok } from '../basics/result.js';
import { answer, rewind } from '../session/advice.js';
import { giveAdvice, giveComparison, knownAdvice, type CoachQuestion } from '../session/coaching.js';
import { positionOf } from '../match/match.js';
import type { Effect, Outcome } from '../session/outcome.js';
import { playOut } from '../session/play.js';
import type { Session } from '../session/session.js';
import type { Clock } from '../services/platform.js';
import type { Adviser } from '../features/advice/adviser.js';

/** Work that takes a while. One runs at a time, and the session stands still meanwhile unless the task moves it. */
export type Task = {
  readonly kind: 'deal' | 'advice' | 'search' | 'playback';
  run(host: TaskHost): Promise<void>;
};

export type TaskHost = {
  readonly signal: AbortSignal;
  readonly onProgress: (text: string) => void;
  /** Ignored once the task has been cancelled, so a stale answer is never shown. */
  accept(change: (session: Session) => Outcome): void;
};

export function askTask(
  adviser: Adviser,
  { match }: Session,
  { question }: Extract<Effect, { name: 'ask' }>,
): Task {
  return {
    kind: question === 'hint' || question === 'check' ? 'advice' : 'search',
    async run({ signal, accept }): Promise<void> {
      if (question === 'rewind') {
        const turning = await adviser.findTurningPoint(match, signal);
        return accept((session) =>
          turning.ok ? rewind(session, turning.value) : { session, warning: turning.reason },
        );
      }
      const search = question === 'check' ? 'verdict' : 'shortWin';
      const solution = await adviser[search](match.game, positionOf(match), signal);
      const { failure } = solution;
      accept((session) => (failure ? { session, warning: failure } : answer(session, question, solution)));
    },
  };
}

export function coachTask(adviser: Adviser, asking: Session, question: CoachQuestion): Task {
  return {
    // A move that was asked for is never dropped for a later line.
    kind: question.name === 'accept' ? 'search' : 'advice',
    async run({ signal, accept }): Promise<void> {
      const known = knownAdvice(asking);
      const advice = known ? ok(known) : await adviser.advice(asking.match);
      if (!advice.ok) return accept((session) => ({ session, warning: advice.reason }));
      if (question.name !== 'why') {
        return accept((session) => giveAdvice(session, question.name, advice.value));
      }
      const comparison = await adviser.compare(asking.match, question.move, signal);
      accept((session) =>
        comparison.ok
          ? giveComparison(session, question.move, advice.value, comparison.value)
          : { session, warning: comparison.reason },
      );
    },
  };
}

const MS_PER_MOVE = { solve: 220, finish: 45 };

/** Plays a win move by move, as one step of the history. */
export function playbackTask(clock: Clock, { action, moves }: Extract<Effect, { name: 'play-out' }>): Task {
  return {
    kind: 'playback',
    async run({ signal, accept }): Promise<void> {
      for (let played = 1; played <= moves.length && !signal.aborted; played++) {
        accept((session) => playOut(session, action, moves.slice(0, played), played > 1));
        if (played < moves.length) await clock.wait(MS_PER_MOVE[action], signal);
      }
    },
  };
}
