import { describe, expect, test } from 'vitest';
import { resultOf } from '../../../source/features/records/result-line.js';
import { isWon } from '../../../source/match/match.js';
import { noticeOf } from '../../../source/match/notices.js';
import { fifteenWith } from '../../support/games.js';
import { winningCommands } from '../../support/program.js';
import { dealt, laidOut } from '../../support/sessions.js';

const LAYOUT = 'AC 2C 3C AD\n2D 3D AH\n3H 2H 2S 3S\nAS';
const at = (rules = {}, layout = LAYOUT) => laidOut(fifteenWith({ ranks: '3', ...rules }), layout);

describe('stacks', () => {
  test('the top card goes on its own rank or on an empty pile', () => {
    expect(at().play('ad ah', 'move 3s').layout).toEqual(['AC 2C 3C', '2D 3D AH AD', '3H 2H 2S', 'AS', '3S']);
  });

  test.each([
    ['move 3c to 5', '3C is covered: AD is on top of pile 1.'],
    ['move ah to ad', "AH can't go on AD: pile 1 is full."],
    ['move 3s to as', "3S can't go on AS: a card goes only on its own rank."],
    ['move kh', "KH is not in this game's deck."],
    ['newcard', 'There is no deck to draw from: every card is on the table.'],
    ['ad f', 'This game has no suit piles.'],
  ])('%s is refused', (command, reason) => expect(at().refusal(command)).toBe(reason));

  test('relaxed, any pile with room takes any card', () => {
    const player = at({ relaxed: 'on' }).play('3s as');
    expect(player.layout[3]).toBe('AS 3S');
    expect(player.refusal('2s 1')).toContain('full');
  });
});

describe('queues', () => {
  const queue = { piles: 'queue' };

  test('the bottom card leaves, and lands on top', () => {
    expect(at(queue).play('ac ah').layout.slice(0, 2)).toEqual(['2C 3C AD', '2D 3D AH AC']);
  });

  test('no other card leaves, and none goes round to its own pile', () => {
    expect(at(queue).refusal('ad as')).toBe('AD must wait: AC is first in the queue of pile 1.');
    expect(at(queue).refusal('ac ad')).toBe('AC already lies on pile 1.');
  });
});

test('the best place is the fullest pile of one rank, then its rank, then an empty pile, then any room', () => {
  const best = (card, layout, rules) => at(rules, layout).say(card).text;
  expect(best('as', 'AC\n2C 2D 2H AS\nAD AH\n3C 3D 3H 2S\n3S')).toBe('move as to ah');
  expect(best('ad', LAYOUT)).toBe('move ad to as');
  expect(best('as', LAYOUT)).toBe('move as to ah');
  expect(best('3s', LAYOUT)).toBe('move 3s');
  expect(best('3s', 'AC 2C 3C AD\n2D 3D AH\n3H 2H 3S\nAS\n2S', { relaxed: 'on' })).toBe('move 3s to ah');
});

test.each([{}, { piles: 'queue' }, { relaxed: 'on' }, { piles: 'queue', relaxed: 'on' }])(
  'a full deal is won under %o',
  (rules) => {
    const game = fifteenWith(rules);
    const commands = winningCommands(game, 2);
    const player = dealt(game, 2).play(...commands.slice(0, -1));
    expect(isWon(player.session.match)).toBe(false);
    expect(noticeOf(player.play(commands.at(-1)).session.match).text).toContain('You won');
  },
);

test('a pile dealt complete counts as finished, and may be broken up', () => {
  const game = fifteenWith();
  const player = dealt(game, 2993);
  expect(game.progress(player.position)).toEqual({ finished: 1, total: 13 });
  expect(game.progress(player.play('8 14').position).finished).toBe(0);
});

test('a deal that comes won shows as won, and is not counted', () => {
  const { match } = dealt(fifteenWith({ ranks: '2' }), 56).session;
  expect([noticeOf(match).kind, resultOf(match)]).toEqual(['won', undefined]);
});

test('it says so when no move is left', () => {
  const player = dealt(fifteenWith(), 1);
  expect(noticeOf(player.session.match)).toBeUndefined();
  player.play('1 14', '5 15');
  expect(noticeOf(player.session.match)?.text).toContain('No useful move is left');
});
