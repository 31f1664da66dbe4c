import { describe, expect, test } from 'vitest';
import { pilesAt } from '../../../source/engine/position.js';
import { namedDeal } from '../../../source/features/deals/deal-names.js';
import { DealFile } from '../../../source/features/files/deal-file.js';
import { freecell } from '../../../source/games/freecell/index.js';
import { columnsOf } from '../../../source/games/freecell/rules/position.js';
import { noticeOf } from '../../../source/match/notices.js';
import { cardName, UNICODE } from '../../../source/tui/looks/glyphs.js';
import { openGame } from '../../support/fake-platform.js';
import { cards, fifteenWith, freecellWith, positionOf, readLayoutFile } from '../../support/games.js';
import { ALL_GAMES, dealt, freecellLayout, laidOut } from '../../support/sessions.js';
import { openScreen } from '../../support/ui.js';

const game = freecellWith();
const at = (cards, rules?) => laidOut(freecellWith(rules), freecellLayout(cards));
const pile = (player, address) =>
  pilesAt(player.position, address)
    .map(({ cards }) => cards.join(' '))
    .join('|');
const FULL = ['KC', 'KD', 'KH', 'QC', 'QD'];

test("deals are Microsoft's, in rows, up to the last of them", () => {
  expect(pile(dealt(game, 1), '1')).toBe('JD KD 2S 4C 3S 6D 6S');
  expect(columnsOf(game.deal(1n)).map(({ cards }) => cards.length)).toEqual([7, 7, 7, 7, 6, 6, 6, 6]);
  const named = (text) => namedDeal(text, { games: ALL_GAMES, settings: {} }, freecell);
  expect(named('ms2147483647').value).toEqual({ ...named('2147483647').value, game: expect.anything() });
  expect(named('8589934592').reason).toContain('from 1 to 8589934591');
});

test('a card goes in the first empty cell, but not from another, nor with a build', () => {
  const player = at({ table: ['9H 8S', '5D', '2C'], cells: 'KS - - -' });
  expect(player.refusal('move 9h to cell')).toContain('other cards lie on it');
  player.play('move 5d to cell', '3 c');
  expect(pile(player, 'c')).toBe('KS|5D|2C|');
  expect(player.refusal('move ks to cell')).toBe('KS is already in a cell.');
  expect(player.refusal('c2')).toBe('KS, 5D and 2C all fit there: name the card.');
  expect(player.play('8s c').refusal('9h c')).toBe("9H can't go in a cell: none is empty.");
  expect(at({ table: ['5D'] }, { cells: '0' }).refusal('5d cell')).toBe('This game has no cells.');
});

test('"move X" sends an ace up, and any other card with its build to the first empty pile', () => {
  const player = at({ table: ['AH', '4C 9H 8S'] }).play('move ah', 'move 9h');
  expect([pile(player, 'f'), pile(player, '1')]).toEqual(['AH|||', '9H 8S']);
  expect(player.refusal('ah 3')).toBe('AH stays where it is: a card never leaves a suit pile.');
});

test('builds go down in alternating colours, and only a build moves', () => {
  const player = at({ table: ['7C 9H 8S', '10H', '9D', '8D'] });
  expect(player.refusal('9h 10h')).toContain('both are red');
  expect(player.refusal('7c 8d')).toBe('7C is covered: 9H is no part of its build.');
  expect(pile(player.play('8s 9d'), '3')).toBe('9D 8S');
});

test.each([
  [0, 0, 1],
  [1, 0, 2],
  [4, 0, 5],
  [0, 1, 2],
  [2, 1, 6],
  [0, 2, 4],
])('with %i empty cells and %i empty piles, %i cards move at once', (cells, gaps, most) => {
  const build = ['9H', '8S', '7H', '6S', '5H', '4S', '3H'];
  const withBuild = (length) =>
    at({ table: [build.slice(0, length).join(' '), 'TC', ...FULL.slice(gaps)] }, { cells: `${cells}` });
  expect(withBuild(most).say('9h 10c').kind).toBe('echo');
  expect(withBuild(most + 1).refusal('9h 10c')).toContain(`room to move only ${most}`);
});

