import { Stack } from '../basics/stack.js';
import type { GameKind } from '../engine/game.js';
import type { Choices } from '../engine/option.js';
import type { Match } from './match.js';
import type { WinningLine } from './winning-line.js';

/** The match in play, and the latest one of each other kind of game. */
export type Table = { readonly match: Match; readonly shelved: readonly Match[] };

export type Session = Table & {
  readonly games: readonly GameKind[];
  readonly settings: Choices;
  /** Tables that new deals replaced. Until a move is made, undo and redo go between them. */
  readonly earlier: Stack<Table>;
  readonly later: Stack<Table>;
  readonly winningLine?: WinningLine;
};

export function openSession(games: readonly GameKind[], settings: Choices, table: Table): Session {
  return { ...table, games, settings, earlier: new Stack(), later: new Stack() };
}

const tableOf = ({ match, shelved }: Table): Table => ({ match, shelved });

const matchesOn = ({ match, shelved }: Table): Match[] => [...shelved, match];

export const matchOfKind = (table: Table, kind: GameKind): Match | undefined =>
  matchesOn(table).find(({ game }) => game.kind === kind);

/** The match takes the place of the one of its kind. */
export function withNewMatch(session: Session, match: Match): Session {
  const shelved = matchesOn(session).filter(({ game }) => game.kind !== match.game.kind);
  return { ...session, match, shelved, earlier: session.earlier.push(tableOf(session)), later: new Stack() };
}

/** The same match, moved on or taken back. */
export function withProgress(session: Session, match: Match): Session {
  return { ...session, match, earlier: new Stack(), later: new Stack() };
}

export function backToEarlierTable(session: Session): Session | undefined {
  const { earlier, later } = session;
  if (!earlier.top || !session.match.history.isBlank) return undefined;
  return { ...session, ...earlier.top, earlier: earlier.pop(), later: later.push(tableOf(session)) };
}

export function onToLaterTable(session: Session): Session | undefined {
  const { earlier, later } = session;
  return (
    later.top && { ...session, ...later.top, earlier: earlier.push(tableOf(session)), later: later.pop() }
  );
}
