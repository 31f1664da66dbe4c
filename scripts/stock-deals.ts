import { readFileSync, writeFileSync } from 'node:fs';
import { pythonDice } from '../source/basics/random.js';
import type { Game } from '../source/engine/game.js';
import { LEVELS } from '../source/engine/level.js';
import type { Choices } from '../source/engine/option.js';
import { atMostPositions } from '../source/engine/solution.js';
import { type DealStock, wishOf } from '../source/features/deals/ready-deals.js';
import { GAMES } from '../source/games/index.js';
import { graderFor } from '../source/search/grading.js';

/* Writes the deals that a player's first games are taken from. Given games' names, it finds only theirs again. */

const FILE = 'source/games/deal-stock.json';
const DEALS_A_LEVEL = 8;
/** Every new player starts with one of these, so there are more. */
const WINNABLE_DEALS = 50;
const LAST_NUMBER = 999_999_999;

/** The games whose graders play whole games, which is slow, under the rules that most people play. */
const STOCKED: Record<string, readonly Choices[]> = {
  klondike: [{ draw: '1' }, { draw: '3' }],
  spider: [{ suits: '1' }, { suits: '2' }, { suits: '4' }],
  pyramid: [{}],
  tripeaks: [{}],
};

/** A first start would wait for a proof. */
const PROVEN = GAMES.map((kind) => kind.withRules({})).filter((game) => !game.solverOnlyFindsWins);
/** A random deal that is slow to prove is passed over, and so is one of these. */
const QUICK_PROOF = { ...atMostPositions(5000), shorten: false };

type List = {
  readonly game: Game;
  readonly wish: string;
  readonly count: number;
  fits(deal: bigint): boolean;
};

function findDeals({ wish, count, fits }: List, seed: number): number[] {
  const roll = pythonDice(BigInt(seed));
  const deals: number[] = [];
  while (deals.length < count) {
    const number = 1 + roll(LAST_NUMBER);
    if (fits(BigInt(number))) deals.push(number);
  }
  console.log(`${wish}: ${deals.join(' ')}`);
  return deals;
}

const asked = process.argv.slice(2);
const names = GAMES.map(({ name }) => name);
const unknown = asked.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no game "${unknown}". They are: ${names.join(', ')}.`);
  process.exit(2);
}

const before = JSON.parse(readFileSync(FILE, 'utf8')) as DealStock;
const games = GAMES.flatMap((kind) => STOCKED[kind.name]?.map((rules) => kind.withRules(rules)) ?? []);
const lists: List[] = [
  ...games.flatMap((game) => {
    const grader = graderFor(game, () => undefined);
    return LEVELS.map((level) => ({
      game,
      wish: wishOf(game, level),
      count: DEALS_A_LEVEL,
      fits: (number: bigint) => grader.isAt(game.deal(number), level),
    }));
  }),
  ...PROVEN.map((game) => ({
    game,
    wish: wishOf(game, 'winnable'),
    count: WINNABLE_DEALS,
    fits: (number: bigint) => game.solve(game.deal(number), QUICK_PROOF).verdict === 'winnable',
  })),
];
const lines = lists.map((list, place) => {
  const { game, wish } = list;
  const kept = asked.length > 0 && !asked.includes(game.kind.name) ? before[wish] : undefined;
  // A seed for each list, so that no two hold the same cards.
  return `  ${JSON.stringify(wish)}: [${(kept ?? findDeals(list, 1 + place)).join(', ')}]`;
});
writeFileSync(FILE, `{\n${lines.join(',\n')}\n}\n`);
