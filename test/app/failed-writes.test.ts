import { describe, expect, test } from 'vitest';
import { openArchive } from '../../source/features/archive/archive.js';
import { upTo } from '../../source/basics/lists.js';
import { refuse } from '../../source/basics/result.js';
import { AGREED, dailyAsStored } from '../support/agreement.js';
import { fakePlatform, openGame, playing } from '../support/fake-platform.js';
import { fifteenWith } from '../support/games.js';
import { winningCommands } from '../support/program.js';
import { ALL_GAMES } from '../support/sessions.js';

const DAILY = 'fifteen --ranks 2 --daily';
const WIN = winningCommands(fifteenWith({ ranks: '2' }), 2026010201);
const FULL = refuse('the disk is full.');

/** `intercept` is asked before each write, and may answer in its place. */
function interceptedPlatform(intercept) {
  const platform = fakePlatform();
  let count = 0;
  for (const name of ['write', 'appendLine', 'remove']) {
    const write = platform.files[name];
    platform.files[name] = (path, text) => intercept(count++, path, text) ?? write(path, text);
  }
  return platform;
}

/** A kill before that write, as the disk sees it: neither it nor any later one arrives. */
async function diskAfterKill(fatal, flags, lines) {
  const platform = interceptedPlatform((index) => (index >= fatal ? FULL : undefined));
  await (await openGame(flags, platform)).say(...lines);
  return platform.disk;
}

async function writesOf(flags, lines) {
  const paths = [];
  const platform = interceptedPlatform((_, path) => void paths.push(path));
  await (await openGame(flags, platform)).say(...lines);
  return paths;
}

const WRITES = await writesOf(DAILY, WIN);

test('a daily win is listed as pending, and its game is kept before its result', () => {
  expect(WRITES.slice(-6).map((path) => path.slice('data/'.length))).toEqual([
    'pending.json',
    'fifteen.json',
    'games/match-1.json',
    'results.jsonl',
    'daily.jsonl',
    'pending.json',
  ]);
});

describe.each(WRITES.map((path, index) => [index, path]))('write %i of a daily win, to %s', (index) => {
  test('a kill before it leaves the files in agreement, and the day can still be won', async () => {
    const platform = fakePlatform(await diskAfterKill(index, DAILY, WIN));
    const found = dailyAsStored(platform);
    expect(found).toEqual(AGREED[found.game]);
    if (found.game !== 'won') {
      const { say, store } = await openGame(DAILY, platform);
      await say(...WIN.slice(store.session.match.history.line.size));
    }
    expect(dailyAsStored(platform)).toEqual(AGREED.won);
    const linesIn = (name) => platform.disk.get(`data/${name}.jsonl`).trim().split('\n').length;
    expect([linesIn('results'), linesIn('daily'), platform.disk.has('data/pending.json')]).toEqual([
      2,
      1,
      false,
    ]);
  });

  test.each([
    ['once', (each) => each === index],
    ['with every later one, until just before "quit"', (each, hasRoom) => each >= index && !hasRoom],
  ])('failing %s loses nothing', async (_, fails) => {
    let hasRoom = false;
    const platform = interceptedPlatform((each) => (fails(each, hasRoom) ? FULL : undefined));
    const { say, store } = await openGame(DAILY, platform);
    await say(...WIN);
    hasRoom = true;
    await say('quit');
    expect([store.unsaved, platform.disk.has('data/pending.json')]).toEqual([[], false]);
    expect(dailyAsStored(platform)).toEqual(AGREED.won);
  });
});

test('a kill at any write of a new deal leaves the old game in play, or else lost', async () => {
  const lines = ['d', 'newgame 6'];
  const states = new Set();
  for (const fatal of upTo((await writesOf('--deal 5', lines)).length).slice(2)) {
    const platform = fakePlatform(await diskAfterKill(fatal, '--deal 5', lines));
    const game = await openGame('', platform);
    const [{ result }] = openArchive(platform, ALL_GAMES).records.list().matching({});
    states.add(`${playing(game)}, ${result.outcome}`);
  }
  expect([...states]).toEqual(['klondike 5 +1, playing', 'klondike 6 +0, lost']);
});

test("a killed copy's pending game is not written over a later save", async () => {
  const disk = await diskAfterKill(2, '--deal 5', ['d']);
  const pending = disk.get('data/pending.json');
  await (await openGame('', fakePlatform(disk))).say('d', 'd');
  disk.set('data/pending.json', pending);
  expect(playing(await openGame('', fakePlatform(disk)))).toBe('klondike 5 +3');
});

test('a result that is held up is not overtaken by a later one', async () => {
  let isHeldUp = true;
  const platform = interceptedPlatform((_, path, text) =>
    isHeldUp && path.endsWith('results.jsonl') && text.includes('"playing"') ? FULL : undefined,
  );
  const { say } = await openGame('--deal 5', platform);
  await say('d', 'newgame 6');
  isHeldUp = false;
  expect(await say('history')).toMatch(/\n1 .* 5 +lost/);
});

describe('on a full disk', () => {
  async function openOnFullDisk(flags, isAffected = () => true) {
    const disk = { isFull: true };
    const platform = interceptedPlatform((_, path) => (disk.isFull && isAffected(path) ? FULL : undefined));
    return { ...(await openGame(flags, platform)), makeRoom: () => (disk.isFull = false) };
  }

  test('what is still not saved is named on leaving', async () => {
    const { say, store } = await openOnFullDisk(DAILY);
    await say(...WIN, 'quit');
    expect(store.unsaved).toEqual([
      'Could not save the game, the result, the game for the history or the daily win: the disk is full.',
    ]);
  });

  test('closing without a command tries once more', async () => {
    const { say, store, platform, makeRoom } = await openOnFullDisk(DAILY);
    await say(...WIN);
    makeRoom();
    store.close();
    expect(dailyAsStored(platform)).toEqual(AGREED.won);
  });

  test('results that were listed as pending are written by the next run', async () => {
    const { say, platform } = await openOnFullDisk(DAILY, (path) => path.endsWith('.jsonl'));
    await say(...WIN, 'quit');
    expect(dailyAsStored(fakePlatform(platform.disk))).toEqual(AGREED.won);
  });

  test('several games, settings and help all arrive once there is room', async () => {
    const { say, platform, makeRoom } = await openOnFullDisk('--deal 5');
    await say('set theme mono', 'set mouse off', 'd', 'undo', 'new 6', 'd', 'new fifteen 7', '1 14');
    makeRoom();
    await say('quit');
    const next = await openGame('', platform);
    expect([playing(next), next.store.session.settings]).toEqual([
      'fifteen 7 +1',
      { theme: 'mono', mouse: 'off' },
    ]);
    expect(await next.say('history')).toMatch(/\n3 .* 7 +unfinished.*\n2 .* 6 +unfinished.*\n1 .* 5 +lost/);
    expect(await next.say('new klondike 5', 'share')).toContain('With undo');
  });
});
