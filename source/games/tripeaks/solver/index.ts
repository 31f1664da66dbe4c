import { itemAt } from '../../../basics/lists.js';
import type { Game } from '../../../engine/game.js';
import { hasUnknownCards } from '../../../engine/knowledge.js';
import { DRAW, transfer } from '../../../engine/move.js';
import { DISCARD } from '../../../engine/pile.js';
import type { Solution, SolveRequest } from '../../../engine/solution.js';
import { Budget } from '../../../search/budget.js';
import { provenWin, UNSEARCHED, withoutWin } from '../../../search/outcome.js';
import { placesOf } from '../../shared/tiers.js';
import type { TriPeaksRules } from '../rules/options.js';
import { SHAPES } from '../rules/peaks.js';
import { deckOf, discardOf, type TriPeaksPosition } from '../rules/position.js';
import { DRAWN, Search } from './search.js';

export function solve(
  game: Game<TriPeaksPosition>,
  rules: TriPeaksRules,
  position: TriPeaksPosition,
  request: SolveRequest,
): Solution {
  if (hasUnknownCards(position)) return UNSEARCHED;
  const budget = new Budget(request);
  const cards = placesOf(position).map(({ top }) => top);
  const problem = {
    ranks: cards.map((card) => card?.rank ?? 0),
    tops: [...discardOf(position).cards.slice(-1), ...deckOf(position).cards.toReversed()].map(
      ({ rank }) => rank,
    ),
    wraps: rules.wrap,
  };
  const shape = SHAPES.holding((place) => cards[place] !== undefined);
  const first = new Search(problem, budget).firstWin(shape);
  if (!first) return withoutWin(budget);
  const { work } = budget;
  // The peaks have so few shapes that this search needs no limit.
  const unlimited = new Budget({ ...request, ms: Infinity, positions: Infinity });
  const steps = (request.shorten && new Search(problem, unlimited).winWithLongStreaks(shape)) || first;
  const moves = steps.map((step) => (step === DRAWN ? DRAW : transfer(itemAt(cards, step)!, DISCARD)));
  return provenWin(game, position, { ...work, shortest: false, moves });
}
