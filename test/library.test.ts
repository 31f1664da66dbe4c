import { expect, test } from 'vitest';
import { open, restore } from '../source/library.js';
import * as library from '../source/library.js';

const { deal } = library;

test('it exports three functions, since every export is a promise', () => {
  expect(Object.keys(library)).toEqual(['deal', 'open', 'restore']);
});

test('playing gives a new game and leaves the old one as it was', () => {
  const game = deal({ number: '1' });
  const next = game.play('ah').value;
  expect([game.score, next.score, next.play('undo').value.score]).toEqual([0, 15, 0]);
  expect(next.piles()[11]).toEqual({ name: 'table pile 6', faceDown: 4, cards: ['QD'] });
  expect(next.play('save x')).toEqual({
    ok: false,
    reason: '"save" is a command of the program, not of the library.',
  });
});

test('rules are named as the flags are', () => {
  const game = deal({ game: 'fifteen', number: 1n, rules: { ranks: 2, relaxed: true } });
  expect([`${game}`.split('\n').length, game.play('1 3').value.play('2 1').ok]).toEqual([4, true]);
});

test.each([
  [{ number: 0 }, 'is not a deal number'],
  [{ number: 1, game: 'spider' }, 'There is no game "spider"'],
  [{ number: 1, rules: { draw: 2 } }, 'draw takes 1 or 3'],
  [{ number: 1, rules: { piles: 'queue' } }, '"piles"'],
  [{ number: 2 ** 60 }, 'number must be a whole number'],
  [{ number: 1.5 }, 'number must be a whole number'],
  [{}, 'number must be'],
  [{ number: 1, draw: 3 }, 'There is no option "draw". It is a rule'],
  [{ number: 1, rules: null }, 'rules must be an object'],
  [{ number: 1, rules: { draw: {} } }, 'rules.draw must be'],
  [{ number: 1, game: 5 }, 'game must be a string'],
  [undefined, 'options must be an object'],
])('a wrong option is named: %o', (options, reason) => expect(() => deal(options)).toThrow(reason));

test.each([
  [(game) => game.solve({ seconds: NaN }), 'seconds must be a number'],
  [(game) => game.solve({ seconds: -1 }), 'seconds must not be below 0'],
  [(game) => game.solve({ second: 1 }), 'Did you mean "seconds"?'],
  [(game) => game.solve(null), 'options must be an object'],
  [(game) => game.play(5), 'command must be a string'],
])('a wrong argument gets a plain Error that names it (%#)', (call, reason) => {
  expect(() => call(deal({ number: 1 }))).toThrow(
    expect.objectContaining({ name: 'Error', message: expect.stringContaining(reason) }),
  );
});

test("it opens other programs' texts and numbers, and writes them back", () => {
  const game = deal({ number: 'greenfelt:7' });
  for (const format of ['layout', 'digits', 'json']) {
    expect(`${open(game.write(format).value).value}`).toBe(`${game}`);
  }
  const two = game.write('digits').value.repeat(2);
  expect([open(two).reason, open(two, { pick: 2, rules: { draw: 3 } }).ok]).toEqual([
    expect.stringContaining('2 deals'),
    true,
  ]);
  expect(() => open(two, { pick: 0 })).toThrow('pick');
});

test('moves, cards and events are typed, and a game is saved with its history', () => {
  const game = deal({ number: 1 });
  const ace = { rank: 1, suit: 'S', name: 'AS' };
  expect(game.moves()).toContainEqual({ kind: 'transfer', command: 'move as', card: ace, from: 12, to: 2 });
  const next = game.play(game.moves().find(({ card }) => card?.name === 'AS')).value;
  expect([next.events(), next.table()[2].cards]).toEqual([
    [
      { kind: 'moved', cards: [ace], from: 12, to: 2 },
      { kind: 'turned', card: { rank: 11, suit: 'S', name: 'JS' }, pile: 12 },
    ],
    [ace],
  ]);
  expect(`${restore(next.save()).value.play('undo').value}`).toBe(`${game}`);
  expect(restore('{}').reason).toBe('it is not a saved game.');
});

test('its coach keeps to one win in a game with nothing hidden', () => {
  let game = deal({ game: 'fifteen', number: 1, rules: { ranks: 6, relaxed: true } });
  for (let left = game.solve().moves.length; left > 0; left--) game = game.play(game.coach().moves[0]).value;
  expect([game.isWon, game.coach().moves]).toEqual([true, []]);
});
