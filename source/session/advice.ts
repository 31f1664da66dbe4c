import { unwrap } from '../basics/result.js';
import { counted } from '../basics/text.js';
import type { Move } from '../engine/move.js';
import type { Solution, Verdict } from '../engine/solution.js';
import type { Question } from './language/command.js';
import { moveText } from './language/move-text.js';
import { perform, positionOf } from './match.js';
import { message, refusal, type Outcome } from './outcome.js';
import { lastMoveText } from './play.js';
import { withProgress, type Session } from './session.js';
import { WinningLine } from './winning-line.js';

/** How far back a win is still proven, in moves from the deal, and the verdict one move later. */
export type Turning = { readonly lastWinnable: number | undefined; readonly verdictAfter: Verdict };

const NO_WIN = {
  unwinnable: 'This position is unwinnable. "rewind" looks back for one that can be won.',
  unknown: 'Whether this position can be won is unknown: the search reached its limit.',
};

const knownWin = ({ match, winningLine }: Session): readonly Move[] | undefined =>
  winningLine?.from(match.game, positionOf(match));

/** Answers at once from the line that hints are following, or else asks for the solver. */
export function ask(session: Session, question: Question): Outcome {
  const moves = knownWin(session);
  if (!moves) return { session, effect: { name: 'ask', question } };
  if (question === 'rewind') {
    return rewind(session, { lastWinnable: session.match.history.line.size, verdictAfter: 'winnable' });
  }
  return answer(session, question, { verdict: 'winnable', moves });
}

/** `solution` is about the session's position. */
export function answer(
  asking: Session,
  question: Exclude<Question, 'rewind'>,
  { verdict, moves }: Pick<Solution, 'verdict' | 'moves'>,
): Outcome {
  if (question === 'check') return { session: asking, reply: message(`Check: ${verdict}`) };
  const [move] = moves;
  if (verdict !== 'winnable' || !move) {
    const text = verdict === 'unknown' ? NO_WIN.unknown : NO_WIN.unwinnable;
    return { session: asking, reply: question === 'solve' ? refusal(text) : message(text) };
  }
  const { game } = asking.match;
  const position = positionOf(asking.match);
  const session = knownWin(asking)
    ? asking
    : { ...asking, winningLine: new WinningLine(game, position, moves) };
  if (question === 'solve') return { session, effect: { name: 'play-out', action: 'solve', moves } };
  return { session, reply: { kind: 'hint', text: `Hint: ${moveText(game, position, move)}`, move } };
}

export function rewind(session: Session, { lastWinnable, verdictAfter }: Turning): Outcome {
  const { match } = session;
  if (lastWinnable === undefined) {
    const text =
      verdictAfter === 'unwinnable'
        ? 'This deal was unwinnable from the start. "newgame" deals another.'
        : 'No position of this game is proven winnable: the search reached its limit.';
    return { session, reply: message(text) };
  }
  const count = match.history.line.size - lastWinnable;
  if (count === 0) {
    return { session, reply: message('This position is still winnable: there is nothing to rewind.') };
  }
  const culprit = lastMoveText(
    count > 1 ? unwrap(perform(match, { name: 'rewind', count: count - 1 })) : match,
  );
  const blame = verdictAfter === 'unwinnable' ? 'lost the game' : 'may have lost the game';
  return {
    session: withProgress(session, unwrap(perform(match, { name: 'rewind', count }))),
    reply: message(`Went back ${counted(count, 'move')}. Move ${lastWinnable + 1}, "${culprit}", ${blame}.`),
  };
}
