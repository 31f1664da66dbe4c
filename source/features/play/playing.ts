import { upTo } from '../../basics/lists.js';
import { toGive } from '../../basics/phrases.js';
import type { Move } from '../../engine/move.js';
import { type Choices, isOn } from '../../engine/option.js';
import { helped, isOver, type Match, perform, positionAfter } from '../../match/match.js';
import { cardQuestion } from '../../match/notices.js';
import type { UndoHistory } from '../../match/undo-history.js';
import { lineText } from '../../notation/move-text.js';
import type { Reply } from '../../session/reply.js';
import { refused } from '../../session/results.js';
import type { CommandResult, Session } from '../../session/session.js';
import { withProgress } from '../../session/trail.js';
import { ODDS } from '../settings/options.js';

export const GAME_IS_OVER = `This game is over. ${toGive('newgame')} deals again, and ${toGive('undo')} goes back.`;

/** For a command that needs a game that is not over, and has no card waiting for its name. */
export function whileInPlay<A, S>(
  run: (session: Session, argument: A) => CommandResult<S>,
): (session: Session, argument: A) => CommandResult<S> {
  return (session, argument) => {
    const { match } = session;
    if (isOver(match)) return refused(session, GAME_IS_OVER);
    const question = cardQuestion(match);
    return question
      ? refused(session, `${question} Say so first, as in ${toGive('is 7h')}.`)
      : run(session, argument);
  };
}

/** As one step of undo. Several moves are a run of draws, unless `name` says otherwise. */
export function playMoves(
  session: Session,
  moves: readonly Move[],
  name: 'run' | 'collect' = 'run',
): CommandResult {
  const next = perform(session.match, { name: moves.length > 1 ? name : 'move', moves });
  if (!next.ok) return refused(session, next.reason);
  const match = isOn(session.settings, ODDS) ? helped(next.value, 'coach') : next.value;
  return { session: withProgress(session, match), reply: echo(match, session.settings, moves.length) };
}

/** Legal moves, each a step of undo. */
export function playEach(session: Session, moves: readonly Move[]): CommandResult {
  let played = session;
  for (const move of moves) {
    const outcome = playMoves(played, [move]);
    if (outcome.reply?.kind === 'refusal') return { session, reply: outcome.reply };
    played = outcome.session;
  }
  return { session: played, reply: echo(played.match, session.settings, moves.length) };
}

/** Of the last moves of the line. */
export function echo(match: Match, settings: Choices, count = 1): Reply {
  const { line } = match.history;
  const played = upTo(count).flatMap((index) => line.pop(count - 1 - index).top ?? []);
  const moves = played.map(({ move }) => move);
  const commands = lineText(match.game, positionAfter(match, line.size - count), moves, settings);
  return { kind: 'echo', text: commands.join('\n'), events: played.flatMap(({ events }) => events) };
}

export const withHistory = (session: Session, history: UndoHistory): Session =>
  withProgress(session, { ...session.match, history });