test('the empty pile that a build goes to gives no room, and takes the longest part that can move', () => {
  const player = at({ table: ['2C 9H 8S 7H', ':', 'JC', ...FULL.slice(1)] }, { cells: '1' });
  expect(player.refusal('move 9h')).toContain('only 2');
  expect(pile(player.play('1 2'), '2')).toBe('8S 7H');
});

test('a pile named alone moves its build before it parks its top card', () => {
  expect(pile(at({ table: ['2C 9H 8S', 'TC'] }).play('1'), '2')).toBe('10C 9H 8S');
  expect(pile(at({ table: ['2C 9H 8S'] }).play('1'), '2')).toBe('9H 8S');
  expect(pile(at({ table: ['2C 8S'] }).play('1'), 'c')).toBe('8S|||');
});

test('autoplay sends up what nothing needs, from the cells too', () => {
  const player = at({ table: ['3H AH 9C'], cells: '2H' }, { autoplay: 'on' }).play('9c c');
  expect([pile(player, 'f'), pile(player, '1')]).toEqual(['AH 2H|||', '3H']);
});

test('it is finished once every card can go up, and stuck when nothing useful is left', () => {
  const open = positionOf(game, 'Foundations: H-K C-K D-J S-Q\nKD QD\nKS\n:\n:\n:\n:\n:\n:');
  expect(game.finish(open).value.map(({ card }) => `${card}`)).toEqual(['QD', 'KD', 'KS']);
  expect(game.finish(game.deal(1n)).reason).toContain('too soon');
  const noticeAt = (cells) =>
    noticeOf(at({ table: ['KS', '3C', '3D', '3H', '3S', 'KC', 'KD'] }, { cells }).session.match)?.kind;
  expect([noticeAt('0'), noticeAt('4')]).toEqual(['stuck', undefined]);
});

describe('layouts', () => {
  const read = (text, flags?) => readLayoutFile(text, { games: ALL_GAMES, settings: {} }, { flags });
  const PILES = game.writeLayout(game.deal(1n)).slice(1).join('\n');

  test.each([
    ['bare', PILES],
    ['with colons', PILES.replace(/^/gm, ': ')],
    ['under its labels', `Foundations: H-0 C-0 D-0 S-0\nFreecells:  -  -\n${PILES}`],
    ['under a title', `Game #1\n\n${PILES}\n`],
  ])("fc-solve's is read %s", (_, text) => {
    expect(read(text).value.start).toEqual(game.deal(1n));
  });

  test('a Fifteen Puzzle of eight piles is still one', () => {
    for (const ranks of ['6', '8', '13']) {
      const puzzle = fifteenWith({ ranks });
      expect(
        read(puzzle.writeLayout(puzzle.deal(1n)).slice(0, Math.max(8, ranks)).join('\n')).value.game.kind
          .name,
      ).toBe('fifteen');
    }
  });

  test('a fault is named', () => {
    expect(read(PILES.replace('JD ', '')).reason).toBe('JD is missing.');
    expect(read(freecellLayout({ cells: '2C 3C 4C' }), { cells: '2' }).reason).toContain(
      '3 cards cannot lie in 2 cells',
    );
  });

  test('a file of many gives each', () => {
    expect(new DealFile(`${PILES}\n\n${PILES}`, { games: ALL_GAMES, settings: {} }).count).toBe(2);
  });
});

test('each game keeps its own autoplay setting', async () => {
  const { say, store } = await openGame('freecell --deal 1');
  await say('set autoplay on', 'set klondike draw 3', 'new 2');
  expect(store.session.match.game.rules.autoplay).toBe('on');
  await say('new klondike 2');
  expect(store.session.match.game.rules).toMatchObject({ autoplay: 'off', draw: '3' });
});

test('the tallest pile is whole at 80×24, and pointing lights the cards that are needed', async () => {
  const tall = '2C 3C 4C 5C 6C 7C KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH';
  const { text } = await openScreen('--layout layout', {
    layout: freecellLayout({ table: [tall, 'AC AD AS 2D 2H 3D 3S 4D 4H 5D 5S 6D 6H 7D 7S 8C'] }),
  });
  for (const card of cards(tall)) expect(text()).toContain(cardName(card, UNICODE));
  expect(text().match(/A. *=/g)).toHaveLength(3);
});
