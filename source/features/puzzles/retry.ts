import { toGive } from '../../basics/phrases.js';
import { allowed } from '../../basics/result.js';
import { command, NOTHING } from '../../language/command.js';
import type { Match } from '../../match/match.js';
import { playedMove } from '../../match/narration.js';
import { refused, told } from '../../session/results.js';
import type { CommandResult, Effect, Mistake, Session } from '../../session/session.js';
import { stepOf } from '../advice/steps.js';
import { afterReview, ownGame, type Reviewing, withReviewOf } from '../review/commands.js';
import type { Review } from '../review/review.js';
import { betterLine, mistakesOf } from '../review/reviewed-moves.js';
import { isShuffle } from './decisions.js';
import { pendingPuzzle, puzzleTitle, whatNext, withPuzzle, withPuzzleState } from './on-the-table.js';
import { practiceMatch } from './practice.js';

export const retry = command({
  name: 'retry',
  group: 'Learning',
  summary: "Set the reviewed game's mistakes as puzzles",
  details: [`${toGive('retry')} again skips a puzzle.`],
  takes: {
    usage: '',
    parse: (typed) => (/^(my )?mistakes$/.test(typed.words.join(' ')) ? allowed : NOTHING.parse(typed)),
  },
  run(session): CommandResult<Reviewing> {
    const isSkipped = pendingPuzzle(session)?.origin.kind === 'retry';
    const next = nextMistake(session, isSkipped ? 'Skipped.' : '');
    if (next) return next;
    return isSkipped
      ? told(withPuzzleState(session, 'over'), `Skipped. ${whatNext(session)}`)
      : { session, effect: reviewAndRetry };
  },
});

const reviewAndRetry: Effect<Reviewing> = (session, { reviewer }) => {
  const finished = reviewer.open(reviewer.latest?.match ?? ownGame(session));
  return finished.ok
    ? afterReview(finished.value, (now, review) => retryMistakes(withReviewOf(now, review.match), review))
    : refused(session, finished.reason);
};

function retryMistakes(session: Session, review: Review): CommandResult {
  const mistakes = mistakesOf(review).flatMap((mistake) => {
    const { match, index, before, move: played } = mistake;
    const [better] = betterLine(mistake);
    return better && !isShuffle(match.game, stepOf(match.game, before, played))
      ? [{ match, index, played, better }]
      : [];
  });
  return (
    setFirst(session, review.match, mistakes, mistakes.length) ??
    told(session, 'That game has no mistake to retry.')
  );
}

/** Nothing unless a retry has a mistake left. `lead` is what to say first. */
export function nextMistake(session: Session, lead: string): CommandResult | undefined {
  const { source, puzzle } = session.practice ?? {};
  if (!source || puzzle?.origin.kind !== 'retry') return undefined;
  return setFirst(session, source, puzzle.origin.left, puzzle.origin.count, lead);
}

function setFirst(
  session: Session,
  source: Match,
  [mistake, ...left]: readonly Mistake[],
  count: number,
  lead = '',
): CommandResult | undefined {
  if (!mistake) return undefined;
  const { match, index, played, better } = mistake;
  const origin = { kind: 'retry', left, count } as const;
  const puzzle = {
    origin,
    start: practiceMatch(match, index),
    isProven: false,
    right: [better],
    wrong: [played],
  };
  const task = `find a better move than ${playedMove(match, index, session.settings)}. ${toGive('retry')} skips it.`;
  return told(withPuzzle(session, puzzle, source), `${lead} ${puzzleTitle(origin)}: ${task}`.trim());
}
