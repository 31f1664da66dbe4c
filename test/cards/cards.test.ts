import { expect, test } from 'vitest';
import { Card } from '../../source/cards/card.js';
import { parseDealNumber } from '../../source/cards/deal-number.js';
import { Deck } from '../../source/cards/deck.js';
import { cardCell, cardCode, cardWord, parseCard } from '../../source/cards/notation.js';
import { SameRankStack } from '../../source/cards/same-rank-stack.js';
import { cards, fifteenWith, klondikeWith, table } from '../support/games.js';

test('every card round-trips through each notation', () => {
  for (const write of [cardWord, cardCode, cardCell, String]) {
    expect(Card.all.map((card) => parseCard(write(card)))).toEqual(Card.all);
  }
});

test.each(['10h', 'TH', 'r-10H', '10♥', '10♥\ufe0f', 't♡'])('%s is the ten of hearts', (word) => {
  expect(parseCard(word)).toBe(Card.of(10, 'H'));
});

test.each(['', '1h', '11h', 'h3', '3x', 'b-3H', '3hh'])('"%s" is no card', (word) => {
  expect(parseCard(word)).toBeUndefined();
});

test('a deck deals in the given order, and prints what is left', () => {
  const deck = new Deck(cards('3h ts ac'));
  expect([`${deck.deal()}`, `${deck}`]).toEqual(['3H', 'TS AC']);
  expect(`${new Deck(2)}`).toBe('AC AD AH AS 2C 2D 2H 2S');
});

test('a small deck keeps the order of the full shuffle', () => {
  const low = `${new Deck().shuffled(617n)}`.split(' ').filter((code) => /^[A23]/.test(code));
  expect(`${new Deck(3).shuffled(617n)}`).toBe(low.join(' '));
});

test('a same-rank stack stays one through push and pop', () => {
  const stack = new SameRankStack().pushAll(cards('7h 7s 8d'));
  expect([stack.isAllOneRank, stack.pop().isAllOneRank]).toEqual([false, true]);
});

test('deal numbers run from 1 to twenty nines', () => {
  expect(['1', '9'.repeat(20)].map((text) => parseDealNumber(text).ok)).toEqual([true, true]);
  expect(
    ['0', '-1', '1.5', '1e3', '', `1${'0'.repeat(20)}`].filter((text) => parseDealNumber(text).ok),
  ).toEqual([]);
});

const fifteenCards = (deal) =>
  fifteenWith()
    .deal(BigInt(deal))
    .piles.flatMap((pile) => pile.cards)
    .map(cardCode)
    .join(' ');

test.each(table('deal-numbers.tsv'))(
  'deal $deal is PySolFC’s, in both games',
  ({ deal, klondike, fifteen }) => {
    const game = klondikeWith();
    const [talon, ...piles] = game.writeLayout(game.deal(BigInt(deal)));
    expect([...piles, talon].join(' ').replace(/[<>]|Talon: /g, '')).toBe(klondike);
    expect(fifteenCards(deal)).toBe(fifteen);
  },
);

test('Fifteen Puzzle deals 1 to 500 match the reference', () => {
  const rows = table('fifteen.tsv');
  expect(rows.map((row) => fifteenCards(row.deal))).toEqual(rows.map((row) => row.cards));
});
