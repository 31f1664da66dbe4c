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

export type Solver = Pick<Game, 'deal' | 'solve'>;

/** The length of the solver's win, and then its effort. */
export type Hardness = { readonly moves: number; readonly positions: number };

const byHardness = (a: Hardness, b: Hardness): number => a.moves - b.moves || a.positions - b.positions;

function hardnessOf(solver: Solver, start: Position, pause: () => void): Hardness | undefined {
  const { verdict, moves, positions } = solver.solve(start, {
    ...atMostPositions(MOST_POSITIONS, pause),
    shorten: true,
  });
  return verdict === 'winnable' ? { moves: moves.length, positions } : undefined;
}

/** Where each level but the last ends, among the first numbered deals. */
export function findLevelEnds(solver: Solver, pause: () => void): Hardness[] {
  const scale = upTo(DEALS_COMPARED)
    .flatMap((index) => hardnessOf(solver, solver.deal(BigInt(index + 1)), pause) ?? [])
    .sort(byHardness);
  return upTo(LEVELS.length - 1).flatMap(
    (index) => scale[Math.ceil(((index + 1) * (scale.length + 1)) / LEVELS.length) - 1] ?? [],
  );
}

/** By hardness, against other deals under the same rules. */
export function gradeByThirds(solver: Solver, pause: () => void, knownEnds?: readonly Hardness[]): Grader {
  let ends = knownEnds;
  return {
    isAt(start, level) {
      ends ??= findLevelEnds(solver, pause);
      const own = hardnessOf(solver, start, pause);
      return own !== undefined && LEVELS[ends.filter((end) => byHardness(end, own) < 0).length] === level;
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
