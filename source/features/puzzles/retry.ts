import { itemAt } from '../../basics/lists.js';
import { toGive } from '../../basics/phrases.js';
import { percent } from '../../basics/rates.js';
import { allowed } from '../../basics/result.js';
import type { Comparison } from '../../engine/coach.js';
import type { Move } from '../../engine/move.js';
import { command, NOTHING } from '../../language/command.js';
import { type Match, movesOf } from '../../match/match.js';
import { playedMove } from '../../match/narration.js';
import { answer, refused, told, waitFor } from '../../session/results.js';
import type { CommandResult, Effect, Practice, Session } from '../../session/session.js';
import type { Adviser } from '../advice/adviser.js';
import { playMoves } from '../play/playing.js';
import { afterReview, ownGame, type Reviewing, withReviewOf } from '../review/commands.js';
import { markFor, type Review } from '../review/review.js';
import { betterLine, mistakesOf } from '../review/reviewed-moves.js';
import { practise } from './practice.js';

export const retry = command({
  name: 'retry',
  group: 'Learning',
  summary: "Set the reviewed game's mistakes as puzzles",
  details: [`${toGive('retry')} again skips a puzzle.`],
  takes: {
    usage: '',
    parse: (typed) => (/^(my )?mistakes$/.test(typed.words.join(' ')) ? allowed : NOTHING.parse(typed)),
  },
  run: (session): CommandResult<Reviewing> =>
    session.practice?.puzzles ? nextPuzzle(session, 'Skipped.') : { session, effect: reviewAndRetry },
});

const reviewAndRetry: Effect<Reviewing> = (session, { reviewer }) => {
  const finished = reviewer.open(reviewer.latest?.match ?? ownGame(session));
  return finished.ok
    ? afterReview(finished.value, (now, review) => retryMistakes(withReviewOf(now, review.match), review))
    : refused(session, finished.reason);
};

/** If a command made the move that a puzzle asks for, that move is judged in its place, whichever command made it. */
export function asPuzzleAnswer(
  before: Session,
  { session, reply }: CommandResult<never>,
): CommandResult<{ readonly adviser: Adviser }> | undefined {
  const asked = before.practice?.puzzles?.left[0];
  const { line, done } = session.match.history;
  const isOwnMove = reply?.kind === 'echo' && ['move', 'run'].includes(done.top?.action.name ?? '');
  if (!isOwnMove || before.match.history.line.size !== asked || line.size <= asked) return undefined;
  const tried = itemAt(movesOf(session.match), asked);
  return {
    session: before,
    effect: (_, { adviser }) =>
      waitFor(
        'search',
        ({ signal }) => adviser.compare(before.match, tried, signal),
        (now, comparison) => answerPuzzle(now, tried, comparison),
      ),
  };
}

function retryMistakes(session: Session, review: Review): CommandResult {
  const left = mistakesOf(review)
    .filter((move) => !move.isTakenBack && betterLine(move).length > 0)
    .map(({ index }) => index);
  if (left.length === 0) return told(session, 'That game has no mistake to retry.');
  return setPuzzle(session, review.match, { left, count: left.length });
}

function setPuzzle(
  session: Session,
  source: Match,
  puzzles: NonNullable<Practice['puzzles']>,
  ...lead: string[]
): CommandResult {
  const { left, count } = puzzles;
  const index = itemAt(left, 0);
  const played = playedMove(source, index, session.settings);
  const task = `Puzzle ${count - left.length + 1} of ${count}: find a better move than ${played}. ${toGive('retry')} skips it.`;
  return told(practise(session, source, index, puzzles), [...lead, task].join(' '));
}

/** `last` is how to go on when no puzzle is left. */
function nextPuzzle(
  session: Session,
  lead: string,
  last: (free: Session) => Session = (free) => free,
): CommandResult {
  const { practice } = session;
  if (!practice?.puzzles) return { session };
  const left = practice.puzzles.left.slice(1);
  if (left.length > 0) return setPuzzle(session, practice.source, { ...practice.puzzles, left }, lead);
  return told(
    last({ ...session, practice: { ...practice, puzzles: undefined } }),
    `${lead} That was the last puzzle: play on, or go ${toGive('back')}.`,
  );
}

/** Any move that would earn no mark is right. */
function answerPuzzle(session: Session, move: Move, comparison: Comparison): CommandResult {
  const mark = markFor(comparison);
  const [chance, best] = [percent(comparison.chance), percent(comparison.coachChance)];
  if (mark) {
    return {
      session,
      reply: answer(
        `That leaves ${chance}, and the best move ${best}. Try again, or ask the ${toGive('coach')}.`,
      ),
    };
  }
  return nextPuzzle(session, `Right: that keeps ${chance}.`, (free) => playMoves(free, [move]).session);
}
