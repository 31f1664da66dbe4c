import { upTo } from '../basics/lists.js';
import type { Game } from '../engine/game.js';
import { type Grader, LEVELS } from '../engine/level.js';
import type { Position } from '../engine/position.js';
import { atMostPositions } from '../engine/solution.js';

export const graderFor = (game: Game, pause: () => void): Grader =>
  game.grader?.(pause) ?? gradeByThirds(game, pause);

const DEALS_COMPARED = 30;

const MOST_POSITIONS = 200_000;

/** By the length of the solver's win, and then its effort, against the first numbered deals under the same rules. */
function gradeByThirds(game: Game, pause: () => void): Grader {
  const hardness = (start: Position): number | undefined => {
    const { verdict, moves, positions } = game.solve(start, {
      ...atMostPositions(MOST_POSITIONS, pause),
      shorten: true,
    });
    return verdict === 'winnable' ? moves.length + positions / (MOST_POSITIONS + 1) : undefined;
  };
  let scale: number[] | undefined;
  return {
    isAt(start, level) {
      scale ??= upTo(DEALS_COMPARED).flatMap((index) => hardness(game.deal(BigInt(index + 1))) ?? []);
      const own = hardness(start);
      if (own === undefined) return false;
      const easier = scale.filter((each) => each < own).length;
      return LEVELS[Math.floor((LEVELS.length * easier) / (scale.length + 1))] === level;
    },
  };
}
