import { mean, sum, upTo } from '../source/basics/lists.js';
import { microsoftDice } from '../source/basics/random.js';
import type { Position } from '../source/engine/position.js';
import { atMostPositions } from '../source/engine/solution.js';
import { freecell } from '../source/games/freecell/index.js';
import { goalOfStep, TO_SUIT_PILE } from '../source/games/freecell/solver/packed.js';
import { Search } from '../source/games/freecell/solver/search.js';
import { QUICK, SHORT, type Weights } from '../source/games/freecell/solver/weights.js';
import { Budget } from '../source/search/budget.js';

/*
 * Learns weights for source/games/freecell/solver/weights.ts by the cross-entropy method, and prints them.
 *
 *   npm run tune:freecell -- quick 30      what to aim for, and the number of rounds
 *   npm run tune:freecell -- second 30     the same, on the deals where the first weights go astray
 *   npm run tune:freecell -- short 30
 */

/** No reported figure comes from deals this high. */
const FIRST_DEAL = 10_000_000;
const [CANDIDATES, KEPT] = [32, 8];

const [aim = 'quick', rounds = '30'] = process.argv.slice(2);
const isShort = aim === 'short';
const [dealCount, mostPositions] = isShort ? [30, 5000] : [aim === 'quick' ? 200 : 80, 1500];
const game = freecell.withRules({});
const search = new Search();
const roll = microsoftDice(1);
const gaussian = (): number => sum(upTo(12).map(() => roll(2 ** 15) / 2 ** 15)) - 6;

/** The positions searched, and double for a failure; or for a short win, its steps and a little for the search. */
function costOf(weights: Weights, start: Position): number {
  const budget = new Budget(atMostPositions(mostPositions));
  const steps = search.run(start, { weights }, budget);
  if (isShort) {
    return steps
      ? steps.filter((step) => goalOfStep(step) !== TO_SUIT_PILE).length + budget.positions / 2000
      : 55;
  }
  return steps ? budget.positions + 3 * steps.length : 2 * mostPositions;
}

let nextDeal = FIRST_DEAL;
function freshDeals(): Position[] {
  const deals: Position[] = [];
  while (deals.length < dealCount) {
    const start = game.deal(BigInt(nextDeal++));
    if (aim !== 'second' || costOf(QUICK, start) > 600) deals.push(start);
  }
  return deals;
}

const names = Object.keys(QUICK) as Array<keyof Weights>;
const weightsOf = (value: (name: keyof Weights) => number): Weights =>
  Object.fromEntries(names.map((name) => [name, Number(value(name).toFixed(1))])) as Weights;
let centre = isShort ? SHORT : QUICK;
let spread = weightsOf((name) => 0.5 + Math.abs(centre[name]) * 0.4);
for (let round = 1; round <= Number(rounds); round++) {
  const deals = freshDeals();
  const costs = (weights: Weights): number => mean(deals.map((start) => costOf(weights, start)));
  const best = upTo(CANDIDATES)
    .map(() => weightsOf((name) => centre[name] + spread[name] * gaussian()))
    .map((weights) => ({ weights, cost: costs(weights) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, KEPT);
  const old = centre;
  centre = weightsOf((name) => mean(best.map(({ weights }) => weights[name])));
  spread = weightsOf(
    (name) =>
      0.7 * spread[name] + 0.3 * Math.sqrt(mean(best.map(({ weights }) => (weights[name] - old[name]) ** 2))),
  );
  console.log(round, costs(centre).toFixed(1), JSON.stringify(centre));
}
