import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { upTo } from '../../../source/basics/lists.js';
import { atMostPositions } from '../../../source/engine/solution.js';
import { knownLevelEnds, plainSolver } from '../../../source/games/fifteen/levels.js';
import { readRules } from '../../../source/games/fifteen/rules/options.js';
import { findLevelEnds, graderFor } from '../../../source/search/grading.js';
import { SeenTable } from '../../../source/search/seen-table.js';
import { fifteenWith, table } from '../../support/games.js';
import { plainSearch, randomWalk, scaled, solve } from '../../support/solving.js';

const key = ({ piles }) =>
  piles
    .map((pile) => pile.cards.map((card) => card.rank).join())
    .sort()
    .join(' ');

describe.each(['stack', 'queue'])('%s piles', (piles) => {
  test('shortest wins and losses equal the reference', () => {
    const game = fifteenWith({ piles });
    const rows = table('fifteen.tsv').filter(
      (row, index) => index < scaled(20) || row[piles] === 'unwinnable',
    );
    const found = rows.map((row) =>
      solve(game, game.deal(BigInt(row.deal)), { shorten: true, positions: 1e6 }),
    );
    expect(found.map(({ verdict, moves, shortest }) => (shortest ? String(moves.length) : verdict))).toEqual(
      rows.map((row) => row[piles]),
    );
  });

  test('verdicts and lengths equal those of a plain search, in small decks and in mid-game', () => {
    const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
    for (let seed = 1; seed <= scaled(90); seed++) {
      const game = fifteenWith({ piles, ranks: String(seed % 2 === 0 ? 3 : 10) });
      const position = randomWalk(game, game.deal(BigInt(seed)), seed % 7, seed).at(-1);
      const { verdict, length = 0 } = plainSearch(game, position, key, 600);
      counts[verdict]++;
      if (verdict === 'unknown') continue;
      const solution = solve(game, position, { shorten: true });
      expect([solution.verdict, solution.moves.length], `seed ${seed}`).toEqual([verdict, length]);
      expect(solve(game, position).verdict).toBe(verdict);
    }
    expect(counts.winnable).toBeGreaterThanOrEqual(10);
    expect(counts.unwinnable).toBeGreaterThanOrEqual(5);
  });

  test('in mid-game, the closer bound and the moves left out cost no move of a shortest win', () => {
    let wins = 0;
    for (let seed = 1; seed <= scaled(600); seed++) {
      const rules = { piles, ranks: String(4 + (seed % 5)) };
      const game = fifteenWith(rules);
      const position = randomWalk(game, game.deal(BigInt(seed)), seed % 23, seed).at(-1);
      const request = { ...atMostPositions(Infinity), shorten: true };
      const plain = plainSolver(game, readRules(rules)).solve(position, request);
      const sharp = game.solve(position, request);
      expect([sharp.verdict, sharp.moves.length], `seed ${seed}`).toEqual([
        plain.verdict,
        plain.moves.length,
      ]);
      wins += Number(sharp.verdict === 'winnable');
    }
    expect(wins).toBeGreaterThan(300);
  });

  test('deals keep their levels', () => {
    const game = fifteenWith({ piles });
    const grader = graderFor(game, () => undefined);
    const easy = upTo(12)
      .map((index) => 101 + index)
      .filter((deal) => grader.isAt(game.deal(BigInt(deal)), 'easy'));
    expect(easy).toEqual(piles === 'stack' ? [102, 104, 106] : [103, 112]);
  });

  test.each(['off', 'on'])(
    'with relaxed %s, the known ends of the levels are those of deals 1 to 30',
    (relaxed) => {
      const rules = readRules({ piles, relaxed });
      const solver = plainSolver(fifteenWith({ piles, relaxed }), rules);
      expect(knownLevelEnds(rules)).toEqual(findLevelEnds(solver, () => undefined));
    },
  );

  test('the relaxed game agrees with a plain search, and its wins do not claim to be shortest', () => {
    const game = fifteenWith({ piles, relaxed: 'on', ranks: '2' });
    for (let seed = 1; seed <= scaled(5); seed++) {
      const position = game.deal(BigInt(seed));
      const { verdict } = plainSearch(game, position, key, 5000);
      expect(solve(game, position, { shorten: true })).toMatchObject({ verdict, shortest: false });
    }
  });
});

test('a search whose table is full says unknown, not unwinnable', () => {
  const isFull = vi.spyOn(SeenTable.prototype, 'isFull', 'get').mockImplementation(function () {
    return this.size >= 20;
  });
  onTestFinished(() => isFull.mockRestore());
  expect(solve(fifteenWith(), fifteenWith().deal(1n)).verdict).toBe('unknown');
});
