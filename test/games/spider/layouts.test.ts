import { expect, test } from 'vitest';
import { DealFile } from '../../../source/features/files/deal-file.js';
import { spider } from '../../../source/games/spider/index.js';
import { fifteenWith, freecellWith, klondikeWith, readLayoutFile } from '../../support/games.js';
import { ALL_GAMES } from '../../support/sessions.js';
import { run, spiderLayout, spiderWith } from '../../support/spider.js';

const CONTEXT = { games: ALL_GAMES, settings: {} };
const linesOf = (game, number = 1n) => game.writeLayout(game.deal(number));
const FOUR = linesOf(spiderWith({ suits: '4' }));
const read = (lines, flags?) => readLayoutFile(lines.join('\n'), CONTEXT, flags);
const rewritten = ({ value: { game, start } }) => game.writeLayout(start);
const empties = (count) => new Array(count).fill(':');

test.each(['1', '2', '4'])('a layout tells by its cards that it is Spider with %s suits', (suits) => {
  const { game } = read(linesOf(spiderWith({ suits }))).value;
  expect([game.kind, game.rules.suits]).toEqual([spider, suits]);
});

test.each([
  ['with no card marked face down', FOUR.map((line) => line.replace(/[<>]/g, ''))],
  ['with its deck last', [...FOUR.slice(1), FOUR[0]]],
  [
    'with numbered piles and a title',
    ['My game', FOUR[0], ...FOUR.slice(1).map((line, index) => `Pile ${index + 1}: ${line}`)],
  ],
  [
    'in lower case, with commas',
    FOUR.map((line) => line.toLowerCase().replaceAll(' ', ', ').replace(':,', ':')),
  ],
])('a deal %s is the same deal', (_, lines) => {
  expect(rewritten(read(lines))).toEqual(FOUR);
});

test('runs whose cards are all missing are finished', () => {
  const ending = ['Talon:', run('K', '2', 'H'), 'AH', ...empties(8)];
  expect(rewritten(read(ending))[1]).toBe('Foundations: H-K H-K H-K S-K S-K S-K S-K');
  const oneDeck = ['Talon:', ...[...'CDHS'].flatMap((suit) => [run('K', '2', suit), `A${suit}`]), ':', ':'];
  expect(rewritten(read(oneDeck))[1]).toBe('Foundations: C-K D-K H-K S-K');
});

test('a whole run on top of a pile has left already', () => {
  const { game, start } = read([spiderLayout({ table: [`4D ${run('K', 'A', 'S')}`, '9C'] })]).value;
  expect([game.progress(start).finished, start.score, game.writeLayout(start)[2]]).toEqual([1, 500, '4D']);
});

test('unknown cards stand for any that are left, and a stated rule holds', () => {
  const unknown = FOUR.map((line, index) => line.replace(index === 0 ? /\b\w[CDHS]\b/g : /<..>/g, '??'));
  expect(rewritten(read(unknown))[1]).toBe('<??> <??> <??> <??> <??> 8H');
  const spades = unknown.map((line) => line.replace(/(?<=\w)[CDH]$/, 'S'));
  expect(read(['Rules: 2 suits', ...spades]).value.game.rules.suits).toBe('2');
});

test.each([
  [
    FOUR.with(1, FOUR[1].replace('8H', '9H')),
    /^line \d+: 9H is given three times, but the deck holds two\. 8H is missing\./,
  ],
  [FOUR.with(1, FOUR[1].replace('<3D> ', '')), /^3D is missing\. It was read as Spider with 4 suits\.$/],
  [['Rules: --suits 2', ...FOUR], /is not in this game's deck/],
  [FOUR.slice(0, -1), /^Spider has 10 table piles, not 9\./],
  [[...FOUR, ':'], /^Spider has 10 table piles, not 11\./],
  [FOUR.slice(1), /^a Spider layout needs a "Talon:" line/],
  [
    FOUR.with(0, FOUR[0].slice(0, -3)).with(1, `${FOUR[1]} AC`),
    /^line 1: Spider's deck holds whole rows of ten, not 49 cards\.$/,
  ],
  [[FOUR[0], 'Foundations: S-5', ...FOUR.slice(1)], /^line 2: "S-5" is not a finished run/],
  [FOUR.with(1, FOUR[1].replace('8H', '<8H>')), /^line 2: 8H is face down/],
])('fault %# is named', (lines, reason) => {
  expect(read(lines).reason).toMatch(reason);
});

test('a file may mix its layouts with those of every other game, in any order', () => {
  const games = [klondikeWith(), fifteenWith(), freecellWith(), spiderWith(), spiderWith({ suits: '4' })];
  for (const first of games) {
    for (const second of games) {
      const deals = [...new DealFile([...linesOf(first), ...linesOf(second, 2n)].join('\n'), CONTEXT)];
      expect(deals.map((deal) => deal.reason ?? rewritten(deal))).toEqual([
        linesOf(first),
        linesOf(second, 2n),
      ]);
    }
  }
});

test('a layout of one game is not played as another', () => {
  expect(read(linesOf(klondikeWith()), { kind: spider }).reason).toBe(
    'it holds a game of klondike, not of spider.',
  );
  expect(read(FOUR, { kind: klondikeWith().kind }).reason).toBe(
    'it holds a game of spider, not of klondike.',
  );
});

test('piles that no game claims are refused, with what each game has', () => {
  const noTalon = linesOf(klondikeWith()).slice(1);
  expect(read(noTalon).reason).toMatch(
    /^line 1: these piles are those of no game here\. Klondike has a "Talon:" line and seven piles; /,
  );
  expect(read(noTalon, { kind: klondikeWith().kind }).reason).toContain(
    'a Klondike layout needs a "Talon:" line',
  );
});
