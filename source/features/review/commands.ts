import { toGive } from '../../basics/phrases.js';
import { ok, refuse, type Result } from '../../basics/result.js';
import { numberOf, optional } from '../../language/arguments.js';
import { command } from '../../language/command.js';
import { isWon, type Match } from '../../match/match.js';
import { refused, screen, waitFor, withServices } from '../../session/results.js';
import {
  type CommandResult,
  type Session,
  type Task,
  type TaskHost,
  withHelp,
} from '../../session/session.js';
import { type Consulting, GAME_NUMBER, withPastGame } from '../history/consulting.js';
import { reviewLines } from './review-text.js';
import type { Review } from './review.js';
import type { Reviewer } from './reviewer.js';

export type Reviewing = Consulting & { readonly reviewer: Reviewer; readonly hasScreens: boolean };

export const reviewGame = command({
  name: 'review',
  group: 'Learning',
  summary: 'Go through this game, or game N, with the coach',
  details: ['Reviewing an unfinished game counts as help.'],
  takes: optional(numberOf(GAME_NUMBER)),
  run: withServices((session, number, services: Reviewing) =>
    number === undefined
      ? openReview(session, ownGame(session), services)
      : withPastGame(session, services, number, (match) => openReview(session, match, services)),
  ),
});

/** The full screen shows the review as it fills in, and line mode waits for all of it. */
function openReview(asking: Session, match: Match, { reviewer, hasScreens }: Reviewing): CommandResult {
  const noMove = `There is no move to review yet. ${toGive('history')} lists earlier games.`;
  const finished = match.history.line.isEmpty ? refuse(noMove) : reviewer.open(match);
  if (!finished.ok) return refused(asking, finished.reason);
  const session = withReviewOf(asking, match);
  if (hasScreens) return { session, reply: screen('review', []) };
  return { session, effect: () => afterReview(finished.value, inLines) };
}

function inLines(session: Session, review: Review): CommandResult {
  return { session, reply: screen('review', reviewLines(review, session.settings)) };
}

export function afterReview(finished: Promise<Review>, then: typeof inLines): Task {
  const review = ({ onProgress }: Pick<TaskHost, 'onProgress'>): Promise<Result<Review>> => {
    onProgress('Reviewing');
    return finished.then(ok);
  };
  return waitFor('search', review, then);
}

/** In practice, the game that it came from. */
export const ownGame = (session: Session): Match => session.practice?.source ?? session.match;

export function withReviewOf(session: Session, { id }: Match): Session {
  const isHelp = !session.practice && session.match.id === id && !isWon(session.match);
  return isHelp ? withHelp(session, 'review') : session;
}
