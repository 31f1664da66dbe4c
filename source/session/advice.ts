import { percent } from '../basics/rates.js';
import { unwrap } from '../basics/result.js';
import { counted } from '../basics/text.js';
import type { Advice } from '../engine/coach.js';
import { hasUnknownCards } from '../engine/knowledge.js';
import type { Move } from '../engine/move.js';
import type { Solution } from '../engine/solution.js';
import type { TurningPoint } from '../features/advice/turning-point.js';
import { perform, positionOf } from '../match/match.js';
import { WinningLine } from '../match/winning-line.js';
import { moveText } from '../notation/move-text.js';
import { adviceFromWin } from '../search/solver-coach.js';
import type { Question } from './language/command.js';
import { NEEDS_EVERY_CARD } from './naming.js';
import { message, type Outcome, refusal } from './outcome.js';
import { lastMoveText } from './play.js';
import { type Session, withHelp, withProgress } from './session.js';

const NO_WIN = {
  unwinnable: 'This position is unwinnable. "rewind" looks back for one that can be won.',
  unknown: 'Whether this position can be won is unknown: the search reached its limit.',
};

export const knownWin = ({ match, winningLine }: Session): readonly Move[] | undefined =>
  winningLine?.from(match.game, positionOf(match));

export function keepingTo(session: Session, win: readonly Move[]): Session {
  const { match } = session;
  return knownWin(session)
    ? session
    : { ...session, winningLine: new WinningLine(match.game, positionOf(match), win) };
}

/** The advice stays to be accepted for as long as the position stands. */
export function showAdvice(session: Session, source: 'Coach' | 'Hint', advice: Advice): Outcome {
  const position = positionOf(session.match);
  const [move] = advice.moves;
  const command = move ? moveText(session.match.game, position, move, session.settings) : 'none';
  const chance = source === 'Coach' ? [`Chance: ${percent(advice.chance)}`] : [];
  const text = [`${source}: ${command}`, `Why: ${advice.reason}`, ...chance].join('\n');
  return {
    session: { ...session, shown: { position, moves: advice.moves } },
    reply: { kind: 'advice', source, advice, text },
  };
}

/** Answers at once from the line that hints are following, or else asks for the solver. */
export function ask(session: Session, question: Question): Outcome {
  if (hasUnknownCards(positionOf(session.match))) return { session, reply: refusal(NEEDS_EVERY_CARD) };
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
  const peeked = withHelp(asking, 'peek');
  if (question === 'check') return { session: peeked, reply: { kind: 'answer', text: `Check: ${verdict}` } };
  if (verdict !== 'winnable' || moves.length === 0) {
    const text = verdict === 'unknown' ? NO_WIN.unknown : NO_WIN.unwinnable;
    return { session: peeked, reply: { kind: question === 'solve' ? 'refusal' : 'answer', text } };
  }
  const session = keepingTo(peeked, moves);
  if (question === 'solve') {
    return { session: withHelp(session, 'solve'), effect: { name: 'play-out', action: 'solve', moves } };
  }
  return showAdvice(session, 'Hint', adviceFromWin(session.match.game, positionOf(session.match), moves));
}

export function rewind(asking: Session, { moves, verdict }: TurningPoint): Outcome {
  const session = withHelp(asking, 'peek');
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
    session.settings,
  );
  const blame =
    verdict === 'winnable' ? 'lost the game' : 'may have lost the game: the position before it is undecided';
  return {
    session: withProgress(session, unwrap(perform(match, { name: 'rewind', count }))),
    reply: message(`Went back ${counted(count, 'move')}. Move ${moves + 1}, "${culprit}", ${blame}.`),
  };
}
