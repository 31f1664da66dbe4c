import { itemAt } from '../../basics/lists.js';
import type { Dice } from '../../basics/random.js';
import type { Position } from '../../engine/position.js';
import type { Verdict } from '../../engine/solution.js';
import type { Step } from '../advice/steps.js';
import { firstLost } from '../advice/turning-point.js';
import { inReach } from './decisions.js';
import { byLure, playNaturally } from './natural-play.js';
import type { Prover } from './prover.js';

/* Candidates for a puzzle: the places at which natural play throws a win away. */

export const LONGEST_GAME = 200;
const MOST_TRAPS = 30;

/** After each trap it takes a winning way round, and plays on naturally to the next. */
export function* trapsFrom(start: Position, prover: Prover, roll: Dice): Generator<Position> {
  const { game } = prover;
  let trap = prover.verdict(start) === 'winnable' ? nextTrap(start, prover, roll) : undefined;
  for (let count = 0; trap && count < MOST_TRAPS; count++) {
    const way = wayRound(trap, prover);
    if (!way) return;
    yield way.before;
    trap = game.isWon(way.position) ? undefined : nextTrap(way.position, prover, roll);
  }
}

/** The position before the move that loses. */
function nextTrap(start: Position, prover: Prover, roll: Dice): Position | undefined {
  const line = [...playNaturally(prover.game, start, roll, LONGEST_GAME)];
  const verdictAt = (index: number): Verdict => prover.verdict(itemAt(line, index).position);
  return line[firstLost(line.length, verdictAt).index]?.before;
}

/** The most natural decision that wins, after shuffles if need be. */
function wayRound(trap: Position, prover: Prover): Step | undefined {
  for (const { decisions } of inReach(prover.game, trap)) {
    const way = byLure(decisions).find(({ position }) => prover.verdict(position) === 'winnable');
    if (way) return way;
  }
  return undefined;
}
