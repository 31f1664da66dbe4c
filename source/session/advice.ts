import { unwrap } from '../basics/result.js';
import { counted } from '../basics/text.js';
import type { Move } from '../engine/move.js';
import type { Solution, Verdict } from '../engine/solution.js';
import type { Question } from './language/command.js';
import { moveText } from './language/move-text.js';
import { perform, positionOf } from './match.js';
import { message, type Outcome } from './outcome.js';
import { lastMoveText } from './play.js';
import { withProgress, type Session } from './session.js';
import { WinningLine } from './winning-line.js';

/** The latest position that is not proven lost, in moves from the deal; or else the deal, which is. */
export type Turning = { readonly moves: number; readonly verdict: Verdict };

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
    return rewind(session, { moves: session.match.history.line.size, verdict: 'winnable' });
  }
  return answer(session, question, { verdict: 'winnable', moves });
}

/** `solution` is about the session's position. */
export function answer(
  asking: Session,
  question: Exclude<Question, 'rewind'>,
  { verdict, moves }: Pick<Solution, 'verdict' | 'moves'>,
): Outcome {
  if (question === 'check') return { session: asking, reply: { kind: 'answer', text: `Check: ${verdict}` } };
  const [move] = moves;
  if (verdict !== 'winnable' || !move) {
    const text = verdict === 'unknown' ? NO_WIN.unknown : NO_WIN.unwinnable;
    return { session: asking, reply: { kind: question === 'solve' ? 'refusal' : 'answer', text } };
  }
  const { game } = asking.match;
  const position = positionOf(asking.match);
  const session = knownWin(asking)
    ? asking
    : { ...asking, winningLine: new WinningLine(game, position, moves) };
  if (question === 'solve') return { session, effect: { name: 'play-out', action: 'solve', moves } };
  return { session, reply: { kind: 'hint', text: `Hint: ${moveText(game, position, move)}`, move } };
}

export function rewind(session: Session, { moves, verdict }: Turning): Outcome {
  const { match } = session;
  if (verdict === 'unwinnable') {
    return { session, reply: message('This deal was unwinnable from the start. "newgame" deals another.') };
  }
  const count = match.history.line.size - moves;
  if (count === 0) {
    const state =
      verdict === 'winnable' ? 'is still winnable' : 'is not proven lost, as the search reached its limit';
    return { session, reply: message(`This position ${state}: there is nothing to rewind.`) };
  }
  const culprit = lastMoveText(
    count > 1 ? unwrap(perform(match, { name: 'rewind', count: count - 1 })) : match,
  );
  const blame =
    verdict === 'winnable' ? 'lost the game' : 'may have lost the game: the position before it is undecided';
  return {
    session: withProgress(session, unwrap(perform(match, { name: 'rewind', count }))),
    reply: message(`Went back ${counted(count, 'move')}. Move ${moves + 1}, "${culprit}", ${blame}.`),
  };
}
