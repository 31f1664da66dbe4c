import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { ok, refuse, unwrap } from '../../source/basics/result.js';
import { parseArguments } from '../../source/cli/arguments.js';
import { startPlay } from '../../source/cli/start-play.js';
import { fakePlatform, openStore } from '../support/fake-platform.js';
import { ALL_GAMES } from '../support/sessions.js';

const FLAGS = 'fifteen --ranks 3 --level easy';
const WISH = 'Fifteen Puzzle, stack, 3 ranks: easy';
const NUMBERS = [9001, 9002, 9003];
const STOCK = { [WISH]: NUMBERS };
const FILE = 'data/levels.json';

const dealOf = (store) => Number(store.session.match.deal);
const nextIn = (disk) => JSON.parse(disk.get(FILE) ?? '{}').next?.[WISH];

/** A run over that disk, and the count of its searches so far. */
async function run(disk, changes = {}, flags = FLAGS) {
  const platform = { ...fakePlatform(disk), ...changes };
  const jobs = vi.spyOn(platform.thread, 'run');
  const store = await openStore(flags, platform, STOCK);
  store.listen({ isLive: true, reply() {}, change() {}, quit() {} });
  return { store, searches: () => jobs.mock.calls.filter(([{ name }]) => name === 'grade').length };
}

async function findNext(disk, store) {
  store.thinkAhead();
  await expect.poll(() => nextIn(disk)).toBeDefined();
  return nextIn(disk);
}

async function dealAgain(store) {
  store.type('newgame');
  await store.settled();
  return dealOf(store);
}

test('runs that end at once get each deal of the stock once, with no search, and then search', async () => {
  const disk = new Map();
  const runs = [await run(disk), await run(disk), await run(disk), await run(disk)];
  const deals = runs.map(({ store }) => dealOf(store));
  expect(deals.slice(0, 3).sort()).toEqual(NUMBERS);
  expect(NUMBERS).not.toContain(deals[3]);
  expect(runs.map(({ store, searches }) => [store.session.match.level, searches() > 0])).toEqual(
    [false, false, false, true].map((hasSearched) => ['easy', hasSearched]),
  );
});

test.each(['fifteen --ranks 4 --level easy', 'fifteen --ranks 3 --level hard'])(
  '%s searches',
  async (flags) => {
    expect((await run(new Map(), {}, flags)).searches()).toBeGreaterThan(0);
  },
);

test('the deal found in the background is dealt by the next run, and by no other', async () => {
  const disk = new Map();
  const { store } = await run(disk);
  const next = await findNext(disk, store);
  const second = await run(disk);
  expect([dealOf(second.store), second.store.session.match.level, second.searches()]).toEqual([
    next,
    'easy',
    0,
  ]);
  expect(await dealAgain(store)).not.toBe(next);
});

test('a run deals the one that it found, and then finds another', async () => {
  const disk = new Map();
  const { store } = await run(disk);
  const next = await findNext(disk, store);
  expect(await dealAgain(store)).toBe(next);
  expect(await findNext(disk, store)).not.toBe(next);
});

test('no search is made while a deal is waiting', async () => {
  const disk = new Map();
  await findNext(disk, (await run(disk)).store);
  const { store, searches } = await run(disk, {}, `${FLAGS} --deal 1`);
  store.thinkAhead();
  expect(searches()).toBe(0);
});

test('another build drops the waiting deal, but does not deal the stock again', async () => {
  const disk = new Map();
  const { store } = await run(disk);
  await findNext(disk, store);
  const later = async () => dealOf((await run(disk, { solverBuild: () => 2 })).store);
  expect([dealOf(store), await later(), await later()].sort()).toEqual(NUMBERS);
});

test('the stock is not used where its use cannot be noted', async () => {
  const disk = new Map();
  const files = { ...fakePlatform(disk).files, write: () => refuse('the disk is full.') };
  const args = unwrap(parseArguments(FLAGS.split(' '), ALL_GAMES));
  const piped = unwrap(await startPlay(args, fakePlatform(disk), { isPiped: true, stock: STOCK }));
  for (const store of [piped, (await run(disk, { files })).store]) {
    expect([store.session.match.level, NUMBERS.includes(dealOf(store))]).toEqual(['easy', false]);
  }
});

test('a file from a newer version is left alone', async () => {
  const text = '{"format":"solitaire-levels","version":2}';
  const disk = new Map([[FILE, text]]);
  const { store } = await run(disk);
  expect([store.session.match.level, disk.get(FILE)]).toEqual(['easy', text]);
});

test('a file of version 1 opens', async () => {
  const disk = new Map([[FILE, readFileSync('test/fixtures/levels-v1/levels.json', 'utf8')]]);
  expect([dealOf((await run(disk)).store), dealOf((await run(disk)).store)]).toEqual([77, 9002]);
});

describe('a winnable deal', () => {
  const flags = 'fifteen --ranks 4';
  const wish = 'Fifteen Puzzle, stack, 4 ranks: winnable';
  const next = (disk) => JSON.parse(disk.get(FILE) ?? '{}').next?.[wish];
  const live = async (platform, more = '', stock = {}) => {
    const store = await openStore(`${flags} ${more}`, platform, stock);
    store.listen({ isLive: true, reply() {}, change() {}, quit() {} });
    return store;
  };

  test('comes from the stock at first, and counts as proven', async () => {
    const { match } = (await live(fakePlatform(), '', { [wish]: [9001] })).session;
    expect([match.deal, match.provenWinnable]).toEqual(['9001', true]);
  });

  test('is proven in the background, past any that are lost, and dealt once by the next run', async () => {
    const platform = fakePlatform();
    const store = await live(platform);
    const { run: real } = platform.thread;
    const verdicts = ['unwinnable', 'unknown'];
    platform.thread.run = async (job, input) =>
      job.name === 'solve' && verdicts.length > 0
        ? ok({ verdict: verdicts.shift(), moves: [] })
        : real(job, input);
    store.thinkAhead();
    await expect.poll(() => next(platform.disk)).toBe(dealOf(store) + 3);

    const second = await live(fakePlatform(platform.disk));
    expect([dealOf(second), second.session.match.provenWinnable]).toEqual([dealOf(store) + 3, true]);
    expect(next(platform.disk)).toBeUndefined();
  });

  test('is neither looked for nor taken with --no-winnable', async () => {
    const platform = fakePlatform();
    const jobs = vi.spyOn(platform.thread, 'run');
    const store = await live(platform, '--no-winnable', { [wish]: [9001] });
    store.thinkAhead();
    expect([dealOf(store), jobs.mock.calls.filter(([{ name }]) => name === 'solve')]).toEqual([1, []]);
  });

  test('is not looked for again on a thread that has failed', async () => {
    const platform = fakePlatform();
    const store = await live(platform);
    const jobs = vi.spyOn(platform.thread, 'run').mockResolvedValue(refuse('its thread ended.'));
    store.thinkAhead();
    await setImmediate();
    expect(jobs.mock.calls.filter(([{ name }]) => name === 'solve')).toHaveLength(1);
  });
});
