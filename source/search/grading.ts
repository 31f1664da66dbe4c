import { upTo } from '../basics/lists.js';
import type { Game } from '../engine/game.js';
import type { Knowledge } from '../engine/knowledge.js';
import { legalMoves } from '../engine/legal-moves.js';
import { type Grader, LEVELS } from '../engine/level.js';
import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import { atMostPositions } from '../engine/solution.js';
import { playFairly } from './fair-play.js';
import { coachFor } from './solver-coach.js';

export const graderFor = (game: Game, pause: () => void): Grader =>
  game.grader?.(pause) ?? gradeByThirds(game, pause);

const DEALS_COMPARED = 30;

const MOST_POSITIONS = 200_000;

/** By the length of the solver's win, and then its effort, against the first numbered deals under the same rules. */
export function gradeByThirds(game: Pick<Game, 'deal' | 'solve'>, pause: () => void): Grader {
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

const POSITIONS_FOR_A_PROOF = 20_000;

/** Easy: the coach wins, and so does a player who takes the first move there is. Medium: only the coach does. Hard: only the solver does. */
export function gradeByPlayers(game: Game, pause: () => void): Grader {
  const coach = coachFor(game, pause);
  const naive = { nextMoves: (knowledge: Knowledge) => firstMoveOf(game, knowledge), chance: () => 0 };
  // The cheap tests come first.
  return {
    isAt: (start, level) =>
      playFairly(game, start, naive).won === (level === 'easy') &&
      game.solve(start, { ...atMostPositions(POSITIONS_FOR_A_PROOF, pause), shorten: false }).verdict ===
        'winnable' &&
      playFairly(game, start, coach).won === (level !== 'hard'),
  };
}

function firstMoveOf(game: Game, knowledge: Knowledge): Move[] {
  const [move] = legalMoves(game, knowledge.position);
  return !move || (move.kind === 'draw' && game.isStuck(knowledge)) ? [] : [move];
}
