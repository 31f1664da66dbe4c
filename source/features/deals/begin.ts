import { toGive } from '../../basics/phrases.js';
import type { Game, GameKind } from '../../engine/game.js';
import type { Context } from '../../engine/settings.js';
import { isOver, isUnderWay, type Match, type MatchWithNotes } from '../../match/match.js';
import { gameTitle } from '../../match/names.js';
import {
  allShelves,
  inPlay,
  matchesOn,
  type Shelf,
  shelfOf,
  withMatchInPlay,
  wouldReplace,
} from '../../match/shelves.js';
import { message } from '../../session/results.js';
import { type CommandResult, openSession, type Session } from '../../session/session.js';
import { withNewMatch, withoutPractice } from '../../session/trail.js';

/* How a game comes to be in play: resumed or begun. */

/** The stored game of that kind, or with no kind the one saved last; nothing if it is over. */
export function resume(context: Context, stored: readonly Shelf[], kind?: GameKind): Session | undefined {
  const shelf = stored.findLast(({ match }) => !isOver(match) && (!kind || match.game.kind === kind));
  if (!shelf) return undefined;
  const session = openSession(context, inPlay(shelf, stored));
  const [before, ...rest] = shelf.replaced;
  if (!before || before.isPushedAside || !isUnderWay(before.match)) return session;
  // So that `undo` still brings that game back, if this one has had no move.
  return {
    ...session,
    earlier: session.earlier.push(inPlay({ match: before.match, replaced: rest }, stored)),
  };
}

/** The first match of a run. */
export function beginRun(context: Context, stored: readonly Shelf[], found: MatchWithNotes): CommandResult {
  const previous = resume(context, stored, found.match.game.kind);
  const session = openSession(context, withMatchInPlay(stored, found.match));
  const { earlier } = previous ? withNewMatch(previous, found.match) : session;
  return announce({ ...session, earlier }, stored, found);
}

/** `lead` is what to say of the match itself. */
export function begin(asking: Session, found: MatchWithNotes, lead?: string): CommandResult {
  const session = withoutPractice(asking);
  return announce(withNewMatch(session, found.match), allShelves(session), found, lead);
}

function announce(
  session: Session,
  before: readonly Shelf[],
  found: MatchWithNotes,
  lead?: string,
): CommandResult {
  const way = `This replaces your unfinished game: ${toGive('back')} returns to it.`;
  const text = [lead, found.remark, wouldReplace(before, found.match) && way].filter(Boolean).join(' ');
  return { session, reply: text ? message(text) : undefined, warning: found.warning };
}

/** An unfinished game of that deal under those rules, which a daily deal goes on with. */
export function findUnfinished(
  shelves: readonly Shelf[],
  game: Game,
  test: (match: Match) => boolean,
): Match | undefined {
  return matchesOn(shelfOf(shelves, game.kind)).find(
    (match) => gameTitle(match.game) === gameTitle(game) && !isOver(match) && test(match),
  );
}
