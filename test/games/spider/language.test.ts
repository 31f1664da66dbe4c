import { expect, test } from 'vitest';
import { COMMANDS } from '../../../source/app/commands.js';
import { completions } from '../../../source/language/line.js';
import { narrate, narrateInFull } from '../../../source/match/narration.js';
import { klondikeWith } from '../../support/games.js';
import { dealt } from '../../support/sessions.js';
import { run, spiderAt, spiderWith } from '../../support/spider.js';

const TWO_NINES = { table: ['<2C> 9S', '<3C> 9S 8S', '<4C> TS', '<5C> TH', 'KD'] };
const played = (position, line) => spiderAt(position).say(line).text;

test.each([
  'move 9s from 2 to 3',
  '9s from 2 to 3',
  '9s 2 3',
  'move 9s to 3 from 2',
  'move nine of spades from pile 2 to pile 3',
  'move 9♠ from 2 onto 10s',
  'move from 2 to 3',
  'nine from 2 to 3',
  '9s from 2',
  '2 3',
  '2 10s',
  '2',
])('"%s" is echoed in the full form', (line) => {
  expect(played(TWO_NINES, line)).toBe('move 9s from 2 to 3');
});

test.each(['9s', '9s 10s', '9s 3', 'nine 3'])('"%s" asks which, where the moves differ', (line) => {
  expect(spiderAt(TWO_NINES).refusal(line)).toBe(
    'Which do you mean: "move 9s from 1 to 3" or "move 9s from 2 to 3"?',
  );
});

test('it asks which of two cards to land on', () => {
  expect(spiderAt({ table: ['9S', '<2C> TS', '<3C> TS', 'KD'] }).refusal('9s 10s')).toBe(
    'Which do you mean: "move 9s from 1 to 2" or "move 9s from 1 to 3"?',
  );
});

test('it does not ask where the moves come to the same, or only one is legal', () => {
  expect(played({ table: ['9S', '9S', 'TS', 'TS', 'KD'] }, '9s 10s')).toBe('move 9s from 1 to 3');
  expect(played({ table: ['9S 2D', '9S', 'TS', 'KD'] }, '9s')).toBe('move 9s from 2 to 3');
});

test('whether it asks does not depend on the face-down cards', () => {
  expect(spiderAt({ table: ['<2C> 9S', '<2C> 9S', 'TS', 'KD'] }).refusal('9s')).toContain(
    'Which do you mean',
  );
});

test('of two in one pile, the one that can move is meant', () => {
  const player = spiderAt({ table: ['9S 9S', 'TS', 'KD'] }).play('move 9s from 1 to 2');
  expect(player.layout.slice(1, 3)).toEqual(['9S', 'TS 9S']);
});

test('a card alone prefers its own suit, then another, then a gap', () => {
  const player = spiderAt({ table: ['5D 9S', '', 'TH', 'TS', 'KD'] });
  const places = ['9s', 'elsewhere', 'elsewhere'].map((line) => player.say(line).text);
  expect(places).toEqual([4, 3, 2].map((pile) => `move 9s from 1 to ${pile}`));
});

test('a pile alone means its whole run, and with a destination the part that fits', () => {
  const position = { table: ['2D 9S 8S 7S', '8S', 'TH', 'KD'] };
  expect([played(position, '1'), played(position, '1 2')]).toEqual([
    'move 9s from 1 to 3',
    'move 7s from 1 to 2',
  ]);
});

test.each([
  ['move 9s from 3 to 4', 'No 9S lies face up in table pile 3.'],
  ['move 9s from 11 to 4', 'There is no pile 11: they run from 1 to 10.'],
  ['2c 3', 'No 2C lies face up on the table.'],
  ['8s 9h', 'No 9H is on top of a pile.'],
  ['1 f', 'This game has no suit piles.'],
  ['1 runs', 'A run leaves by itself, once it goes from king to ace in one suit.'],
  ['1 2 3', 'A move names one card or pile, and one destination: "move 3h to 4s".'],
])('"%s" is refused', (line, reason) => {
  expect(spiderAt(TWO_NINES).refusal(line)).toBe(reason);
});

test('a game of one deck takes the full form too, and holds the card to its pile', () => {
  const player = dealt(klondikeWith(), 1);
  expect(player.refusal('move as from 3')).toBe('No AS lies face up in table pile 3.');
  expect(player.say('move as from 7 to f').text).toBe('move as');
});

test('completion offers the piles of legal moves', () => {
  const { session } = spiderAt({ table: [...TWO_NINES.table, 'KS', 'KS', 'KH', 'KH', 'KC'] });
  const next = (line) => completions(line, session, COMMANDS);
  expect([next('move 9s from '), next('move 9s from 2 to '), next('9s ')]).toEqual([
    ['1', '2'],
    ['3', '4'],
    ['3', '4'],
  ]);
});

test('"where" tells of every copy that has been seen, and counts the rest', () => {
  const player = spiderAt({ ...TWO_NINES, table: ['9S', '<3S> 9S 8S', 'KS'], suits: 2 });
  expect(player.say('where 9s').text).toBe(
    'Nine of spades is in table pile 1, on top; in table pile 2, under the eight of spades. Two more have not been seen.',
  );
  expect(player.say('where 3s').text).toBe('Three of spades has not been seen.');
  expect(player.say('where 3c').text).toBe("Three of clubs is not in this game's deck.");
});

test('sentences name the piles, the finished run and each card of a row', () => {
  const player = spiderAt({ table: [`<5D> ${run('K', '3', 'H')}`, '7C 2H AH', '9C'] });
  expect(player.say('describe 1').text).toBe(
    'Table pile 1: 1 card face down, a run from king of hearts down to three of hearts.',
  );
  const { events } = player.say('2 1');
  expect(narrate(events, player.position)).toBe(
    '2H onto 3H (2 to 1), turning over 5D; a run of hearts is finished',
  );
  expect(narrateInFull(events, player.position)).toBe(
    '2H, with 1 card on it, from pile 2 onto 3H in pile 1. 7C is on top of table pile 2. ' +
      'A run of hearts is finished, and leaves table pile 1. 5D turned over.',
  );
  const fresh = dealt(spiderWith({ suits: '4' }), 1);
  expect(narrateInFull(fresh.say('d').events, fresh.position)).toMatch(
    /^Dealt a row\. Pile 1, QH\. .* Pile 10, 10D\.$/,
  );
});
