import { readFileSync, writeFileSync } from 'node:fs';
import { pythonDice } from '../source/basics/random.js';
import type { Game } from '../source/engine/game.js';
import { type Level, LEVELS } from '../source/engine/level.js';
import type { Choices } from '../source/engine/option.js';
import { type LevelStock, wishOf } from '../source/features/deals/ready-deals.js';
import { GAMES } from '../source/games/index.js';
import { graderFor } from '../source/search/grading.js';

/* Writes the deals that a player's first games at a level are taken from. Given games' names, it grades only those again. */

const FILE = 'source/games/level-stock.json';
const DEALS_A_LEVEL = 8;
const LAST_NUMBER = 999_999_999;

/** The games whose graders play whole games, which is slow, under the rules that most people play. */
const STOCKED: Record<string, readonly Choices[]> = {
  klondike: [{ draw: '1' }, { draw: '3' }],
  spider: [{ suits: '1' }, { suits: '2' }, { suits: '4' }],
  pyramid: [{}],
  tripeaks: [{}],
};

function findDeals(game: Game, level: Level, seed: number): number[] {
  const [grader, roll] = [graderFor(game, () => undefined), pythonDice(BigInt(seed))];
  const deals: number[] = [];
  while (deals.length < DEALS_A_LEVEL) {
    const number = 1 + roll(LAST_NUMBER);
    if (grader.isAt(game.deal(BigInt(number)), level)) deals.push(number);
  }
  console.log(`${wishOf(game, level)}: ${deals.join(' ')}`);
  return deals;
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in STOCKED));
if (unknown) {
  console.error(`There is no stock for "${unknown}". There is for: ${Object.keys(STOCKED).join(', ')}.`);
  process.exit(2);
}

const before = JSON.parse(readFileSync(FILE, 'utf8')) as LevelStock;
const games = GAMES.flatMap((kind) => STOCKED[kind.name]?.map((rules) => kind.withRules(rules)) ?? []);
const lines = games.flatMap((game, place) =>
  LEVELS.map((level, step) => {
    const wish = wishOf(game, level);
    const isKept = asked.length > 0 && !asked.includes(game.kind.name);
    // A seed for each list, so that no two hold the same cards.
    const deals = isKept ? (before[wish] ?? []) : findDeals(game, level, 1 + place * LEVELS.length + step);
    return `  ${JSON.stringify(wish)}: [${deals.join(', ')}]`;
  }),
);
writeFileSync(FILE, `{\n${lines.join(',\n')}\n}\n`);
