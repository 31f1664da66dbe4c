import { KING } from '../../cards/card.js';
import type { Game } from '../../engine/game.js';
import type { Hardness, Solver } from '../../search/grading.js';
import type { FifteenRules } from './rules/options.js';
import { PLAIN, solve } from './solver/index.js';

export const plainSolver = (game: Game, rules: FifteenRules): Solver => ({
  deal: (number) => game.deal(number),
  solve: (start, request) => solve(game, rules, start, request, PLAIN),
});

/** What `findLevelEnds` gives for a whole deck, where it would hold up the first deal by a second. A test keeps them true. */
const LEVEL_ENDS: Record<FifteenRules['piles'], Record<'strict' | 'relaxed', readonly Hardness[]>> = {
  stack: {
    strict: [
      { moves: 52, positions: 17014 },
      { moves: 54, positions: 14451 },
    ],
    relaxed: [
      { moves: 57, positions: 265 },
      { moves: 61, positions: 144 },
    ],
  },
  queue: {
    strict: [
      { moves: 42, positions: 17253 },
      { moves: 44, positions: 999 },
    ],
    relaxed: [
      { moves: 46, positions: 50 },
      { moves: 48, positions: 52 },
    ],
  },
};

export const knownLevelEnds = ({ piles, relaxed, ranks }: FifteenRules): readonly Hardness[] | undefined =>
  ranks === KING ? LEVEL_ENDS[piles][relaxed ? 'relaxed' : 'strict'] : undefined;
