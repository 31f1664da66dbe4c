import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../source/basics/result.js';
import { Card } from '../../../source/cards/card.js';
import { Deck } from '../../../source/cards/deck.js';
import { replay } from '../../../source/engine/legal-moves.js';
import { readRules } from '../../../source/games/klondike/rules/options.js';
import { arrange } from '../../../source/games/klondike/rules/position.js';
import { EasierGame } from '../../../source/games/klondike/solver/easier-game.js';
import { pack } from '../../../source/games/klondike/solver/pack.js';
import { Beam } from '../../../source/games/klondike/solver/wins/beam.js';
import { Line } from '../../../source/games/klondike/solver/wins/line.js';
import { writeOut } from '../../../source/games/klondike/solver/wins/write-out.js';
import { Budget } from '../../../source/search/budget.js';
import { withoutWin } from '../../../source/search/outcome.js';
import { cards, fixture, klondikeWith, positionOf, table } from '../../support/games.js';
import { klondikeLayout } from '../../support/sessions.js';
import { solve } from '../../support/solving.js';

const expectWin = (game, start, solution) => {
  expect(solution.verdict).toBe('winnable');
  expect(game.isWon(unwrap(replay(game, start, solution.moves)).at(-1))).toBe(true);
};

describe.each(['1', '3'])('draw %s', (draw) => {
  const game = klondikeWith({ draw });

  test('no verdict on deals 1 to 1000 differs from the reference', () => {
    const rows = table('klondike.tsv').map((row) => ({
      deal: row.deal,
      expected: row[`draw${draw}`],
      verdict: solve(game, game.deal(BigInt(row.deal)), { positions: 30_000 }).verdict,
    }));
    const decided = rows.filter((row) => row.verdict !== 'unknown');
    expect(decided.filter((row) => row.verdict !== row.expected)).toEqual([]);
    expect(decided.length).toBeGreaterThan(950);
  });

  test('a limit in positions holds for the first try too', () => {
    const verdictIn = (positions) => solve(game, game.deal(3n), { positions }).verdict;
    expect([verdictIn(5), verdictIn(200_000)]).toEqual(['unknown', 'winnable']);
  });

  test('shortened wins meet the target length', () => {
    const lengths = table('klondike.tsv')
      .slice(0, 50)
      .map((row) => solve(game, game.deal(BigInt(row.deal)), { shorten: true, positions: 5000 }).moves.length)
      .filter(Boolean)
      .sort((a, b) => a - b);
    expect(lengths[lengths.length >> 1]).toBeLessThanOrEqual(draw === '1' ? 114 : 100);
  });

  test('a narrow beam finds shorter wins when a good one guides it', () => {
    let saved = 0;
    for (let number = 1n; number <= 20n; number++) {
      const start = game.deal(number);
      const problem = pack(start, readRules({ draw }));
      const run = (width, guide?) =>
        new Beam(problem, new EasierGame(problem.deal, problem.start), width, guide).run();
      const good = run(60);
      const lines = [run(5), run(5, { steps: good.steps, pull: 200 })];
      if (![good, ...lines].every(({ isWin }) => isWin)) continue;
      const [alone, guided] = lines.map(({ steps }) => writeOut(game, start, problem, steps).length);
      saved += alone - guided;
    }
    expect(saved).toBeGreaterThan(10);
  });

  test('a win has just the hops that the beam counted on', () => {
    let hops = 0;
    for (let number = 1n; number <= 40n; number++) {
      const start = game.deal(number);
      const problem = pack(start, readRules({ draw }));
      const { steps, isWin } = new Beam(problem, new EasierGame(problem.deal, problem.start), 20).run();
      if (!isWin) continue;
      const line = new Line();
      problem.start.copyInto(line.position);
      for (const step of steps) line.take(step, problem.deal);
      const { commands } = line;
      expect(writeOut(game, start, problem, steps).filter(({ kind }) => kind !== 'draw')).toHaveLength(
        commands,
      );
      hops += commands - steps.length;
    }
    expect(hops).toBeGreaterThan(5);
  });

  test('the clock can stop a search while it shortens its win', () => {
    const start = game.deal(3n);
    let readings = 0;
    game.solve(start, { ms: Infinity, now: () => ++readings, shorten: false });
    const stoppingAfter = (most) => () => {
      if (most-- === 0) throw new Error('Stopped');
      return 0;
    };
    const request = { ms: Infinity, now: stoppingAfter(readings + 10), shorten: true };
    expect(() => game.solve(start, request)).toThrow('Stopped');
  });

  test('wins hold with autoplay on', () => {
    const automatic = klondikeWith({ draw, autoplay: 'on' });
    for (const number of [1n, 2n, 3n, 4n, 5n, 6n]) {
      const start = automatic.deal(number);
      expectWin(automatic, start, solve(automatic, start, { shorten: true }));
    }
  });
});

