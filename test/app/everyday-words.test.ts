import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../source/app/commands.js';
import { unwrap } from '../../source/basics/result.js';
import { inGroups } from '../../source/language/command.js';
import { parseLine } from '../../source/language/line.js';
import { openGame, playing } from '../support/fake-platform.js';
import { fifteenWith, klondikeWith } from '../support/games.js';
import { dealt, klondikeAt, laidOut } from '../support/sessions.js';

const commandOf = (line) => unwrap(parseLine(line, dealt(klondikeWith(), 1).session, COMMANDS)).name;

test.each([
  ['Settings', 'set'],
  ['theme mono', 'set'],
  ['autoplay on', 'set'],
  ['flip', 'newcard'],
  ['next', 'newcard'],
  ['draw a card', 'newcard'],
  ['next game', 'menu'],
  ['How to play?', 'rules'],
  ['help!', 'help'],
  [':is 7h', 'is'],
  ['give up', 'resign'],
  ['time', 'score'],
  ['statistics', 'stats'],
  ['new deal', 'newgame'],
  ['start over', 'restart'],
  ['show me the rules', 'rules'],
  ['hint please', 'hint'],
  ['quit the game', 'quit'],
  ['draw 3 cards', 'newcard'],
])('"%s" is %s', (line, name) => expect(commandOf(line)).toBe(name));

test('no word names two commands', () => {
  const words = COMMANDS.flatMap(({ name, aliases = [], synonyms = [] }) => [name, ...aliases, ...synonyms]);
  expect(words).toEqual([...new Set(words)]);
});

test('the help starts with ten commands', async () => {
  expect(inGroups(COMMANDS)[0][1]).toHaveLength(10);
  expect(await (await openGame('--deal 1')).say('help')).toMatch(
    /^Commands:\nFirst steps:\n(.+\n){10}\nMoves:/,
  );
});

test.each([
  ['put 10h on js', 'move 10h to js'],
  ['play 10h', 'move 10h to js'],
  ['move 10h onto js', 'move 10h to js'],
  ['ten on jack', 'move 10h to js'],
  ['ac home', 'move ac'],
  ['send column 3 up', 'move ac'],
])('"%s" plays %s', (line, move) =>
  expect(klondikeAt({ table: ['TH', 'JS', 'AC'] }).say(line).text).toBe(move),
);

test.each([
  ['autoplay', '"set autoplay on"'],
  ['auto', '"collect"'],
  ['home', '"3h home"'],
  ['foundation', '"collect"'],
  ['start', '"rules"'],
  ['vegas', '"set scoring vegas"'],
  ['show n', '"board"'],
  ['game 5', '"help"'],
])('"%s" points to %s', (line, way) => expect(dealt(klondikeWith(), 1).refusal(line)).toContain(way));

test.each([
  ['help freecell', 'FreeCell: build each suit'],
  ['help autoplay', '(on|off)'],
])('"%s" is answered', async (line, words) =>
  expect(await (await openGame('--deal 1')).say(line)).toContain(words),
);

test('score says how the game stands', () =>
  expect(dealt(klondikeWith(), 1).say('ah', 'score').text).toBe('Score 15, after 1 move in 0:00.'));

test('"draw 3" draws three times, and names the setting unless it is in force', async () => {
  const game = await openGame('--deal 1');
  expect([await game.say('draw 3'), playing(game)]).toEqual([
    expect.stringContaining('"set draw 3"'),
    'klondike 1 +3',
  ]);
  expect(await game.say('d 3', 'draw 2')).not.toContain('set draw');
  expect(await (await openGame('--deal 1 --draw 3')).say('draw 3')).not.toContain('set draw');
});

describe('a loose word for a new game', () => {
  test.each(['deal', 'deal 5', 'redeal', 'play again', 'start a new game', 'klondike', 'play klondike 5'])(
    '"%s" leaves a game that is under way alone',
    async (line) => {
      const game = await openGame('--deal 1');
      await game.say('ah');
      expect([await game.say(line), playing(game)]).toEqual([
        expect.stringContaining('"newgame'),
        'klondike 1 +1',
      ]);
    },
  );

  test('deals when that costs nothing', async () => {
    const game = await openGame('--deal 1');
    await game.say('deal 5');
    expect(playing(game)).toBe('klondike 5 +0');
  });

  test("a game's name switches to it, and back to where each was left", async () => {
    const game = await openGame('--deal 1');
    await game.say('ah', 'freecell 617', '1 freecell', 'klondike');
    expect(playing(game)).toBe('klondike 1 +1');
    await game.say('freecell');
    expect(playing(game)).toBe('freecell 617 +1');
    expect(game.store.records.list().matching({ outcome: 'lost' })).toEqual([]);
  });
});

describe('a bare rank in the Fifteen Puzzle', () => {
  const at = (...piles) => laidOut(fifteenWith({ ranks: '3' }), [...piles, ':', ':'].join('\n'));

  test.each(['move a to 4', 'ace 4', 'a'])('"%s" moves the one free ace', (line) =>
    expect(at('2C 3C AD AC', 'AH 3D 2D 2H', 'AS 2S 3H 3S').say(line).text).toBe('move ac'),
  );

  test('either card is taken where they come to the same, and else it asks', () => {
    expect(at('2C 2D 3C AC', '2H 2S 3D AD', 'AH AS 3H 3S').say('move a to 4').text).toBe('move ac');
    expect(at('2C 3C 2D AC', '2H 2S 3D AD', 'AH AS 3H 3S').refusal('move a to 4')).toBe(
      'Which do you mean: "move ac" or "move ad"?',
    );
  });

  test('a rank that is not free is refused, and "q" alone still quits', () => {
    expect(at('2C 2D 3C AC', '2H 2S 3D AD', 'AH AS 3H 3S').refusal('two to 4')).toBe(
      'No two is free to move.',
    );
    expect([commandOf('q'), commandOf('q to 14')]).toEqual(['quit', 'move']);
  });
});
