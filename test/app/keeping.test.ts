import { describe, expect, test, vi } from 'vitest';
import { openArchive } from '../../source/features/archive/archive.js';
import { fakePlatform, openGame, playing } from '../support/fake-platform.js';
import { fifteenWith, fixture } from '../support/games.js';
import { winningCommands } from '../support/program.js';
import { ALL_GAMES } from '../support/sessions.js';

const SMALL = 'fifteen --ranks 3 --deal 1';
const WIN = winningCommands(fifteenWith({ ranks: '3' }), 1);
const stats = (platform) => openArchive(platform, ALL_GAMES).records.stats();

describe('resuming', () => {
  test('each kind keeps its game, and the one saved last is resumed', async () => {
    const { say, platform } = await openGame('--deal 5');
    await say('d', 'newgame fifteen 6', '1 14');
    expect(playing(await openGame('', platform))).toBe('fifteen 6 +1');
    const klondike = await openGame('klondike', platform);
    await klondike.say('d');
    expect(playing(await openGame('', platform))).toBe('klondike 5 +2');
  });

  test('flags that pick rules deal anew, and undo brings the old game back, even after a restart', async () => {
    const { say, platform } = await openGame('--deal 5');
    await say('d', 'd');
    expect(playing(await openGame('--draw 3', platform))).toBe('klondike 1 +0');
    const again = await openGame('--no-winnable', platform);
    await again.say('undo');
    expect(playing(again)).toBe('klondike 5 +2');
    await again.say('redo');
    expect(playing(again)).toBe('klondike 1 +0');
    expect(await again.say('d', 'undo', 'undo')).toContain('nothing to undo');
  });

  test('undoing a switch of game restores both games', async () => {
    const { say, platform } = await openGame('fifteen --deal 6');
    await say('1 14', 'newgame klondike 5', 'd', 'newgame fifteen 9', 'undo');
    expect(playing(await openGame('', platform))).toBe('klondike 5 +1');
    expect(playing(await openGame('fifteen', platform))).toBe('fifteen 6 +1');
  });

  test('a won game is not resumed', async () => {
    const { say, platform } = await openGame(SMALL);
    await say(...WIN);
    expect(playing(await openGame('', platform))).toBe('klondike 1 +0');
  });

  test('closing a finished game does not displace what another copy saved since', async () => {
    const first = await openGame(SMALL);
    await first.say(...WIN);
    await (await openGame('fifteen --deal 6', first.platform)).say('1 14', 'quit');
    await first.say('quit');
    expect(playing(await openGame('', first.platform))).toBe('fifteen 6 +1');
  });

  test('the clock counts only time in the game', async () => {
    const { say, platform } = await openGame(SMALL);
    platform.time += 4000;
    await say(WIN[0], 'quit');
    platform.time += 900_000;
    const resumed = await openGame('', platform);
    platform.time += 3000;
    await resumed.say(...WIN.slice(1));
    platform.time += 50_000;
    resumed.store.close();
    expect(resumed.store.session.match.elapsedMs).toBe(7000);
    expect(stats(platform).games[0].bestTimeMs).toBe(7000);
  });
});

