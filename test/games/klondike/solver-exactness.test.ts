import { describe, expect, test } from 'vitest';
import { cheapest } from '../../../source/basics/lists.js';
import { microsoftDice } from '../../../source/basics/random.js';
import { Card, SUITS } from '../../../source/cards/card.js';
import { Deck } from '../../../source/cards/deck.js';
import { legalMoves, replay } from '../../../source/engine/legal-moves.js';
import { atMostPositions } from '../../../source/engine/solution.js';
import { readRules } from '../../../source/games/klondike/rules/options.js';
import { arrange } from '../../../source/games/klondike/rules/position.js';
import { EasierGame } from '../../../source/games/klondike/solver/easier-game.js';
import { pack } from '../../../source/games/klondike/solver/pack.js';
import { Search } from '../../../source/games/klondike/solver/search.js';
import { SearchUnderAutoplay } from '../../../source/games/klondike/solver/under-autoplay.js';
import { writeOutExactly } from '../../../source/games/klondike/solver/wins/write-out.js';
import { Budget } from '../../../source/search/budget.js';
import { klondikeWith } from '../../support/games.js';
import { nextPositions, plainSearch, randomWalk, scaled, solve } from '../../support/solving.js';

const RULE_SETS = ['1', '3'].flatMap((draw) => [
  ...['unlimited', '1', '2', '3'].map((passes) => ({ draw, passes, autoplay: 'off' })),
  ...['unlimited', '2'].map((passes) => ({ draw, passes, autoplay: 'on' })),
]);

/** The low cards are up, and the rest lie at random in the deck and in mostly face-down piles. */
function smallPosition(seed, fewestUp, mostUp) {
  const roll = microsoftDice(seed);
  const heights = SUITS.map(() => fewestUp + roll(mostUp - fewestUp + 1));
  const suitPiles = SUITS.map((suit, index) =>
    Card.all.filter((c) => c.suit === suit && c.rank <= heights[index]),
  );
  const rest = new Deck(Card.all.filter((card) => !suitPiles.flat().includes(card))).shuffled(BigInt(seed));
  const take = (count) => Array.from({ length: Math.min(count, rest.size) }, () => rest.deal());
  const [deck, discard] = [take(roll(6)), take(roll(5))];
  const piles = Array.from({ length: 7 }, () => take(1));
  while (rest.size > 0) piles[roll(3)].push(rest.deal());
  const table = piles.map((cards) => ({ cards, faceDown: Math.max(0, cards.length - 1) }));
  return arrange({ deck, discard, suitPiles, table }, 0);
}

/** The small position, among many, with the fewest moves: most such are lost within a few hundred positions. */
function cramped(game, seed) {
  const positions = Array.from({ length: 40 }, (_, index) => smallPosition(seed * 100 + index, 0, 3));
  return cheapest(positions, (position) => legalMoves(game, position).length);
}

describe.each(RULE_SETS)('draw $draw, passes $passes, autoplay $autoplay', (rules) => {
  const game = klondikeWith(rules);
  const key = ({ piles, pass }) => {
    const [deck, discard, , , , , ...table] = piles.map((pile) => pile.faceDown + pile.cards.join(''));
    return [rules.passes === 'unlimited' ? '' : pass, deck, discard, ...table.sort()].join();
  };

  test('verdicts equal those of a plain search over the engine', () => {
    const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
    for (let seed = 1; seed <= scaled(20); seed++) {
      const midGame = randomWalk(game, game.deal(BigInt(seed)), 150, seed).at(-1);
      for (const position of [
        smallPosition(seed, 12, 13),
        smallPosition(seed, 3, 9),
        midGame,
        cramped(game, seed),
      ]) {
        const { verdict } = plainSearch(game, position, key, 400);
        counts[verdict]++;
        if (verdict !== 'unknown') expect(solve(game, position).verdict, `seed ${seed}`).toBe(verdict);
      }
    }
    expect(counts.unwinnable).toBeGreaterThanOrEqual(10);
    expect(counts.winnable).toBeGreaterThanOrEqual(5);
  });

  // A wrong loss has a line to a win, and somewhere on that line a "lost" position has a winnable neighbour.
  test('no move leads from a position called lost to a winnable one', () => {
    const verdict = (position) => solve(game, position, { positions: 500 }).verdict;
    let losses = 0;
    for (let seed = 1; seed <= scaled(25); seed++) {
      const start = seed % 5 === 0 ? game.deal(BigInt(seed)) : smallPosition(seed, 0, 9);
      const { moves } = solve(game, start, { positions: 500 });
      const walk = randomWalk(game, start, 60, seed);
      const onWinningLine = replay(game, start, moves).value.filter((_, index) => index % 8 === seed % 8);
      expect(onWinningLine.map(verdict), `seed ${seed}`).not.toContain('unwinnable');
      const firstLost = walk.findIndex(
        (position, index) => index % 3 === 0 && verdict(position) === 'unwinnable',
      );
      if (firstLost < 0) continue;
      losses++;
      const beyond = [...nextPositions(game, walk[firstLost]), ...walk.slice(firstLost, firstLost + 10)];
      expect(beyond.map(verdict), `seed ${seed}`).not.toContain('winnable');
    }
    expect(losses).toBeGreaterThanOrEqual(8);
  });
});

// The solver turns to this search only when autoplay spoils a win, which is too rare to test it by.
test.each(RULE_SETS.filter(({ autoplay }) => autoplay === 'on'))(
  'the search under autoplay agrees with the ordinary one: draw $draw, passes $passes',
  (rules) => {
    const game = klondikeWith(rules);
    let wins = 0;
    for (let seed = 1; seed <= scaled(60); seed++) {
      const position = smallPosition(seed, 2, 9);
      const problem = pack(position, readRules(game.rules));
      const budget = new Budget(atMostPositions(20_000));
      const ordinary = new Search(problem, { easier: new EasierGame(problem.deal, problem.start), budget });
      const steps = new SearchUnderAutoplay(problem, ordinary, budget).run();
      if (budget.isSpent) continue;
      expect(solve(game, position).verdict, `seed ${seed}`).toBe(steps ? 'winnable' : 'unwinnable');
      if (!steps) continue;
      wins++;
      expect(game.isWon(replay(game, position, writeOutExactly(game, position, steps)).value.at(-1))).toBe(
        true,
      );
    }
    expect(wins).toBeGreaterThan(10);
  },
);
