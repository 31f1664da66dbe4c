import { Stack } from '../basics/stack.js';
import type { GameKind } from '../engine/game.js';
import type { Level } from '../engine/level.js';
import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import type { Context } from '../engine/settings.js';
import { type Help, helped, type Match } from '../match/match.js';
import type { Shelves } from '../match/shelves.js';
import type { WinningLine } from '../match/winning-line.js';
import type { Reply } from './reply.js';

export type Session = Context &
  Shelves & {
    /** The trail of games that were in play before this one, and of those that undo has left. See `trail.ts`. */
    readonly earlier: Stack<Shelves>;
    readonly later: Stack<Shelves>;
    readonly winningLine?: WinningLine;
    readonly practice?: Practice;
    /** What "yes" would do, if it is the very next command. */
    readonly onYes?: Effect;
    /** The advice last given, and the position that it was for. */
    readonly shown?: { readonly position: Position; readonly moves: readonly Move[] };
  };

/** Play that leaves no trace: the real games wait on top of `earlier`. */
export type Practice = {
  /** The game that it was taken from, if any. */
  readonly source?: Match;
  readonly puzzle?: SetPuzzle;
};

/** A puzzle on the table. */
export type SetPuzzle = {
  readonly origin: PuzzleOrigin;
  /** Where it begins. Undo goes no further back. */
  readonly start: Match;
  /** Whether the solver judges the moves. If not, the coach does, from what the player has seen. */
  readonly isProven: boolean;
  /** Moves at the start that are known to be good, and tempting ones that are known to be bad. */
  readonly right: readonly Move[];
  readonly wrong: readonly Move[];
  /** `missed` is after a wrong move or advice: it can still be finished, but not solved. */
  readonly state: 'fresh' | 'missed' | 'over';
};

export type PuzzleOrigin =
  | { readonly kind: 'numbered'; readonly number: number; readonly level: Level }
  /** `resumes` is the game whose numbered puzzles it came between. */
  | { readonly kind: 'blunder'; readonly key: string; readonly resumes: GameKind }
  /** The mistakes that are to be retried after this one, and how many there were in all. */
  | { readonly kind: 'retry'; readonly left: readonly Mistake[]; readonly count: number };

/** The line of `match` holds it, after `index` other moves. */
export type Mistake = {
  readonly match: Match;
  readonly index: number;
  readonly played: Move;
  readonly better: Move;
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

export const withHelp = (session: Session, help: Help): Session => ({
  ...session,
  match: helped(session.match, help),
});
