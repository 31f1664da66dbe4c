import { Stack } from '../basics/stack.js';
import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import type { Context } from '../engine/settings.js';
import { type Help, helped, type Match } from '../match/match.js';
import type { Effect } from './outcome.js';
import type { Practice } from '../features/review/practice.js';
import { allShelves, inPlay, type Shelves, withMatchInPlay } from '../match/shelves.js';
import type { WinningLine } from '../match/winning-line.js';

export type Session = Context &
  Shelves & {
    /** The shelves as they were before each new deal. Until a move is made, undo and redo go between them. */
    readonly earlier: Stack<Shelves>;
    readonly later: Stack<Shelves>;
    readonly winningLine?: WinningLine;
    readonly practice?: Practice;
    /** What "yes" would do, if it is the very next command. */
    readonly asked?: Effect;
    /** The advice last given, and the position that it was for. */
    readonly shown?: { readonly position: Position; readonly moves: readonly Move[] };
  };

export function openSession({ games, settings }: Context, shelves: Shelves): Session {
  return { ...shelves, games, settings, earlier: new Stack(), later: new Stack() };
}

const shelvesOf = (session: Session): Shelves => inPlay(session, session.others);

/** The match takes the place of the one of its kind. */
export function withNewMatch(session: Session, match: Match): Session {
  return {
    ...session,
    ...withMatchInPlay(allShelves(session), match),
    earlier: session.earlier.push(shelvesOf(session)),
    later: new Stack(),
  };
}

/** The same match, moved on or taken back. */
export function withProgress(session: Session, match: Match): Session {
  return { ...session, match, earlier: new Stack(), later: new Stack() };
}

export const withHelp = (session: Session, help: Help): Session => ({
  ...session,
  match: helped(session.match, help),
});

export function beforeNewDeal(session: Session): Session | undefined {
  const { earlier, later } = session;
  if (!earlier.top || !session.match.history.isBlank) return undefined;
  return { ...session, ...earlier.top, earlier: earlier.pop(), later: later.push(shelvesOf(session)) };
}

export function afterNewDeal(session: Session): Session | undefined {
  const { earlier, later } = session;
  return (
    later.top && { ...session, ...later.top, earlier: earlier.push(shelvesOf(session)), later: later.pop() }
  );
}
