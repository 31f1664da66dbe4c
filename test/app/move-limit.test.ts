import { expect, test } from 'vitest';
import { MOVES_LIMIT } from '../../source/basics/limits.js';
import { positionAfter } from '../../source/match/match.js';
import { fakePlatform, openGame, playing } from '../support/fake-platform.js';
import { klondikeWith } from '../support/games.js';

const LIMIT = 'a game is at most 10,000 moves';
const RUN = `run: ${Array(1000).fill('newcard').join(', ')}`;

/** A game of Klondike deal 1 with that history, both as the stored game and as the file "long". */
async function platformWith(history) {
  const { say, platform } = await openGame('--deal 1');
  await say('save long');
  const text = JSON.stringify({ ...JSON.parse(platform.disk.get('long')), history });
  return fakePlatform(new Map(['long', 'data/klondike.json'].map((path) => [path, text])));
}

test('play stops at the limit, which a restart does not lift but an undo does', async () => {
  const game = await openGame('', await platformWith(Array(10).fill(RUN)));
  expect(await game.say('load long')).toContain('Loaded long.');
  for (const line of ['d', 'ah', 'solve']) expect(await game.say(line)).toContain(LIMIT);
  expect(playing(game)).toBe(`klondike 1 +${MOVES_LIMIT.most}`);
  expect(await game.say('restart', 'd')).toContain(LIMIT);
  await game.say('undo 2', 'd');
  expect(playing(game)).toBe('klondike 1 +9001');
});

test('a longer game loads', async () => {
  const game = await openGame('fifteen --deal 1', await platformWith(Array(11).fill(RUN)));
  await game.say('load long');
  expect(playing(game)).toBe('klondike 1 +11000');
});

test('a far longer one is refused by load before any of it is played', async () => {
  const platform = await platformWith(['move kh to 1', ...Array(100).fill(RUN)]);
  expect(await (await openGame('fifteen --deal 1', platform)).say('load long')).toContain(
    'Cannot open long: it is too long: a saved game is at most 100,000 moves.',
  );
});

test('a longer game that is stored opens whole, but is not reviewed', async () => {
  const game = await openGame('', await platformWith([...Array(11).fill(RUN), 'move ah to f']));
  expect(playing(game)).toBe('klondike 1 +11001');
  for (const line of ['review', 'retry']) expect(await game.say(line)).toContain(LIMIT);
  // A pass through the deck takes 25 draws.
  const tableAfter = (moves) =>
    klondikeWith()
      .writeLayout(positionAfter(game.store.session.match, moves))
      .filter((line) => !line.startsWith('Pass'));
  for (const moves of [10_999, 10_001, 10_557, 10_600]) {
    expect(tableAfter(moves)).toEqual(tableAfter(moves % 25));
  }
  await game.say('undo 3', 'd');
  expect(playing(game)).toBe('klondike 1 +9001');
});
