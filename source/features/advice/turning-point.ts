import { ok, refuse, type Result } from '../../basics/result.js';
import type { Position } from '../../engine/position.js';
import type { Verdict } from '../../engine/solution.js';
import { type Match, positionAfter } from '../../match/match.js';
import type { Answer } from '../../services/solving.js';

/** The latest position that is not proven lost, in moves from the deal; or else the deal, which is. */
export type TurningPoint = { readonly moves: number; readonly verdict: Verdict };

/** Whatever follows a lost position is lost too, so halving finds the first that is proven to be. */
export async function findTurningPoint(
  match: Match,
  decide: (position: Position, isLast: boolean) => Promise<Answer>,
  signal: AbortSignal,
): Promise<Result<TurningPoint>> {
  const { size } = match.history.line;
  let [notLost, lost] = [-1, size + 1];
  let verdict: Verdict = 'unwinnable';
  for (let moves = size; lost - notLost > 1 && !signal.aborted; moves = (notLost + lost) >> 1) {
    const answer = await decide(positionAfter(match, moves), moves === size);
    if (answer.failure) return refuse(answer.failure);
    if (answer.verdict === 'unwinnable') lost = moves;
    else [notLost, verdict] = [moves, answer.verdict];
  }
  return ok({ moves: Math.max(0, notLost), verdict });
}
