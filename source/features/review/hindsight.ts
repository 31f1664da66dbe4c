import { ok, refuse, type Result } from '../../basics/result.js';
import type { Position } from '../../engine/position.js';
import { type Match, positionOf } from '../../match/match.js';
import type { Answer } from '../../services/solving.js';
import { findTurningPoint } from '../advice/turning-point.js';
import type { Hindsight } from './review.js';

/** Positions, not time, so that a review is the same on every machine. */
export const HINDSIGHT = { ms: Infinity, positions: 400_000 };

/** `solve` is the all-seeing solver, on whichever thread. */
export async function lookBack(
  match: Match,
  solve: (position: Position, shorten: boolean) => Promise<Answer>,
  signal: AbortSignal,
): Promise<Result<Hindsight>> {
  const turning = await findTurningPoint(match, (position) => solve(position, false), signal);
  if (!turning.ok) return turning;
  const first = match.game.hidesCards ? undefined : await solve(match.start, true);
  const last = first?.shortest ? await solve(positionOf(match), true) : undefined;
  const fromEnd = last?.verdict === 'winnable' ? last.moves.length : undefined;
  const shortest = first?.shortest ? { fromStart: first.moves.length, fromEnd } : undefined;
  const failure = first?.failure ?? last?.failure;
  return failure ? refuse(failure) : ok({ turning: turning.value, shortest });
}