test('a beam goes on past its first win, to one with more steps and fewer draws', () => {
  const game = klondikeWith({ draw: '3' });
  const start = game.deal(721n);
  const problem = pack(start, readRules({ draw: '3' }));
  const { steps } = new Beam(problem, new EasierGame(problem.deal, problem.start), 1000).run();
  expect(writeOut(game, start, problem, steps)).toHaveLength(98);
});

test.each([
  ['back-from-suit-pile', '1'],
  ['hard-draw-1', '1'],
  ['forced-move-trap', '3'],
])('%s, which tripped other solvers, is won in draw %s', (name, draw) => {
  const game = klondikeWith({ draw });
  const start = positionOf(game, fixture(`${name}.layout`));
  expectWin(game, start, solve(game, start, { shorten: true }));
});

test('deal 4064 is won: it needs a card raised after deck cards from a position that a rearrangement opens', () => {
  const game = klondikeWith();
  expectWin(game, game.deal(4064n), solve(game, game.deal(4064n)));
});

test.each([
  [28n, { passes: '3' }],
  [77n, { passes: '3' }],
])('deal %d is won although autoplay spoils the first win found', (number, rules) => {
  const game = klondikeWith({ ...rules, autoplay: 'on' });
  expectWin(game, game.deal(number), solve(game, game.deal(number)));
});

test('a position that only autoplay loses is proven lost', () => {
  // 3D can leave only by way of 4C on 5H, and autoplay takes 5H as soon as it is turned over.
  const up = cards('4S 4C 4H AD');
  const isPlaced = (card) =>
    cards('2D 3D 5H 5S').includes(card) || up.some((top) => top.suit === card.suit && card.rank <= top.rank);
  const buried = Card.all.filter((card) => !isPlaced(card)).toReversed();
  const layout = klondikeLayout({ up: '4S 4C 4H AD', table: ['<5H> 5S', '3D'], bury: true }).replace(
    /^<.*3D$/m,
    `${buried.map((card) => `<${card}>`).join(' ')} <2D> 3D`,
  );
  const verdicts = ['off', 'on'].map((autoplay) => {
    const game = klondikeWith({ autoplay });
    return solve(game, positionOf(game, layout)).verdict;
  });
  expect(verdicts).toEqual(['winnable', 'unwinnable']);
});

test('a search that runs out of positions or of time says unknown', () => {
  const game = klondikeWith({ draw: '3' });
  // No win can be found in fewer positions than there are cards to turn over.
  expect(solve(game, game.deal(2n), { positions: 3 }).verdict).toBe('unknown');
  let time = 0;
  const budget = new Budget({ ms: 5, now: () => time++ });
  while (budget.spend());
  expect([withoutWin(budget).verdict, time < 10]).toEqual(['unknown', true]);
});

test('every recycle counts, however many there are', () => {
  const verdicts = ['4', '5'].map((passes) => {
    const game = klondikeWith({ draw: '3', passes });
    return solve(game, game.deal(267n)).verdict;
  });
  expect(verdicts).toEqual(['unwinnable', 'winnable']);
});

test('a written-out position may hold every card in the deck, or in tall piles', () => {
  const game = klondikeWith();
  const deck = new Deck().shuffled(7n);
  const empty = Array.from({ length: 7 }, () => ({ cards: [], faceDown: 0 }));
  const allInDeck = arrange({ deck: Card.all.map(() => deck.deal()), table: empty }, 0);
  const tall = empty.map((_, pile) => Card.all.filter((__, index) => index % 7 === pile).toReversed());
  const allOnTable = arrange(
    { deck: [], table: tall.map((cards) => ({ cards, faceDown: cards.length - 1 })) },
    0,
  );
  for (const start of [allInDeck, allOnTable]) expectWin(game, start, solve(game, start, { shorten: true }));
});
