import { ok, refuse, type Result } from '../../basics/result.js';
import type { Position } from '../../engine/position.js';
import type { Verdict } from '../../engine/solution.js';
import { type Match, positionAfter } from '../../match/match.js';
import type { Answer } from '../../services/solving.js';

/** The latest position that is not proven lost, in moves from the deal; or else the deal, which is. */
export type TurningPoint = { readonly moves: number; readonly verdict: Verdict };

type Question = { readonly position: Position; readonly isLast: boolean };

/** Whatever follows a lost position is lost too, so halving finds the first that is proven to be. */
function* halving(match: Match): Generator<Question, TurningPoint, Verdict> {
  const { size } = match.history.line;
  let [notLost, lost] = [-1, size + 1];
  let verdict: Verdict = 'unwinnable';
  for (let moves = size; lost - notLost > 1; moves = (notLost + lost) >> 1) {
    const answer = yield { position: positionAfter(match, moves), isLast: moves === size };
    if (answer === 'unwinnable') lost = moves;
    else [notLost, verdict] = [moves, answer];
  }
  return { moves: Math.max(0, notLost), verdict };
}

export async function findTurningPoint(
  match: Match,
  decide: (position: Position, isLast: boolean) => Promise<Answer>,
  signal: AbortSignal,
): Promise<Result<TurningPoint>> {
  const search = halving(match);
  let step = search.next();
  while (!step.done) {
    if (signal.aborted) return refuse('The search was stopped.');
    const { verdict, failure } = await decide(step.value.position, step.value.isLast);
    if (failure) return refuse(failure);
    step = search.next(verdict);
  }
  return ok(step.value);
}

export function findTurningPointAtOnce(match: Match, decide: (position: Position) => Verdict): TurningPoint {
  const search = halving(match);
  let step = search.next();
  while (!step.done) step = search.next(decide(step.value.position));
  return step.value;
}
