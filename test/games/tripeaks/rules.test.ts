import { expect, test } from 'vitest';
import { sum } from '../../../source/basics/lists.js';
import { unwrap } from '../../../source/basics/result.js';
import { parseCard } from '../../../source/cards/notation.js';
import { Knowledge } from '../../../source/engine/knowledge.js';
import { replay } from '../../../source/engine/legal-moves.js';
import { DRAW } from '../../../source/engine/move.js';
import { table } from '../../support/games.js';
import { solve } from '../../support/solving.js';
import { movesFrom, tiersAt, triPeaksWith } from '../../support/tiers.js';

const game = triPeaksWith();
const play = (position, text) => unwrap(replay(game, position, movesFrom(text))).at(-1);

/** Three peaks, of which the last is covered by 7S. */
const ENDING = 'Talon: 9D 6D/Waste: 4C/5H 6H 8H/-- -- -- -- 7S --/:/:';

test.each(table('tiers-deals.tsv').filter((row) => row.game === 'tripeaks'))(
  "deal $number is PySolFC's",
  ({ number, rows, deck }) => {
    const [talon, waste, ...peaks] = triPeaksWith({ open: 'on' }).writeLayout(
      triPeaksWith({ open: 'on' }).deal(BigInt(number)),
    );
    expect([peaks.join(' | '), `${waste.slice(7)} ${talon.slice(7)}`]).toEqual([rows, deck]);
  },
);

test('a card turns over once both that cover it have gone', () => {
  const faceDown = ({ piles }) => sum(piles.slice(2).map((pile) => pile.faceDown));
  expect([faceDown(game.deal(1n)), faceDown(triPeaksWith({ open: 'on' }).deal(1n))]).toEqual([18, 0]);
  const start = tiersAt(game, 'Talon:/Waste: 4C/KH -- --/5S 6S -- -- -- --/:/:');
  const [first, second] = movesFrom('5s to w, 6s to w');
  const after = game.play(start, first).value;
  expect([after.events.length, game.play(after.position, second).value.events[1]]).toEqual([
    1,
    { kind: 'turned', card: parseCard('KH'), pile: 2 },
  ]);
});

test('each card of a streak earns 200 more, a draw ends it, and the peaks earn 500, 1,000 and 5,000', () => {
  const start = tiersAt(game, ENDING);
  expect(
    replay(game, start, movesFrom('5h to w, 6h to w, 7s to w, d, 8h to w')).value.map(({ score }) => score),
  ).toEqual([600, 1900, 2400, 2400, 7500]);
  expect(game.figures(play(start, '5h to w, 6h to w'))).toEqual([
    { name: 'Streak', value: 2 },
    { name: 'Next card', value: 500 },
  ]);
});

test('king and ace are neighbours, unless they are parted', () => {
  const [move] = movesFrom('ah to w');
  const tried = (under) => under.play(tiersAt(under, 'Talon:/Waste: KC/AH -- --/:/:/:'), move);
  expect([tried(game).ok, tried(triPeaksWith({ wrap: 'off' })).reason]).toEqual([
    true,
    "AH can't go on KC: under these rules, king and ace are not neighbours.",
  ]);
});

test('there is one pass, and then a game in which no card plays is stuck', () => {
  const end = play(tiersAt(game, 'Talon: 9D/Waste: 4C/5H -- --/:/:/:'), 'd');
  expect([game.play(end, DRAW).reason, game.isStuck(Knowledge.of(end))]).toEqual([
    'The deck is spent: there is only one pass.',
    true,
  ]);
});

test('of wins, the solver takes the longest streak, and says why when it must leave a card', () => {
  const start = tiersAt(game, ENDING);
  expect(solve(game, start, { shorten: true }).moves).toEqual(
    movesFrom('5h to w, 6h to w, 7s to w, 8h to w'),
  );
  const linked = tiersAt(game, 'Talon: 8D/Waste: 4C/-- 5H 4H/-- -- -- -- 7S 6H/:/:');
  const { moves } = solve(game, linked, { shorten: true });
  expect(game.explainLine(linked, moves)).toBe(
    'Draw, and leave 5H: it is needed later, in a streak with 7S, 6H and 4H.',
  );
});
