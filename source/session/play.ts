import { unwrap } from '../basics/result.js';
import { counted } from '../basics/text.js';
import { type Move } from '../engine/move.js';
import type { History } from './history.js';
import { moveText } from './language/move-text.js';
import { perform, positionAfter, type Match } from './match.js';
import { message, refusal, type Outcome, type Reply } from './outcome.js';
import { afterNewDeal, beforeNewDeal, withProgress, type Session } from './session.js';

export function playMove(session: Session, move: Move): Outcome {
  const next = perform(session.match, { name: 'move', moves: [move] });
  if (!next.ok) return { session, reply: refusal(next.reason) };
  return { session: withProgress(session, next.value), reply: echo(next.value) };
}

/** The first moves of a win. With `isContinued`, they replace the fewer that were played before. */
export function playOut(
  session: Session,
  name: 'finish' | 'solve',
  moves: readonly Move[],
  isContinued: boolean,
): Outcome {
  const history = session.match.history.undo(isContinued ? 1 : 0);
  const match = unwrap(perform({ ...session.match, history }, { name, moves }));
  return { session: withProgress(session, match), reply: echo(match) };
}

/** The last move of the line, as it would be typed. */
export function lastMoveText(match: Match): string | undefined {
  const { top, size } = match.history.line;
  return top && moveText(match.game, positionAfter(match, size - 1), top.move);
}

function echo(match: Match): Reply {
  return { kind: 'echo', text: lastMoveText(match) ?? '', events: match.history.line.top?.events ?? [] };
}

export function restart(session: Session): Outcome {
  const next = perform(session.match, { name: 'restart' });
  if (!next.ok) return { session, reply: message(next.reason) };
  return {
    session: withProgress(session, next.value),
    reply: message('Back at the deal. "undo" returns to where you were.'),
  };
}

export function undo(session: Session, count: number): Outcome {
  const earlier = beforeNewDeal(session);
  if (earlier) return { session: earlier, reply: message('Back to the game before.') };
  const history = session.match.history.undo(count);
  const steps = history.undone.size - session.match.history.undone.size;
  if (steps === 0) return { session, reply: refusal('There is nothing to undo.') };
  return {
    session: withHistory(session, history),
    reply: message(`Undid ${nameSteps(session.match, steps)}.`),
  };
}

export function redo(session: Session, count: number): Outcome {
  const later = afterNewDeal(session);
  if (later) return { session: later, reply: message('On to the new deal again.') };
  const history = session.match.history.redo(count);
  const steps = history.done.size - session.match.history.done.size;
  if (steps === 0) return { session, reply: refusal('There is nothing to redo.') };
  const next = withHistory(session, history);
  return { session: next, reply: message(`Redid ${nameSteps(next.match, steps)}.`) };
}

const withHistory = (session: Session, history: History): Session =>
  withProgress(session, { ...session.match, history });

/** The latest steps of a match's history. */
function nameSteps(match: Match, steps: number): string {
  if (steps > 1) return counted(steps, 'step');
  const name = match.history.done.top?.action.name;
  return `"${name === 'move' ? lastMoveText(match) : name}"`;
}
