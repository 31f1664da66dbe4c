import { upTo } from '../basics/lists.js';
import { unwrap } from '../basics/result.js';
import { counted } from '../basics/text.js';
import { type Move } from '../engine/move.js';
import type { History } from './history.js';
import { lineText, moveText } from './language/move-text.js';
import { helped, perform, positionAfter, type Match } from './match.js';
import { message, refusal, type Outcome, type Reply } from './outcome.js';
import { afterNewDeal, beforeNewDeal, withHelp, withProgress, type Session } from './session.js';
import { isOn, ODDS } from './settings.js';

/** One move, or a run of draws, as one step of undo. */
export function playMoves(session: Session, moves: readonly Move[]): Outcome {
  const next = perform(session.match, { name: moves.length > 1 ? 'run' : 'move', moves });
  if (!next.ok) return { session, reply: refusal(next.reason) };
  const match = isOn(session.settings, ODDS) ? helped(next.value, 'coach') : next.value;
  return { session: withProgress(session, match), reply: echo(match, moves.length) };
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

/** Of the last moves of the line. */
function echo(match: Match, count = 1): Reply {
  const { line } = match.history;
  const played = upTo(count).flatMap((index) => line.pop(count - 1 - index).top ?? []);
  const commands = lineText(
    match.game,
    positionAfter(match, line.size - count),
    played.map(({ move }) => move),
  );
  return { kind: 'echo', text: commands.join('\n'), events: played.flatMap(({ events }) => events) };
}

export function restart(session: Session): Outcome {
  const next = perform(session.match, { name: 'restart' });
  if (!next.ok) return { session, reply: message(next.reason) };
  return {
    session: withProgress(session, helped(next.value, 'undo')),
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
    session: withHelp(withHistory(session, history), 'undo'),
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
  const action = match.history.done.top?.action;
  if (action?.name === 'run') return counted(action.moves.length, 'draw');
  const name = action?.name;
  return `"${name === 'move' ? lastMoveText(match) : name}"`;
}
