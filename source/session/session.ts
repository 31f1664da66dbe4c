import { Stack } from '../basics/stack.js';
import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import type { Context } from '../engine/settings.js';
import { type Help, helped, type Match } from '../match/match.js';
import { allShelves, inPlay, type Shelves, withMatchInPlay } from '../match/shelves.js';
import type { WinningLine } from '../match/winning-line.js';
import type { Reply } from './reply.js';

export type Session = Context &
  Shelves & {
    /** The shelves as they were before each new deal. Until a move is made, undo and redo go between them. */
    readonly earlier: Stack<Shelves>;
    readonly later: Stack<Shelves>;
    readonly winningLine?: WinningLine;
    readonly practice?: Practice;
    /** What "yes" would do, if it is the very next command. */
    readonly onYes?: Effect;
    /** The advice last given, and the position that it was for. */
    readonly shown?: { readonly position: Position; readonly moves: readonly Move[] };
  };

/** Play that leaves no trace: the real games wait behind it. */
export type Practice = {
  readonly behind: Session;
  /** The game that it was taken from. */
  readonly source: Match;
  /** The marked moves that are still to be retried, the one on the table first, and how many there were. */
  readonly puzzles?: { readonly left: readonly number[]; readonly count: number };
};

/** What comes of a command. `S` is what its effect needs of the program's services. */
export type CommandResult<S = unknown> = {
  readonly session: Session;
  readonly reply?: Reply;
  /** Something that the player must not miss, beside the reply. */
  readonly warning?: string;
  readonly effect?: Effect<S>;
  /** For the store: to stop the clock, or to end the run. */
  readonly control?: 'pause' | 'quit';
};

/** Work that needs the world outside. The store carries it out once the session is saved and the reply is told. */
export type Effect<S = unknown> = (session: Session, services: S) => CommandResult<S> | Task<S>;

/** Work that takes a while. One runs at a time, and the session stands still meanwhile unless the task moves it. */
export type Task<S = unknown> = {
  readonly kind: TaskKind;
  readonly run: (host: TaskHost<S>) => Promise<void>;
};

/** A key stops any task but a `deal`. A typed line stops only a long wait for `advice`. */
export type TaskKind = 'deal' | 'advice' | 'search' | 'playback';

export type TaskHost<S = unknown> = {
  readonly signal: AbortSignal;
  readonly onProgress: (text: string) => void;
  /** Ignored once the task has been cancelled, so a stale answer is never shown. */
  readonly accept: (change: (session: Session) => CommandResult<S>) => void;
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

/** The games that are stored and counted. Settings that were changed in practice are real too. */
export const withoutPractice = (session: Session): Session =>
  session.practice ? { ...session.practice.behind, settings: session.settings } : session;
