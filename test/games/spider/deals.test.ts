import { expect, test } from 'vitest';
import { cardCode } from '../../../source/cards/notation.js';
import { spider } from '../../../source/games/spider/index.js';
import { deckOf, tablePilesOf } from '../../../source/games/spider/rules/position.js';
import { table } from '../../support/games.js';

test.each(table('spider-deals.tsv'))(
  'deal $number with $suits suits is that of PySolFC',
  ({ suits, number, piles, deck }) => {
    const position = spider.withRules({ suits }).deal(BigInt(number));
    const codes = (cards) => cards.map(cardCode).join(' ');
    expect(
      tablePilesOf(position)
        .map(({ cards }) => codes(cards))
        .join(' | '),
    ).toBe(piles);
    expect(codes(deckOf(position).cards.toReversed())).toBe(deck);
    expect(tablePilesOf(position).map(({ faceUp }) => faceUp.length)).toEqual(new Array(10).fill(1));
  },
);
