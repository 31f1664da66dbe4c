import { expect, test } from 'vitest';
import { LEVELS } from '../../source/engine/level.js';
import { wishOf } from '../../source/features/deals/ready-deals.js';
import { GAMES } from '../../source/games/index.js';
import stock from '../../source/games/deal-stock.json' with { type: 'json' };
import { graderFor } from '../../source/search/grading.js';
import { scaled, solve } from '../support/solving.js';

const gameOf = (name, rules = {}) => GAMES.find((kind) => kind.name === name).withRules(rules);

const STOCKED = [
  ...['1', '3'].map((draw) => gameOf('klondike', { draw })),
  ...['1', '2', '4'].map((suits) => gameOf('spider', { suits })),
  gameOf('pyramid'),
  gameOf('tripeaks'),
].flatMap((game) => LEVELS.map((level) => [wishOf(game, level), game, level]));

const PROVEN = ['klondike', 'fifteen', 'freecell', 'pyramid', 'tripeaks']
  .map((name) => gameOf(name))
  .map((game) => [wishOf(game, 'winnable'), game]);

test('the stock has eight deals for each level of the slow games, fifty winnable ones, and no number twice', () => {
  const counts = Object.entries(stock).map(([wish, deals]) => [wish, deals.length]);
  expect(counts).toEqual([...STOCKED.map(([wish]) => [wish, 8]), ...PROVEN.map(([wish]) => [wish, 50])]);
  expect(new Set(Object.values(stock).flat()).size).toBe(8 * STOCKED.length + 50 * PROVEN.length);
});

// The last, so that the grader is not in the state in which it found the deal.
test.each(STOCKED)('the stock of %s is still at that level (if not: npm run stock)', (wish, game, level) => {
  const grader = graderFor(game, () => undefined);
  const sample = stock[wish].slice(-scaled(1));
  expect(sample.filter((deal) => grader.isAt(game.deal(BigInt(deal)), level))).toEqual(sample);
});

test.each(PROVEN)('every deal in the stock of %s can be won', (wish, game) => {
  const lost = stock[wish].filter((deal) => solve(game, game.deal(BigInt(deal))).verdict !== 'winnable');
  expect(lost).toEqual([]);
});
