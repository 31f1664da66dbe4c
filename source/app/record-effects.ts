import { NO_HOME } from '../features/archive/archive.js';
import type { Records } from '../features/archive/records.js';
import { begin } from '../features/deals/begin.js';
import { describeStats } from '../features/records/stats-text.js';
import { answerPuzzle, retryMistakes, tryFrom, withoutPractice } from '../features/review/practice.js';
import type { Reviewer } from '../features/review/reviewer.js';
import { isWon, type Match } from '../match/match.js';
import { matchName } from '../match/names.js';
import { allShelves } from '../match/shelves.js';
import { message, type Outcome, page, type RecordEffect, refusal } from '../session/outcome.js';
import { type Session, withHelp } from '../session/session.js';
import type { Services } from './effects.js';
import type { Task } from './tasks.js';

export const RESET_QUESTION =
  'Start the statistics afresh? A backup is kept, and so is the history. Answer yes or no.';

/** The effects that are about past games. */
export function consultRecords(effect: RecordEffect, session: Session, services: Services): Outcome | Task {
  const { archive, platform, reviewer, adviser } = services;
  const real = withoutPractice(session);
  /** In practice, the game that it came from. */
  const own = session.practice?.source ?? session.match;
  if (effect.name === 'review' && effect.number === undefined) return review(session, own, reviewer);
  switch (effect.name) {
    case 'try': {
      const source = reviewer.latest?.review.match ?? own;
      services.archive?.records.noteReview(source);
      return tryFrom(withReviewOf(session, source), source, effect.number);
    }
    case 'retry': {
      const opened = reviewer.open(reviewer.latest?.review.match ?? own);
      if (!opened.ok) return { session, reply: refusal(opened.reason) };
      const reviewing = opened.value;
      return waitFor(reviewing.done, (now) =>
        retryMistakes(withReviewOf(now, reviewing.review.match), reviewing.review),
      );
    }
    case 'check-answer':
      return {
        kind: 'search',
        async run({ signal, accept }): Promise<void> {
          const compared = await adviser.compare(session.match, effect.move, signal);
          accept((now) =>
            compared.ok
              ? answerPuzzle(now, effect.move, compared.value)
              : { session: now, warning: compared.reason },
          );
        },
      };
    default:
      if (archive) {
        archive.checkpoint(real);
        return readRecords(effect, session, archive.records, services);
      }
      return {
        session,
        reply: message(
          platform.folders
            ? `Piped play keeps no results. Run "solitaire ${effect.name === 'stats' ? 'stats' : 'history'}" for yours.`
            : NO_HOME,
        ),
      };
  }
}

function readRecords(
  effect: RecordEffect,
  session: Session,
  records: Records,
  { dealer, reviewer }: Services,
): Outcome {
  const withGame = (number: number | undefined, use: (match: Match) => Outcome): Outcome => {
    const found = records.game(number, allShelves(withoutPractice(session)));
    return found.ok ? use(found.value) : { session, reply: refusal(found.reason) };
  };
  switch (effect.name) {
    case 'stats':
      return effect.isReset
        ? {
            session: { ...session, asked: { name: 'reset-stats' } },
            reply: { kind: 'question', text: RESET_QUESTION },
          }
        : { session, reply: page('Your results', describeStats(records.stats())) };
    case 'reset-stats': {
      const reset = records.resetStats();
      return { session, reply: reset.ok ? message(reset.value) : refusal(reset.reason) };
    }
    case 'history':
      return { session, reply: { kind: 'history', list: records.list(), filter: effect.filter } };
    case 'review':
      return withGame(effect.number, (match) => review(session, match, reviewer));
    case 'replay':
      return withGame(effect.number, ({ game, deal, daily, level, start }) =>
        begin(
          session,
          dealer.open({ setup: { game, deal, daily, level, start } }).match,
          `Game ${effect.number} again, from its deal.`,
        ),
      );
    case 'resume':
      return withGame(effect.number, (match) =>
        isWon(match)
          ? {
              session,
              reply: refusal(`Game ${effect.number} is over. "replay ${effect.number}" deals it again.`),
            }
          : begin(session, match, `Going on with ${matchName(match)}.`),
      );
    default:
      return { session, reply: { kind: 'calendar', calendar: records.calendar(true) } };
  }
}

function review(session: Session, match: Match, reviewer: Reviewer): Outcome {
  if (match.history.line.isEmpty) {
    return { session, reply: refusal('There is no move to review yet. "history" lists earlier games.') };
  }
  const opened = reviewer.open(match);
  if (!opened.ok) return { session, reply: refusal(opened.reason) };
  return { session: withReviewOf(session, match), reply: { kind: 'review', reviewing: opened.value } };
}

function withReviewOf(session: Session, { id }: Match): Session {
  const isHelp = !session.practice && session.match.id === id && !isWon(session.match);
  return isHelp ? withHelp(session, 'review') : session;
}

const waitFor = (work: Promise<void>, then: (session: Session) => Outcome): Task => ({
  kind: 'search',
  async run({ accept, onProgress }): Promise<void> {
    onProgress('Reviewing');
    await work;
    accept(then);
  },
});
