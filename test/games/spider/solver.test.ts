import { describe, expect, test } from 'vitest';
import { upTo } from '../../../source/basics/lists.js';
import { microsoftDice, shuffled } from '../../../source/basics/random.js';
import { wholeSuit } from '../../../source/cards/deck.js';
import { Knowledge } from '../../../source/engine/knowledge.js';
import { replay } from '../../../source/engine/legal-moves.js';
import { atMostPositions } from '../../../source/engine/solution.js';
import { readRules } from '../../../source/games/spider/rules/options.js';
import { arrange, deckOf, tablePilesOf } from '../../../source/games/spider/rules/position.js';
import { Boards } from '../../../source/games/spider/solver/board.js';
import { tableOf } from '../../../source/games/spider/solver/pack.js';
import { runPass, THOROUGH } from '../../../source/games/spider/solver/passes.js';
import { Piles } from '../../../source/games/spider/solver/piles.js';
import { Search } from '../../../source/games/spider/solver/search.js';
import { SOLVER_WEIGHTS } from '../../../source/games/spider/solver/weights.js';
import { Budget } from '../../../source/search/budget.js';
import { plainSearch, scaled, solve } from '../../support/solving.js';
import { run, spiderAt, spiderWith } from '../../support/spider.js';

const wins = (game, start, moves) => game.isWon(replay(game, start, moves).value.at(-1));

describe.each([{ suits: '1' }, { suits: '2' }, { suits: '4' }, { suits: '2', relaxed: 'on' }])(
  'under %o',
  (rules) => {
    const game = spiderWith(rules);

    test('a deal is won, and the win that is fit to show is shorter', () => {
      const start = game.deal(3n);
      const [first, short] = [false, true].map((shorten) => solve(game, start, { shorten }));
      expect([wins(game, start, first.moves), wins(game, start, short.moves)]).toEqual([true, true]);
      expect(short.moves.length).toBeLessThan(first.moves.length);
    });
  },
);

describe('limits', () => {
  const game = spiderWith({ suits: '4' });
  const start = game.deal(1n);

  test('it stops at the positions allowed', () => {
    expect(solve(game, start, { positions: 300 })).toMatchObject({ verdict: 'unknown', positions: 301 });
  });

  test('it stops when the time is up', () => {
    let clock = 0;
    const { verdict, positions } = game.solve(start, { ms: 150, now: () => (clock += 100), shorten: false });
    expect([verdict, positions]).toEqual(['unknown', 512]);
  });

  test('it has no verdict on unknown cards', () => {
    expect(solve(game, Knowledge.of(start).position).verdict).toBe('unknown');
  });
});

test('a row is dealt onto gaps when too few cards are left to fill them', () => {
  const { position } = spiderAt({
    table: ['KS QS JS'],
    talon: run('T', 'A', 'S'),
    runs: 'SSSSSSS',
    suits: 1,
  });
  expect(solve(spiderWith(), position).verdict).toBe('winnable');
});

describe('small endings', () => {
  /** A few runs, shuffled over the ten piles and so many rows. */
  function ending(game, suits, rows, seed) {
    const roll = microsoftDice(seed);
    const cards = shuffled([...suits].flatMap(wholeSuit), roll);
    const deck = cards.splice(0, 10 * rows);
    const table = upTo(10).map((pile) => {
      const own = cards.filter((_, index) => index % 10 === pile);
      return { cards: own, faceDown: roll(own.length) };
    });
    const finished = upTo(8 - suits.length).map(() => 'S');
    return arrange({ deck, table, finished }, readRules(game.rules));
  }

  function keyOf(position) {
    const piles = tablePilesOf(position).map(({ cards, faceDown }) => `${faceDown}:${cards.join('')}`);
    const { length } = deckOf(position).cards;
    return `${length} ${length > 0 ? piles : piles.sort()}`;
  }

  // With a row to deal, a loss small enough for the plain search is rare, so the seeds start at one.
  test.each([
    ['SHD', 0, 'off', 1],
    ['SSH', 0, 'off', 1],
    ['SHDC', 1, 'off', 1587],
    ['SHDC', 1, 'on', 1587],
  ])(
    'of %s and %i rows, relaxed %s: a loss is proven by every position that the rules allow',
    (suits, rows, relaxed, firstSeed) => {
      const game = spiderWith({ suits: '4', relaxed });
      let losses = 0;
      for (let seed = firstSeed; losses < scaled(rows > 0 ? 1 : 5); seed++) {
        const start = ending(game, suits, rows, seed);
        const { verdict, positions } = solve(game, start, { positions: 500 });
        if (verdict !== 'unwinnable' || positions < 60) continue;
        losses++;
        const keys = new Set();
        const counting = (position) => {
          const key = keyOf(position);
          keys.add(key);
          return key;
        };
        expect(plainSearch(game, start, counting, 2000).verdict).toBe('unwinnable');
        const search = new Search();
        const boards = new Boards(new Piles(), tableOf(start, readRules(game.rules)), SOLVER_WEIGHTS);
        runPass(search, boards, THOROUGH, Infinity, new Budget(atMostPositions(Infinity)));
        expect(search.positions, `seed ${seed}`).toBe(keys.size);
      }
    },
  );

  test('of three runs are all decided, some each way', () => {
    const game = spiderWith({ suits: '4' });
    const verdicts = upTo(scaled(60)).map((seed) => solve(game, ending(game, 'SHD', 0, seed)).verdict);
    expect(new Set(verdicts)).toEqual(new Set(['winnable', 'unwinnable']));
  });
});
