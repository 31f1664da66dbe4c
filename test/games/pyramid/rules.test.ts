import { describe, expect, test } from 'vitest';
import { upTo } from '../../../source/basics/lists.js';
import { unwrap } from '../../../source/basics/result.js';
import { Card } from '../../../source/cards/card.js';
import { Knowledge } from '../../../source/engine/knowledge.js';
import { legalMoves, replay } from '../../../source/engine/legal-moves.js';
import { isSameMove } from '../../../source/engine/move.js';
import { writeMove } from '../../../source/notation/move-text.js';
import { table } from '../../support/games.js';
import { movesFrom, pyramidAt, pyramidWith, tiersAt } from '../../support/tiers.js';

const game = pyramidWith();
const play = (position, text, under = game) => unwrap(replay(under, position, movesFrom(text))).at(-1);
const refusal = (position, text, under = game) => replay(under, position, movesFrom(text)).reason;

test.each(table('tiers-deals.tsv').filter((row) => row.game === 'pyramid'))(
  "deal $number is PySolFC's",
  ({ number, rows, deck }) => {
    expect(game.writeLayout(game.deal(BigInt(number)))).toEqual([`Talon: ${deck}`, ...rows.split(' | ')]);
  },
);

describe('a pair', () => {
  const start = game.deal(1n);

  test('leaves in either order, as one move, and earns 5', () => {
    for (const text of ['ah to qh', 'qh to ah']) {
      expect(game.writeLayout(play(start, text)).at(-1)).toBe('AS -- 3C 4C 5C TS --');
    }
    expect(play(start, 'ah to qh').score).toBe(5);
    expect(legalMoves(game, start).map(writeMove)).toEqual([
      'move as to qh',
      'move ah to qh',
      'move 3c to 10s',
      'newcard',
    ]);
    expect(isSameMove(...movesFrom('ah to qh, qh to ah'))).toBe(true);
  });

  test.each([
    ['5c to 4c', '5C and 4C add up to 9, not 13.'],
    ['4c to 9d', '9D is covered by 4C and 5C.'],
    ['9d to 4c', '9D is covered by 4C and 5C.'],
    ['qh to ac', 'AC is not face up.'],
    ['5c to out', "5C can't leave alone: it needs an eight."],
    ['ah to qh, as to qh', 'QH has left play.'],
  ])('%s is refused: %s', (moves, reason) => expect(refusal(start, moves)).toBe(reason));

  test("may be the deck's top card and the discard's", () => {
    const position = pyramidAt(game, 'KS', 'Talon: 5H 8C');
    expect(legalMoves(game, play(position, 'd')).map(writeMove)).toContain('move 8c to 5h');
  });

  test('takes a card and its only cover, under --overlap alone', () => {
    const overlap = pyramidWith({ overlap: 'on' });
    expect(refusal(pyramidAt(game, '5H/8C --'), '8c to 5h')).toBe('5H is covered by 8C.');
    expect(play(pyramidAt(overlap, '5H/8C --'), '5h to 8c', overlap).score).toBe(5 + 250 + 500);
    expect(refusal(pyramidAt(overlap, '5H/8C KD'), '8c to 5h', overlap)).toBe('5H is covered by 8C and KD.');
  });
});

test('a king leaves alone, and the last card wins unless all must go', () => {
  const all = pyramidWith({ clear: 'all' });
  const end = play(pyramidAt(game, 'KS', 'Talon: KH'), 'ks to out');
  expect([end.score, game.isWon(end), all.isWon(end), all.isWon(play(end, 'kh to out'))]).toEqual([
    505,
    true,
    false,
    true,
  ]);
});

test('there are three passes, in one order, and a game that they cannot help is stuck', () => {
  const start = pyramidAt(game, '5H/8C --', 'Talon: 2C 3C JD 10D');
  const second = play(start, 'd, d, d, d, d');
  expect([second.pass, second.piles[0].cards]).toEqual([2, start.piles[0].cards]);
  expect(
    refusal(
      start,
      upTo(15)
        .map(() => 'd')
        .join(', '),
    ),
  ).toBe('The deck is spent: that was pass 3 of 3.');
  expect([game.isStuck(Knowledge.of(start)), game.isStuck(Knowledge.of(start, new Set(Card.all)))]).toEqual([
    false,
    true,
  ]);
});

test.each([
  ['Talon:/KS', 'Pyramid has 7 rows, not 1.'],
  ['Talon:/KS/KH/:/:/:/:/:', 'row 2 has 2 places, not 1.'],
  ['Talon:/--/KH --/:/:/:/:/:', 'KH is still there, so the card that it lies on cannot be gone.'],
  ['Talon:/5H/:/:/:/:/:/:', 'missing'],
  ['Talon: KS/KS/:/:/:/:/:/:', 'KS is given twice'],
  ['Talon:/<KS>/:/:/:/:/:/:', 'the whole pyramid lies face up'],
])('the layout %s is refused', (text, reason) => expect(() => tiersAt(game, text)).toThrow(reason));
