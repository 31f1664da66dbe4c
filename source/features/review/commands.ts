import { toGive, toType } from '../../basics/phrases.js';
import { andThen, mapResult, ok, refuse, type Result } from '../../basics/result.js';
import { parseNumberOf, wordsWithNumberSign } from '../../language/arguments.js';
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
  details: [
    `${toType('review 12 move 34')} opens it at that move. Reviewing an unfinished game counts as help.`,
  ],
  takes: { usage: '[N]', parse: (typed) => parsePlace(wordsWithNumberSign(typed)) },
  run: withServices((session, { game, move }: Place, services: Reviewing) =>
    game === undefined
      ? openReview(session, ownGame(session), services, move)
      : withPastGame(session, services, game, (match) => openReview(session, match, services, move)),
  ),
});

type Place = { readonly game?: number; readonly move?: number };

/** "12", "12 move 34" or "move 34". */
export function parsePlace(words: readonly string[]): Result<Place> {
  const at = words.includes('move') ? words.indexOf('move') : words.length;
  const numberIn = (part: readonly string[], wanted: string): Result<number | undefined> =>
    part.length === 0 ? ok(undefined) : parseNumberOf('review', wanted, part);
  return andThen(numberIn(words.slice(0, at), GAME_NUMBER), (game) =>
    mapResult(numberIn(words.slice(at), "a move's number"), (move) => ({ game, move })),
  );
}

/** The full screen shows the review as it fills in, and line mode waits for all of it. */
function openReview(
  asking: Session,
  match: Match,
  { reviewer, hasScreens }: Reviewing,
  move?: number,
): CommandResult {
  const noMove = `There is no move to review yet. ${toGive('history')} lists earlier games.`;
  const finished = match.history.allLines.length === 0 ? refuse(noMove) : reviewer.open(match);
  if (!finished.ok) return refused(asking, finished.reason);
  const session = withReviewOf(asking, match);
  if (hasScreens) {
    return { session, reply: screen('review', [], move === undefined ? {} : { move: `${move}` }) };
  }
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
