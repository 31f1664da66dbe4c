import { describe, expect, test } from 'vitest';
import { openGame, playing } from '../support/fake-platform.js';

const REPLACED = 'This replaces your unfinished game: "back" returns to it.';

describe.each([
  ['newgame', (game) => game.say('newgame 9')],
  ['load', (game) => game.say('load other')],
  ['load of a layout', (game) => game.say('load other.layout')],
  ['--load', async ({ platform }) => (await openGame('--load other', platform)).say()],
  ['--deal', async ({ platform }) => (await openGame('--deal 9', platform)).say()],
  ['--daily', async ({ platform }) => (await openGame('--daily', platform)).say()],
])('a game replaced by %s', (_, replace) => {
  test('is announced, and "back" returns to it after more moves and a restart', async () => {
    const game = await openGame('--deal 9');
    await game.say('d', 'save other', 'export other.layout', 'newgame 5', 'd', 'd', 'd');
    expect(await replace(game)).toContain(REPLACED);
    const second = await openGame('', game.platform);
    await second.say('d', 'quit');
    const third = await openGame('', game.platform);
    expect(await third.say('back')).toContain('Back to Klondike deal 5, at move 3. "back" again returns.');
    await third.say('back');
    expect(playing(third)).toBe(playing(second));
  });
});

test('loading an earlier save of the same game keeps the later one', async () => {
  const game = await openGame('--deal 5');
  await game.say('d', 'save early', 'd', 'd', 'load early', 'ah', 'back');
  expect(playing(game)).toBe('klondike 5 +3');
});

test('deals that were never played do not push a game out, and a switch of game can be gone back on', async () => {
  const game = await openGame('--deal 5');
  expect(await game.say('back')).toBe('There is no game to go back to.');
  await game.say('d', 'newgame 6', 'newgame 7', 'back', 'newgame fifteen 1', '1 14');
  const again = await openGame('', game.platform);
  await again.say('back');
  expect(playing(again)).toBe('klondike 5 +1');
});

test('the daily deal goes on where it was left, and no loss is counted', async () => {
  const first = await openGame('--daily');
  await first.say('d', 'd', 'quit');
  const second = await openGame('--daily', first.platform);
  expect([playing(second), await second.say('newgame daily')]).toEqual([
    playing(first),
    expect.stringContaining('already'),
  ]);
  expect(first.platform.disk.get('data/results.jsonl')).not.toContain('lost');
  await second.say('newgame 5', 'd', 'newgame daily');
  expect(playing(second)).toBe(playing(first));
  first.platform.day = new Date(2026, 0, 3);
  expect(playing(await openGame('--daily', first.platform))).toMatch(/^klondike 20260103\d\d \+0$/);
});

test('a new deal in an idle copy does not count as lost the game that another has played on', async () => {
  const idle = await openGame('--deal 5');
  await idle.say('d');
  await (await openGame('', idle.platform)).say('d', 'd', 'quit');
  expect(await idle.say('new 6', 'history')).toMatch(/ 5 +unfinished +3 /);
});
