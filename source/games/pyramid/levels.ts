import type { Game } from '../../engine/game.js';
import type { Grader } from '../../engine/level.js';
import { atMostPositions } from '../../engine/solution.js';
import { Budget } from '../../search/budget.js';
import { gradeByPlayers } from '../../search/grading.js';
import type { PyramidRules } from './rules/options.js';
import type { PyramidPosition } from './rules/position.js';
import { Pyramids } from './solver/index.js';
import { type Problem, Search } from './solver/search.js';

/** With fewer passes, deals that the coach loses are common. */
const FORGIVING_PASSES = 3;
/** The coach wins nearly every deal that the solver wins in fewer positions, and about two in three of the rest. */
const TANGLED_POSITIONS = 1500;
const MOST_POSITIONS = 6000;

/** The coach loses under one winnable deal in a hundred, so for a hard one it plays only the likely ones. */
export function pyramidGrader(
  game: Game<PyramidPosition>,
  rules: PyramidRules,
  pause: () => void,
): Grader<PyramidPosition> {
  const byPlayers = gradeByPlayers(game, pause);
  const pyramids = new Pyramids(rules);
  const positionsToWin = (problem: Problem): number | undefined => {
    const budget = new Budget(atMostPositions(MOST_POSITIONS, pause));
    return new Search(problem, budget).run() && budget.work.positions;
  };
  const mayBeHard = (start: PyramidPosition): boolean => {
    const problem = pyramids.problemOf(start);
    const isTangled = (positionsToWin(problem) ?? 0) >= TANGLED_POSITIONS;
    return isTangled && positionsToWin({ ...problem, recycles: 1 }) === undefined;
  };
  return {
    isAt: (start, level) =>
      (level !== 'hard' || rules.passes < FORGIVING_PASSES || mayBeHard(start)) &&
      byPlayers.isAt(start, level),
  };
}