describe('results', () => {
  test('a game counts from its first move; quitting is no loss, but replacing it is', async () => {
    const { say, platform } = await openGame(SMALL);
    await say('set ranks 3', 'newgame 1');
    expect(stats(platform).played).toBe(0);
    const [second, third] = [2, 3].map((deal) => winningCommands(fifteenWith({ ranks: '3' }), deal));
    await say(...WIN, 'newgame 2', ...second, 'newgame 3', third[0], 'quit');
    const fewestMoves = Math.min(WIN.length, second.length);
    expect(stats(platform).games).toMatchObject([{ played: 3, won: 2, streak: 2, fewestMoves }]);
    const next = await openGame(SMALL, platform);
    expect(stats(platform).games).toMatchObject([{ played: 3, streak: 0, bestStreak: 2 }]);
    await next.say('undo', ...third.slice(1));
    expect(stats(platform).games).toMatchObject([{ played: 3, won: 3, streak: 3 }]);
  });

  test('a win counts once, however often it is undone, saved and loaded', async () => {
    const { say, platform } = await openGame(SMALL);
    await say(
      WIN[0],
      'save half',
      ...WIN.slice(1),
      'undo',
      'redo',
      'newgame 2',
      'load half',
      ...WIN.slice(1),
    );
    expect(stats(platform)).toMatchObject({ played: 1, won: 1 });
  });

  test('a win by solve is played but not won, and earns no money', async () => {
    const { say, platform } = await openGame('--deal 1 --scoring vegas --passes unlimited');
    await say('ah', 'solve');
    expect(stats(platform)).toMatchObject({ played: 1, won: 0, vegasBalance: -47 });
  });

  test("a win is not the player's if any move of it was the solver's", async () => {
    const { store, say, platform } = await openGame(SMALL, fakePlatform(), true);
    platform.clock.wait = async () => store.cancel();
    await say('solve');
    expect(playing({ store })).toBe('fifteen 1 +1');
    expect(await say(...WIN.slice(1), 'stats')).toContain('Played 1, won 0');
  });

  test('a damaged first line does not make every later result read the whole file', async () => {
    const { say, platform } = await openGame(SMALL);
    platform.disk.set('data/results.jsonl', `\0${fixture('v1/results.jsonl').slice(1)}`);
    const read = vi.spyOn(platform.files, 'read');
    await say(...WIN, 'newgame 1', WIN[0]);
    expect(read.mock.calls.filter(([path]) => path.endsWith('results.jsonl')).length).toBeLessThanOrEqual(1);
  });

  test('Vegas scores add up, and rule sets are counted apart', async () => {
    const { say, platform } = await openGame('--deal 1 --scoring vegas');
    await say('ah', 'as', 'newgame 1', 'd', 'ah', 'set scoring standard', 'newgame 1', 'ah', 'quit');
    expect(stats(platform)).toMatchObject({
      vegasBalance: -89,
      games: [
        { played: 2, bestScore: -42 },
        { played: 1, bestScore: 15 },
      ],
    });
  });
});

test('settings are remembered, apply from the next deal, and give way to a flag for one run', async () => {
  const platform = fakePlatform();
  const drawOf = ({ store }) => store.session.match.game.rules.draw;
  const first = await openGame('--deal 1', platform);
  await first.say('set draw 3');
  expect(drawOf(first)).toBe('1');
  await first.say('newgame 2');
  expect(drawOf(first)).toBe('3');
  const flagged = await openGame('--draw 1', platform);
  await flagged.say('set theme mono', 'newgame 2');
  expect(drawOf(flagged)).toBe('1');
  expect(drawOf(await openGame('--deal 1', platform))).toBe('3');
});

test('a third game needs nothing but its place in the list', async () => {
  const { say, platform } = await openGame('ladder --height 2 --deal 1');
  expect(await say('as 2', '2s 2')).toContain("2S can't go on AS: it is higher.");
  const resumed = await openGame('', platform);
  expect(await resumed.say('hint')).toContain('Hint: move 2s to 3');
  expect(await resumed.say('2s', 'as', 'stats')).toContain('Ladder, 2 high');
  expect(stats(platform).won).toBe(1);
});

test('the rules in settings of version 1 become those of the game that had them', async () => {
  const stored = {
    format: 'solitaire-settings',
    version: 1,
    settings: { autoplay: 'on', ranks: '3', later: 'kept' },
  };
  const { say, platform } = await openGame(
    '--deal 1',
    fakePlatform(new Map([['config/settings.json', JSON.stringify(stored)]])),
  );
  await say('set draw 3');
  expect(JSON.parse(platform.disk.get('config/settings.json')).settings).toEqual({
    'klondike.autoplay': 'on',
    'fifteen.ranks': '3',
    later: 'kept',
    'klondike.draw': '3',
  });
});
