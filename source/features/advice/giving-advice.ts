import { percent } from '../../basics/rates.js';
import type { Advice } from '../../engine/coach.js';
import type { Move } from '../../engine/move.js';
import { type Match, positionOf } from '../../match/match.js';
import { proposal } from '../../match/narration.js';
import { WinningLine } from '../../match/winning-line.js';
import { moveText } from '../../notation/move-text.js';
import { adviceFromWin } from '../../search/solver-coach.js';
import type { CommandResult, Session } from '../../session/session.js';

/* What the coach and the solver share: the win that is being followed, and the advice that is showing. */

export const knownWin = ({ match, winningLine }: Session): readonly Move[] | undefined =>
  winningLine?.from(match.game, positionOf(match));

export function keepingTo(session: Session, win: readonly Move[]): Session {
  const { match } = session;
  return knownWin(session)
    ? session
    : { ...session, winningLine: new WinningLine(match.game, positionOf(match), win) };
}

/** The advice stays to be accepted for as long as the position stands. */
export function showAdvice(session: Session, source: 'Coach' | 'Hint', advice: Advice): CommandResult {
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

/** Where the solver is the coach, it keeps to one win for as long as the player does. */
export function knownAdvice(session: Session): Advice | undefined {
  const { game } = session.match;
  const win = game.coach ? undefined : knownWin(session);
  return win && adviceFromWin(game, positionOf(session.match), win);
}

export const shownMoves = ({ shown, match }: Session): readonly Move[] | undefined =>
  shown?.position === positionOf(match) && shown.moves.length > 0 ? shown.moves : undefined;

/** The move and its reason, as the full screen tells them. A reason for drawing says so itself. */
export function adviceWords(match: Match, { moves: [move], reason }: Advice): string {
  return move?.kind === 'transfer' ? `${proposal(match.game, positionOf(match), move)}. ${reason}` : reason;
}

export const adviceSentence = (match: Match, source: 'Coach' | 'Hint', advice: Advice): string =>
  `${source}: ${adviceWords(match, advice)}${source === 'Coach' ? ` Chance: ${percent(advice.chance)}` : ''}`;
