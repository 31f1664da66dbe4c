import { ok, refuse, type Result } from '../../basics/result.js';
import type { Position } from '../../engine/position.js';
import type { Verdict } from '../../engine/solution.js';
import { type Match, positionAfter } from '../../match/match.js';
import type { Answer } from '../../services/solving.js';

/** The latest position that is not proven lost, in moves from the deal; or else the deal, which is. */
export type TurningPoint = { readonly moves: number; readonly verdict: Verdict };

/** Among a line's positions, and past them if none is proven lost. `before` is the verdict on the one before it. */
type FirstLost = { readonly index: number; readonly before: Verdict | undefined };

/** Whatever follows a lost position is lost too, so halving finds the first. It asks by index, the last one first. */
function* halving(count: number): Generator<number, FirstLost, Verdict> {
  let [notLost, lost] = [-1, count];
  let before: Verdict | undefined;
  for (let index = count - 1; lost - notLost > 1; index = (notLost + lost) >> 1) {
    const verdict = yield index;
    if (verdict === 'unwinnable') lost = index;
    else [notLost, before] = [index, verdict];
  }
  return { index: lost, before };
}

export function firstLost(count: number, verdictAt: (index: number) => Verdict): FirstLost {
  const search = halving(count);
  let step = search.next();
  while (!step.done) step = search.next(verdictAt(step.value));
  return step.value;
}

const asTurningPoint = ({ index, before }: FirstLost): TurningPoint =>
  before ? { moves: index - 1, verdict: before } : { moves: 0, verdict: 'unwinnable' };

export async function findTurningPoint(
  match: Match,
  decide: (position: Position, isLast: boolean) => Promise<Answer>,
  signal: AbortSignal,
): Promise<Result<TurningPoint>> {
  const { size } = match.history.line;
  const search = halving(size + 1);
  let step = search.next();
  while (!step.done) {
    if (signal.aborted) return refuse('The search was stopped.');
    const { verdict, failure } = await decide(positionAfter(match, step.value), step.value === size);
    if (failure) return refuse(failure);
    step = search.next(verdict);
  }
  return ok(asTurningPoint(step.value));
}

export const findTurningPointAtOnce = (match: Match, decide: (position: Position) => Verdict): TurningPoint =>
  asTurningPoint(firstLost(match.history.line.size + 1, (moves) => decide(positionAfter(match, moves))));
