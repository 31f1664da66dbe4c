import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../source/app/commands.js';
import { unwrap } from '../../source/basics/result.js';
import { completions, parseLine } from '../../source/language/line.js';
import { fixture, klondikeWith } from '../support/games.js';
import { ALL_GAMES, klondikeAt, laidOut } from '../support/sessions.js';

const walkthrough = () => laidOut(klondikeWith(), fixture('walkthrough.layout'));
function parse(line) {
  const call = unwrap(parseLine(line, walkthrough().session, COMMANDS));
  return call && [call.name, call.argument];
}

test.each([
  'move 3h to 4s',
  '  MOVE\t3H   To 4S \r',
  '\ufeff> move r-3H to b-4S # as printed',
  'move 3♥\ufe0f to 4♠',
  'move 3 of hearts to four of spades',
  'm 3h 4s',
  '3h to 4s',
  '3h\u00a04s',
  '3h',
  '7 1',
  '7',
  'move table pile 7 to tableau 1',
])('"%s" moves 3H to 4S', (line) => {
  expect(walkthrough().say(line)).toMatchObject({ kind: 'echo', text: 'move 3h to 4s' });
});

test.each([
  'w',
  'waste',
  'discard f',
  'w foundation',
  'w to suit pile',
  'move ace of hearts',
  'ace of hearts',
  'move w',
])('"%s" sends up the ace on the discard', (line) =>
  expect(walkthrough().say('new card', line).text).toBe('move ah'),
);

test('"q of hearts" is a card, though "q" quits', () => {
  expect(klondikeAt({ table: ['KS', 'QH'] }).say('q of hearts').text).toBe('move qh to ks');
  expect(parse('q')).toEqual(['quit', undefined]);
});

test('from a table pile, the part of the build that fits is taken', () => {
  expect(klondikeAt({ table: ['9H 8C 7D 6S', '9D'] }).say('1 2').text).toBe('move 8c to 9d');
});

test.each([
  ['', undefined],
  ['# only a comment', undefined],
  ['D', ['newcard', { count: 1 }]],
  ['u', ['undo', 1]],
  ['redo 12', ['redo', 12]],
  ['new game 617', ['newgame', { deal: '617' }]],
  ['new-game', ['newgame', {}]],
  ['newgame Fifteen Puzzle 5', ['newgame', { kind: ALL_GAMES[1], deal: '5' }]],
  ['set --draw=3', ['set', { name: 'draw', value: '3' }]],
  ['h m', ['help', 'move']],
  ['exit', ['quit', undefined]],
  ['review #12', ['review', { game: 12 }]],
  ['review 12 move 34', ['review', { game: 12, move: 34 }]],
  ['try from move 3', ['try', 3]],
  ['retry my mistakes', ['retry', undefined]],
  ['SAVE My Games/Big One.json # note', ['save', 'My Games/Big One.json']],
  ['save "a #1 game" # note', ['save', 'a #1 game']],
  ["load '~/It is.json'", ['load', '~/It is.json']],
  ['export My\\ Games/a#b', ['export', { path: 'My Games/a#b' }]],
  ['export a as fc-solve', ['export', { path: 'a', format: 'fc-solve' }]],
])('"%s" is understood', (line, command) => expect(parse(line)).toEqual(command));

test.each([
  ['mvoe 3h to 4s', 'Did you mean "move"?'],
  ['udno', 'Did you mean "undo"?'],
  ['3 h', 'Did you mean "3h"?'],
  ['move 3 h to 4s', 'Did you mean "3h"?'],
  ['h3', 'Did you mean "3h"?'],
  ['move 1h', 'Did you mean "ah"?'],
  ['newgame fiften', 'Did you mean "fifteen"?'],
  ['help mvoe', 'Did you mean "help move"?'],
  ['set drwa 3', 'Did you mean "draw"?'],
  ['set draw 2', 'draw takes 1 or 3, not "2".'],
  ['newgame 0', 'is not a deal number'],
  ['undo -1', 'a number from 1 up'],
  ['draw x', 'newcard takes a number from 1 to 1000'],
  ['move 3h to', 'Move it where?'],
  ['move', 'Move what?'],
  ['save', 'Name a file'],
  ['undo', 'nothing to undo'],
  ['\x1b[2Jboo', '"^[[2jboo"'],
  ['x'.repeat(1001), 'at most 1,000 characters'],
])('refusal %#', (line, reason) => expect(walkthrough().refusal(line)).toContain(reason));

describe('completion', () => {
  test.each([
    ['re', ['redo', 'rewind', 'restart', 'review', 'retry', 'replay', 'resume', 'resign']],
    ['move ', ['4s', '3h']],
    ['move 3', ['3h']],
    ['move 3h to ', ['4s']],
    ['7 ', ['4s']],
    ['move 9', []],
    ['set theme f', ['felt', 'four-colour']],
    ['newgame f', ['fifteen', 'freecell']],
  ])('"%s"', (line, words) => {
    expect(completions(line, walkthrough().session, COMMANDS)).toEqual(words);
  });
});

test('describe gives a pile a line, in words', () => {
  const { lines } = walkthrough().play('3h').say('describe');
  expect(lines).toHaveLength(13);
  expect([lines[0], lines[6], lines[12]]).toEqual([
    'Deck: 24 cards face down.',
    'Table pile 1: four of spades, three of hearts.',
    'Table pile 7: 5 cards face down, king of hearts.',
  ]);
});

test('after a win, only commands that leave the won position change it', () => {
  const player = klondikeAt({ up: 'KC KD KS QH', table: ['KH'] }).play('kh');
  for (const line of ['move kh', 'd', 'hint', 'solve']) {
    expect(player.refusal(line)).toContain('This game is over');
  }
  expect(player.play('undo').layout).toContain('KH');
});

test.each([
  ['game #1', 'game #1'],
  ['game # a note', 'game'],
  ['game #', 'game'],
  ['#2', '#2'],
  [String.raw`/tmp/My\ Game\ \(2\)\ \&\ Al\'s.json `, "/tmp/My Game (2) & Al's.json"],
  [String.raw`'/tmp/Al'\''s game'`, "/tmp/Al's game"],
  ['file:///tmp/My%20Game', '/tmp/My Game'],
  [String.raw`C:\Games\(old)\a.json`, String.raw`C:\Games\(old)\a.json`],
])('the file name %s is %s', (typed, path) => {
  expect(parse(`save ${typed}`)[1]).toBe(path);
});

test('a deal number may follow a #, but other words after one are a comment', () => {
  const dealOf = (line) => parse(line)[1].deal;
  expect(['newgame #32001', 'new fifteen #7 # note', 'newgame # 5', 'newgame 3 #4'].map(dealOf)).toEqual([
    '#32001',
    '#7',
    undefined,
    '3',
  ]);
});
