import { percent } from '../basics/rates.js';
import type { Advice, Comparison } from '../engine/coach.js';
import { isSameMove, type Move } from '../engine/move.js';
import { chosen } from '../engine/option.js';
import { HINTS, PEEK } from '../features/settings/options.js';
import { type Match, positionOf } from '../match/match.js';
import { proposal } from '../match/narration.js';
import { moveText } from '../notation/move-text.js';
import { adviceFromWin } from '../search/solver-coach.js';
import { ask, keepingTo, knownWin, showAdvice } from './advice.js';
import { type Outcome, refusal } from './outcome.js';
import { playMoves } from './play.js';
import { type Session, withHelp } from './session.js';

export type CoachQuestion =
  { readonly name: 'coach' | 'odds' | 'accept' } | { readonly name: 'why'; readonly move: Move };

/** Where the solver is the coach, it keeps to one win for as long as the player does. */
export function knownAdvice(session: Session): Advice | undefined {
  const { game } = session.match;
  const win = game.coach ? undefined : knownWin(session);
  return win && adviceFromWin(game, positionOf(session.match), win);
}

const shownMoves = ({ shown, match }: Session): readonly Move[] | undefined =>
  shown?.position === positionOf(match) && shown.moves.length > 0 ? shown.moves : undefined;

export const isAdviceShowing = (session: Session): boolean => shownMoves(session) !== undefined;

export function askCoach(session: Session, question: CoachQuestion): Outcome {
  const moves = question.name === 'accept' ? shownMoves(session) : undefined;
  return moves ? playMoves(session, moves) : { session, effect: { name: 'coach', question } };
}

/** The key for advice: it asks, and pressed again it plays the answer. */
export function askOrAccept(session: Session): Outcome {
  if (isAdviceShowing(session)) return askCoach(session, { name: 'accept' });
  return chosen(session.settings, HINTS) === PEEK
    ? ask(session, 'hint')
    : askCoach(session, { name: 'coach' });
}

export function giveAdvice(asking: Session, question: 'coach' | 'odds' | 'accept', advice: Advice): Outcome {
  const helped = withHelp(asking, 'coach');
  if (question === 'odds') {
    return { session: helped, reply: { kind: 'answer', text: `Chance: ${percent(advice.chance)}` } };
  }
  const session = advice.isWin ? keepingTo(helped, advice.plan) : helped;
  if (question === 'coach') return showAdvice(session, 'Coach', advice);
  return advice.moves.length > 0
    ? playMoves(session, advice.moves)
    : { session: asking, reply: refusal(`There is no advice to play. ${advice.reason}`) };
}

export function giveComparison(
  asking: Session,
  move: Move,
  advice: Advice,
  { chance, coachChance, isClear }: Comparison,
): Outcome {
  const { match } = asking;
  const textOf = (each: Move): string => moveText(match.game, positionOf(match), each, asking.settings);
  const [own] = advice.moves;
  const isClose = !isClear && Math.abs(chance - coachChance) > 0.005 && chance < coachChance;
  const beside = !own
    ? 'and the coach has no move'
    : isSameMove(own, move)
      ? `which is the coach's own move`
      : `against ${percent(coachChance)} after the coach's ${textOf(own)}${isClose ? ', which is too close to call' : ''}`;
  const text = `Chance: ${percent(chance)} after ${textOf(move)}, ${beside}.`;
  return { session: withHelp(asking, 'coach'), reply: { kind: 'answer', text } };
}

/** The move and its reason, as the full screen tells them. A reason for drawing says so itself. */
export function adviceWords(match: Match, { moves: [move], reason }: Advice): string {
  return move?.kind === 'transfer' ? `${proposal(match.game, positionOf(match), move)}. ${reason}` : reason;
}

export const adviceSentence = (match: Match, source: 'Coach' | 'Hint', advice: Advice): string =>
  `${source}: ${adviceWords(match, advice)}${source === 'Coach' ? ` Chance: ${percent(advice.chance)}` : ''}`;
