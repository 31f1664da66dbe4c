import { itemAt } from '../../basics/lists.js';
import { percent } from '../../basics/rates.js';
import type { Comparison } from '../../engine/coach.js';
import type { Move } from '../../engine/move.js';
import { helped, isWon, type Match, movesOf, newMatch, positionAfter, startOf } from '../../match/match.js';
import { matchName } from '../../match/names.js';
import { withMatchInPlay } from '../../match/shelves.js';
import { moveText } from '../../notation/move-text.js';
import { message, type Outcome, refusal } from '../../session/outcome.js';
import { playMoves } from '../../session/play.js';
import { openSession, type Session } from '../../session/session.js';
import { betterMove, markedMoves, markFor, type Review } from './review.js';

/** Play that leaves no trace: the real games wait behind it. */
export type Practice = {
  readonly behind: Session;
  /** The game that it was taken from. */
  readonly source: Match;
  /** The marked moves that are still to be retried, the one on the table first, and how many there were. */
  readonly puzzles?: { readonly left: readonly number[]; readonly count: number };
};

/** The games that are stored and counted. Settings that were changed in practice are real too. */
export const withoutPractice = (session: Session): Session =>
  session.practice ? { ...session.practice.behind, settings: session.settings } : session;

function practise(session: Session, source: Match, moves: number, puzzles?: Practice['puzzles']): Session {
  const behind = withoutPractice(session);
  const fresh = newMatch(`${source.id}-practice-${moves}`, {
    game: source.game,
    deal: source.deal,
    start: startOf(source),
  });
  const match = helped({ ...fresh, history: source.history.cutTo(moves) }, 'review');
  return { ...openSession(behind, withMatchInPlay([], match)), practice: { behind, source, puzzles } };
}

/** From the position before that move, which is counted from 1. */
export function tryFrom(session: Session, source: Match, move: number): Outcome {
  const last = source.history.line.size + Number(!isWon(source));
  if (move > last) {
    return { session, reply: refusal(`That game has no move ${move}: try one from 1 to ${last}.`) };
  }
  return {
    session: practise(session, source, move - 1),
    reply: message(`Practice from move ${move}. Nothing counts; "back" returns to your game.`),
  };
}

export function retryMistakes(session: Session, review: Review): Outcome {
  const left = markedMoves(review).filter((index) => betterMove(review, index));
  if (left.length === 0) return { session, reply: message('That game has no mistake to retry.') };
  return setPuzzle(session, review.match, { left, count: left.length });
}

function setPuzzle(
  session: Session,
  source: Match,
  puzzles: NonNullable<Practice['puzzles']>,
  ...lead: string[]
): Outcome {
  const { left, count } = puzzles;
  const index = itemAt(left, 0);
  const played = moveText(
    source.game,
    positionAfter(source, index),
    itemAt(movesOf(source), index),
    session.settings,
  );
  const task = `Puzzle ${count - left.length + 1} of ${count}: find a better move than "${played}". "retry" skips it.`;
  return { session: practise(session, source, index, puzzles), reply: message([...lead, task].join(' ')) };
}

/** Whether the next move is the answer to a puzzle. */
export const isPuzzleSet = ({ practice, match }: Session): boolean =>
  practice?.puzzles !== undefined && match.history.line.size === practice.puzzles.left[0];

/** `last` is how to go on when no puzzle is left. */
export function nextPuzzle(
  session: Session,
  lead: string,
  last: (free: Session) => Session = (free) => free,
): Outcome {
  const { practice } = session;
  if (!practice?.puzzles) return { session };
  const left = practice.puzzles.left.slice(1);
  if (left.length > 0) return setPuzzle(session, practice.source, { ...practice.puzzles, left }, lead);
  return {
    session: last({ ...session, practice: { ...practice, puzzles: undefined } }),
    reply: message(`${lead} That was the last puzzle: play on, or go "back".`),
  };
}

/** Any move that would earn no mark is right. */
export function answerPuzzle(session: Session, move: Move, comparison: Comparison): Outcome {
  const mark = markFor(comparison);
  const [chance, best] = [percent(comparison.chance), percent(comparison.coachChance)];
  if (mark) {
    return {
      session,
      reply: {
        kind: 'answer',
        text: `That leaves ${chance}, and the best move ${best}. Try again, or ask the "coach".`,
      },
    };
  }
  return nextPuzzle(session, `Right: that keeps ${chance}.`, (free) => playMoves(free, [move]).session);
}

export function leavePractice(session: Session): Outcome {
  const real = withoutPractice(session);
  return { session: real, reply: message(`Back to ${matchName(real.match)}.`) };
}
