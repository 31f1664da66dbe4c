import { describe, expect, test } from 'vitest';
import { upTo } from '../../source/basics/lists.js';
import { microsoftDice, shuffled } from '../../source/basics/random.js';
import { unwrap } from '../../source/basics/result.js';
import { replay } from '../../source/engine/legal-moves.js';
import { pyramid } from '../../source/games/pyramid/index.js';
import { gameTitle } from '../../source/match/names.js';
import { table } from '../support/games.js';
import { plainSearch, scaled, solve } from '../support/solving.js';
import { pyramidWith, triPeaksWith } from '../support/tiers.js';

test.each([
  ['pyramid', pyramidWith()],
  ['tripeaks', triPeaksWith()],
])("%s's verdicts are the reference's", (name, game) => {
  const rows = table('pyramid-tripeaks.tsv').filter((row) => row[name] !== 'unknown');
  const verdicts = rows.map(
    ({ deal }) => solve(game, game.deal(BigInt(deal)), { positions: 2_000_000 }).verdict,
  );
  expect(verdicts).toEqual(rows.map((row) => row[name]));
});

const MOST_CARDS = 14;
/** A card of TriPeaks's discard is as good as gone. */
const inPlay = (game, { piles }) =>
  piles.flatMap(({ cards, address }) => (address === (game.kind === pyramid ? 'out' : 'w') ? [] : cards));

/** Positions with few cards left: the shape of one late in a win, with its cards shuffled. */
function* smallPositions(game, deals) {
  for (const deal of upTo(deals).map((index) => index + 1)) {
    const start = game.deal(BigInt(deal));
    const { moves } = solve(game, start, { positions: 5000 });
    const small = unwrap(replay(game, start, moves)).find(
      (position) => inPlay(game, position).length <= MOST_CARDS,
    );
    const roll = microsoftDice(deal);
    for (let count = 0; small && count < 5; count++) {
      const cards = inPlay(game, small);
      const others = shuffled(cards, roll);
      yield {
        ...small,
        piles: small.piles.map((pile) => pile.replacing((card) => others[cards.indexOf(card)] ?? card)),
      };
    }
  }
}

describe.each(
  [
    [pyramidWith(), 30],
    [pyramidWith({ passes: '2', overlap: 'on' }), 30],
    [pyramidWith({ clear: 'all' }), 60],
    [pyramidWith({ passes: 'unlimited' }), 15],
    [pyramidWith({ passes: 'unlimited', clear: 'all', overlap: 'on' }), 15],
    [triPeaksWith(), 20],
    [triPeaksWith({ wrap: 'off', open: 'on' }), 30],
  ].map(([game, deals]) => [gameTitle(game), game, deals]),
)('%s', (_, game, deals) => {
  test('a plain search over the engine agrees on small positions', () => {
    const key = ({ piles, pass }) =>
      `${game.rules.passes === 'unlimited' ? '' : pass} ${piles.map(({ address, cards }) => (address === 'out' ? '' : game.kind !== pyramid && address === 'w' ? cards.at(-1).rank : cards.join(''))).join()}`;
    const verdicts = [...smallPositions(game, scaled(deals))].flatMap((position) => {
      const { verdict } = plainSearch(game, position, key, 1500);
      return verdict === 'unknown' ? [] : [[verdict, solve(game, position, { shorten: true }).verdict]];
    });
    expect(verdicts.filter(([plain, own]) => plain !== own)).toEqual([]);
    expect(new Set(verdicts.flat())).toEqual(new Set(['winnable', 'unwinnable']));
  });
});
