import { expect, test } from 'vitest';
import { upTo } from '../../../source/basics/lists.js';
import { microsoftDice, shuffled } from '../../../source/basics/random.js';
import { Card, SUITS } from '../../../source/cards/card.js';
import { replay } from '../../../source/engine/legal-moves.js';
import { pileShowing } from '../../../source/engine/position.js';
import { atMostPositions } from '../../../source/engine/solution.js';
import { arrange, cardsUp, columnsOf, suitPilesOf } from '../../../source/games/freecell/rules/position.js';
import { Search } from '../../../source/games/freecell/solver/search.js';
import { QUICK } from '../../../source/games/freecell/solver/weights.js';
import { Budget } from '../../../source/search/budget.js';
import { withoutWin } from '../../../source/search/outcome.js';
import { freecellWith, positionOf } from '../../support/games.js';
import { nextPositions, scaled, solve } from '../../support/solving.js';

/** The last cards of each suit, dealt at random into a few piles. */
function smallPosition(game, seed) {
  const roll = microsoftDice(seed);
  const cells = Number(game.rules.cells);
  const heights = SUITS.map(() => (cells < 3 ? 8 : 10) + roll(2));
  const left = shuffled(
    Card.all.filter(({ rank, suit }) => rank > heights[SUITS.indexOf(suit)]),
    roll,
  );
  const held = left.splice(0, roll(cells + 1));
  const columns = upTo(8).map(() => []);
  left.forEach((card, index) => columns[index < 8 ? index : roll(3)].push(card));
  // The high cards on top, where they are most in the way.
  if (seed % 2 === 0) for (const column of columns) column.sort((a, b) => a.rank - b.rank);
  const suitPiles = SUITS.map((suit, index) => upTo(heights[index]).map((rank) => Card.of(rank + 1, suit)));
  return arrange({ columns, cells: held.map((card) => [card]), suitPiles }, { cells });
}

const key = ({ piles }) =>
  piles
    .map(({ address, cards }) => (address === 'f' ? '' : `${address === 'c'}${cards.join('')}`))
    .sort()
    .join();

/** Depth first over the engine, with no pruning. Nothing if there are too many positions. */
function plainVerdict(game, start, limit) {
  const seen = new Set([key(start)]);
  for (const waiting = [start]; waiting.length > 0;) {
    const position = waiting.pop();
    if (game.isWon(position)) return 'winnable';
    if (seen.size > limit) return undefined;
    const fresh = nextPositions(game, position).filter((next) => seen.size < seen.add(key(next)).size);
    waiting.push(...fresh.sort((a, b) => cardsUp(a) - cardsUp(b)));
  }
  return 'unwinnable';
}

test.each(upTo(9))('with %i cells, verdicts agree with a plain search over the engine', (cells) => {
  const verdicts = new Set();
  for (let seed = 1; seed <= scaled(10); seed++) {
    const game = freecellWith({ cells: `${cells}`, autoplay: seed % 3 === 0 ? 'on' : 'off' });
    // With its cells full of high cards, a whole deal has few positions, and is mostly lost.
    const dealt = columnsOf(game.deal(BigInt(seed))).map((pile) => pile.cards);
    const held = dealt
      .flat()
      .sort((a, b) => b.rank - a.rank)
      .slice(0, cells);
    const cramped = arrange(
      {
        columns: dealt.map((pile) => pile.filter((card) => !held.includes(card))),
        cells: held.map((card) => [card]),
      },
      { cells },
    );
    for (const position of [smallPosition(game, seed), cramped]) {
      const plain = plainVerdict(game, position, 400);
      if (plain) expect(solve(game, position).verdict, game.writeLayout(position).join('\n')).toBe(plain);
      verdicts.add(plain);
    }
  }
  expect([...verdicts]).toEqual(expect.arrayContaining(['winnable', 'unwinnable']));
});

test('deal 11982 is lost, but not with another cell, and a search that is cut short does not say so', () => {
  const verdict = (cells, positions?) =>
    solve(freecellWith({ cells }), freecellWith({ cells }).deal(11982n), { positions }).verdict;
  expect([verdict('4'), verdict('5'), verdict('4', 5000)]).toEqual(['unwinnable', 'winnable', 'unknown']);
});

test.each([
  ['0', 5814n],
  ['1', 5009n],
])('with %s cells, the search of deal %s does not lose itself among like positions', (cells, deal) => {
  const game = freecellWith({ cells });
  expect(solve(game, game.deal(deal), { positions: 60_000 }).verdict).toBe('winnable');
});

test.each([{}, { autoplay: 'on' }])('under %o, wins are short and their reasons are true', (rules) => {
  const game = freecellWith(rules);
  const wins = upTo(9).map((index) => solve(game, game.deal(BigInt(index + 1)), { shorten: true }).moves);
  expect(wins.map(({ length }) => length).sort((a, b) => a - b)[4]).toBeLessThanOrEqual(95);
  const positions = [game.deal(1n), ...replay(game, game.deal(1n), wins[0]).value];
  for (const [index, move] of wins[0].entries()) {
    const reason = game.explainLine(positions[index], wins[0].slice(index));
    const source = pileShowing(positions[index], move.card).value;
    const under = source.cards[source.cards.indexOf(move.card) - 1];
    expect(reason).toContain(under ? `uncovers ${under}` : source.name);
    const [, goal] = /(\w+)(?:, which goes)? up\.$/.exec(reason) ?? [];
    const nextUp = positions.slice(index).find((position) => cardsUp(position) > cardsUp(positions[index]));
    if (goal) expect(suitPilesOf(nextUp).flatMap((pile) => pile.cards.map(String))).toContain(goal);
  }
});

test.each([
  [
    'a card to stay down, though the other colour is within two ranks of it',
    '0',
    'Foundations: C-6 D-6 H-4 S-6/8H 7S 9S/8S KS TD KH KD JC TC 9C/JD QC 6H 7C/QS 5H JS/7H/9D 9H 8D 7D/QD QH JH/TS 8C TH KC',
  ],
  [
    'a card to go from a cell to an empty pile',
    '1',
    'Foundations: C-4 D-5 H-4 S-4/KS 7H 9S/8H 6H 5C 9D QD TS/9H KH/6D 5H TH 9C JS/JH 7C KC 5S 8C/TD 7S QH JD KD 6C/8S QS 6S/8D TC JC 7D QC',
  ],
])('a win is found that needs %s', (_, cells, lines) => {
  const game = freecellWith({ cells });
  expect(solve(game, positionOf(game, lines.replaceAll('/', '\n'))).verdict).toBe('winnable');
});

test.each([{ mostBytes: 20_000 }, { mostWaiting: 2 }])(
  'a search with too little memory (%o) proves nothing',
  (room) => {
    const budget = new Budget(atMostPositions(Infinity));
    expect(new Search(room).run(freecellWith().deal(11982n), { weights: QUICK }, budget)).toBeUndefined();
    expect(withoutWin(budget).verdict).toBe('unknown');
  },
);
