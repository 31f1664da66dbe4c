import { toGive } from '../basics/phrases.js';
import { Stack } from '../basics/stack.js';
import type { Match } from '../match/match.js';
import { matchName } from '../match/names.js';
import { afterGoingBack, allShelves, inPlay, type Shelves, withMatchInPlay } from '../match/shelves.js';
import { message, refused } from './results.js';
import { type CommandResult, openSession, type Practice, type Session } from './session.js';

/*
 * How the game in play changes, and how the player comes back. Whenever another game comes into play, for real or
 * for practice, the shelves as they stood go on the trail. Going back takes them off again. The first move of a real
 * game clears the trail, and from then on the way back is the one that the shelves store.
 */

const shelvesOf = (session: Session): Shelves => inPlay(session, session.others);

const goingOnTo = (session: Session, shelves: Shelves): Session => ({
  ...session,
  ...shelves,
  earlier: session.earlier.push(shelvesOf(session)),
});

const oneStepBack = (session: Session): Session | undefined =>
  session.earlier.top && {
    ...session,
    ...session.earlier.top,
    earlier: session.earlier.pop(),
    practice: undefined,
  };

/** The games that are stored and counted. */
export const withoutPractice = (session: Session): Session =>
  (session.practice && oneStepBack(session)) ?? session;

/** The match takes the place of the one of its kind. */
export const withNewMatch = (session: Session, match: Match): Session => ({
  ...goingOnTo(session, withMatchInPlay(allShelves(session), match)),
  later: new Stack(),
});

export const withPractice = (session: Session, match: Match, practice: Practice): Session => ({
  ...goingOnTo(withoutPractice(session), withMatchInPlay([], match)),
  practice,
});

/** The same match, moved on or taken back. */
export const withProgress = (session: Session, match: Match): Session =>
  session.practice ? { ...session, match } : { ...session, match, earlier: new Stack(), later: new Stack() };

/** What undo does before a new deal's first move. */
export function beforeNewDeal(session: Session): Session | undefined {
  const back = session.match.history.isBlank && !session.practice ? oneStepBack(session) : undefined;
  return back && { ...back, later: session.later.push(shelvesOf(session)) };
}

export function afterNewDeal(session: Session): Session | undefined {
  const { later, practice } = session;
  return later.top && !practice ? { ...goingOnTo(session, later.top), later: later.pop() } : undefined;
}

/** What `back` does. */
export function goBack(session: Session): CommandResult {
  const stored = session.practice ? undefined : afterGoingBack(session);
  if (!session.practice && !stored) return refused(session, 'There is no game to go back to.');
  const next = stored ? openSession(session, stored) : withoutPractice(session);
  const isOnlyOther =
    stored && stored.replaced.length <= 1 && afterGoingBack(stored)?.match === session.match;
  return {
    session: next,
    reply: message(
      `Back to ${matchName(next.match)}.${isOnlyOther ? ` ${toGive('back')} again returns.` : ''}`,
    ),
  };
}
