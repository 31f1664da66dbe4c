import { toGive } from '../../basics/phrases.js';
import type { Match } from '../../match/match.js';
import type { PuzzleOrigin, Session, SetPuzzle } from '../../session/session.js';
import { withPractice } from '../../session/trail.js';

/* The puzzle that is on the table, wherever it came from. */

export const withPuzzle = (session: Session, puzzle: Omit<SetPuzzle, 'state'>, source?: Match): Session =>
  withPractice(session, puzzle.start, { source, puzzle: { ...puzzle, state: 'fresh' } });

/** The one that waits for its answer. */
export const pendingPuzzle = ({ practice }: Session): SetPuzzle | undefined =>
  practice?.puzzle?.state === 'over' ? undefined : practice?.puzzle;

export function withPuzzleState(session: Session, state: SetPuzzle['state']): Session {
  const { practice } = session;
  return practice?.puzzle
    ? { ...session, practice: { ...practice, puzzle: { ...practice.puzzle, state } } }
    : session;
}

export function puzzleTitle(origin: PuzzleOrigin): string {
  switch (origin.kind) {
    case 'numbered':
      return `Puzzle ${origin.number}`;
    case 'blunder':
      return 'Puzzle from your game';
    case 'retry':
      return `Puzzle ${origin.count - origin.left.length} of ${origin.count}`;
  }
}

/** For when a puzzle is over. */
export function whatNext({ practice }: Session): string {
  const origin = practice?.puzzle?.origin;
  if (origin?.kind !== 'retry') {
    return `${toGive('puzzle')} sets the next, and ${toGive('back')} returns to your game.`;
  }
  return origin.left.length > 0
    ? `${toGive('retry')} sets the next.`
    : `That was the last puzzle: play on, or go ${toGive('back')}.`;
}
