import { describe, expect, test } from 'vitest';
import { upTo } from '../../source/basics/lists.js';
import { openArchive } from '../../source/features/archive/archive.js';
import { dailyWinOf } from '../../source/features/records/daily.js';
import { recordAsJson } from '../../source/features/records/game-list.js';
import { readResult } from '../../source/features/records/result-line.js';
import { isWon } from '../../source/match/match.js';
import { noticeOf } from '../../source/match/notices.js';
import { fakePlatform, openGame, playing } from '../support/fake-platform.js';
import { fifteenWith, fixture } from '../support/games.js';
import { winningCommands } from '../support/program.js';
import { ALL_GAMES } from '../support/sessions.js';

const SMALL = 'fifteen --ranks 3 --deal 1';
const WIN = winningCommands(fifteenWith({ ranks: '3' }), 1);
const records = (platform) => openArchive(platform, ALL_GAMES).records;
const listed = (platform) =>
  records(platform)
    .list()
    .matching({})
    .map(recordAsJson)
    .map((line) => JSON.parse(line));
const brief = (platform) =>
  listed(platform).map(({ number, deal, outcome }) => `${number} ${deal} ${outcome}`);
const RESULTS = 'data/results.jsonl';

describe('the history', () => {
  test('lists won, replaced and unfinished games, newest first', async () => {
    const { say, platform } = await openGame(SMALL);
    await say(...WIN, 'new klondike 5', 'd', 'd', 'new 6', 'd');
    expect(brief(platform)).toEqual(['3 6 playing', '2 5 lost', '1 1 won']);
    expect(listed(platform)[1]).toEqual({
      number: 2,
      date: expect.stringMatching(/^2026-01-0\dT[\d:.]+Z$/),
      game: 'klondike',
      rules: { draw: '1', passes: 'unlimited', scoring: 'standard', autoplay: 'off' },
      deal: '5',
      outcome: 'lost',
      moves: 2,
      elapsedMs: 0,
      score: 0,
    });
    expect(await say('history klondike lost')).toMatch(
      /^History:\nNo\..*\n2 +2026-01-02 +Klondike, draw 1 +5 +lost +2 +0:00$/,
    );
  });

  test('a replaced game is kept whole, and goes on under its own number', async () => {
    const first = await openGame('--deal 5');
    await first.say('d', 'd', 'd', 'undo', 'new 6', 'd', 'new 7', 'd', 'new 8', 'quit');
    const second = await openGame('', first.platform);
    await second.say('resume 1', 'redo');
    expect([playing(second), second.store.session.match.help]).toEqual(['klondike 5 +3', ['undo']]);
    expect(brief(first.platform)).toEqual(['3 7 lost', '2 6 lost', '1 5 playing']);
  });

  test('a deal that is won on a later try shows as such, and a win cannot be gone on with', async () => {
    const { say } = await openGame(SMALL);
    await say(WIN[0], 'new 2', 'replay 1', ...WIN);
    expect(await say('history')).toMatch(/\n2 .* won {2}.*\n1 .* won later/);
    expect(await say('resume 2')).toContain('Game 2 is over');
    expect(await say('review 9')).toBe('There is no game 9: the history runs from 1 to 2.');
  });

  test('a win stays whole, though it is undone and replaced', async () => {
    const { say, platform } = await openGame(SMALL);
    await say(...WIN, 'undo 3', 'new 2');
    expect([isWon(records(platform).game(1, []).value), brief(platform)]).toEqual([true, ['1 1 won']]);
  });

  test('a game from long ago keeps its number when it goes on', async () => {
    const { say, platform } = await openGame(SMALL);
    for (let game = 0; game < 12; game++) await say(WIN[0], 'new 1');
    await say('resume 1', 'new 1', WIN[0]);
    expect(listed(platform).map(({ number }) => number)).toEqual(upTo(13).map((index) => 13 - index));
  });

  test('copies that play at once share one numbering', async () => {
    const one = await openGame('--deal 5');
    const other = await openGame('fifteen --deal 6', one.platform);
    await one.say('d');
    await other.say('1 14');
    await one.say('new 7', 'd');
    expect(brief(one.platform)).toEqual(['3 7 playing', '2 6 playing', '1 5 lost']);
  });

  test('a damaged line costs only itself: no other game changes its number', async () => {
    const { say, platform } = await openGame('--deal 5');
    await say('d', 'new 6', 'd', 'new 7', 'd');
    platform.disk.set(RESULTS, platform.disk.get(RESULTS).replace(/^.*"deal":"6".*$/gm, '{"form'));
    await say('new 8', 'd');
    expect(brief(platform)).toEqual(['4 8 playing', '3 7 lost', '1 5 lost']);
  });

  test('results of version 1 are listed with null for what they lack, and later games follow them', async () => {
    const platform = fakePlatform(new Map([[RESULTS, fixture('v1/results.jsonl')]]));
    const before = listed(platform);
    expect(before.at(-1)).toMatchObject({ number: 1, date: null, deal: null });
    const { say } = await openGame('--deal 5', platform);
    expect(await say('d', 'replay 1')).toContain('only its result was stored');
    expect(listed(platform)).toEqual([expect.objectContaining({ number: before.length + 1 }), ...before]);
  });

  test('a game whose id is a path is kept inside the folder', async () => {
    const { say, platform } = await openGame('--deal 5');
    await say('d', 'save mine');
    platform.disk.set('mine', platform.disk.get('mine').replace('match-1', '../../escape'));
    await say('load mine', 'new 6');
    expect([...platform.disk.keys()].filter((path) => path.includes('escape'))).toEqual([]);
    expect(records(platform).game(2, []).value.id).toBe('../../escape');
  });
});

describe('the statistics', () => {
  test('count wins without help, and chart the win rate', async () => {
    const { say, platform } = await openGame(SMALL);
    for (let game = 0; game < 5; game++) await say(WIN[0], 'new 1');
    for (const deal of [2, 3, 4, 5, 6]) {
      const win = winningCommands(fifteenWith({ ranks: '3' }), deal);
      await say(`new ${deal}`, ...(deal < 4 ? ['check'] : []), ...win);
    }
    expect(records(platform).stats()).toMatchObject({ won: 5, wonWithoutHelp: 3 });
    expect(await say('stats')).toContain(
      '5 games a column\n  100% | #\n   75% | #\n   50% | #\n   25% | #\n',
    );
  });

  test('count results by level', async () => {
    const { say } = await openGame('fifteen --ranks 3 --level easy');
    await say('solve');
    expect(await say('stats')).toContain('By level\n  Easy  played 1  won 0 (0%)');
  });

  test('reset asks first, keeps a backup that it names, and leaves the history', async () => {
    const { say, platform } = await openGame(SMALL);
    await say(...WIN);
    const before = platform.disk.get(RESULTS);
    expect(await say('stats reset', 'n')).toMatch(/afresh\?.*\nNothing was changed/);
    expect(await say('stats reset', 'board', 'yes')).toContain('Nothing has been asked');
    expect(records(platform).stats().played).toBe(1);
    const [, backup] = /are in (\S+)\.$/.exec(await say('stats reset', 'yes'));
    expect([platform.disk.get(backup), records(platform).stats().played]).toEqual([before, 0]);
    await say('new 2', '1 4');
    expect([records(platform).stats().played, brief(platform)]).toEqual([1, ['2 2 playing', '1 1 won']]);
  });
});

describe('the daily deal', () => {
  const winToday = async ({ say, store }, command = 'daily') => {
    await say(command);
    const { game, deal } = store.session.match;
    await say(...winningCommands(game, deal));
  };

  test('days won make a streak, which a missed day ends and a late win does not mend', async () => {
    const game = await openGame(SMALL);
    for (const date of [2, 3, 5]) {
      game.platform.day = new Date(2026, 0, date, 12);
      await winToday(game);
    }
    await winToday(game, 'daily 2026-1-4');
    expect(game.store.session.match.deal.toString()).toMatch(/^20260104\d\d$/);
    expect(await game.say('calendar')).toMatch(/ 1 {3}2\* {2}3\* {2}4\+\n 5\* [^]*Streak: 1 day \(best 2\)/);
    game.platform.day = new Date(2026, 0, 6, 12);
    expect(await game.say('calendar')).toContain('Streak: 1 day');
    game.platform.day = new Date(2026, 0, 7, 12);
    expect(await game.say('calendar')).toContain('Streak: 0 days');
  });

  test('a late win does not take the place of one on time', async () => {
    const game = await openGame(SMALL);
    await winToday(game);
    game.platform.day = new Date(2026, 0, 3, 12);
    await winToday(game, 'daily 2026-01-02');
    expect(game.platform.disk.get('data/daily.jsonl')).toMatch(/"late":false.*\n.*"late":true/);
    expect(await game.say('calendar')).toMatch(/ 2\* [^]*Streak: 1 day/);
  });

  test.each([
    ['resumed', ''],
    ['loaded', '--load mine'],
  ])('it is still the daily deal when it is %s in another run', async (_, flags) => {
    const { say, store, platform } = await openGame('fifteen --ranks 3 --daily');
    const win = winningCommands(store.session.match.game, store.session.match.deal);
    await say(win[0], 'save mine', 'quit');
    expect(await (await openGame(flags, platform)).say(...win.slice(1), 'calendar')).toContain(' 2* ');
  });

  test('a day that the calendar lacks is added when its game is won again', async () => {
    const game = await openGame(SMALL);
    await winToday(game);
    game.platform.disk.delete('data/daily.jsonl');
    expect(await game.say('undo', 'redo', 'calendar')).toContain(' 2* ');
  });

  test('a game that runs past midnight belongs to its day', () => {
    const match = { daily: '2026-01-02', game: fifteenWith() };
    const isLate = (minutes) =>
      dailyWinOf({ ...match, elapsedMs: minutes * 60_000 }, new Date(2026, 0, 3, 0, 5)).late;
    expect([isLate(10), isLate(2)]).toEqual([false, true]);
  });

  test.each([
    ['daily 2026-01-03', 'not out yet'],
    ['daily 2026-02-30', 'takes a date such as'],
  ])('%s is refused', async (line, reason) => {
    expect(await (await openGame(SMALL)).say(line)).toContain(reason);
  });

  test('a win is compared with par, and shared without a card', async () => {
    const game = await openGame(SMALL);
    await game.say('daily', 'check');
    const { match } = game.store.session;
    const win = winningCommands(match.game, match.deal);
    await game.say(...win);
    expect(noticeOf(game.store.session.match).text).toContain(`level with par (${win.length})`);
    expect((await game.say('share')).split('\n')).toEqual([
      'Solitaire, daily deal of 2026-01-02',
      'Fifteen Puzzle, stack, 3 ranks',
      `Won in ${win.length} moves and 0:00: level with par (${win.length})`,
      'With peeking',
      `solitaire fifteen --piles stack --no-relaxed --ranks 3 --deal ${match.deal}`,
    ]);
  });
});

test.each([
  ['id', 7],
  ['rules', { draw: 3 }],
  ['rules', null],
  ['outcome', 'drawn'],
  ['moves', -1],
  ['elapsedMs', 0.5],
  ['score', undefined],
  ['help', ['luck']],
  ['level', 'any'],
  ['date', 'yesterday'],
  ['number', '1'],
])('a result whose %s is %j is refused by name', (field, value) => {
  const line = fixture('v3/results.jsonl').split('\n')[0];
  expect(readResult(line).ok).toBe(true);
  expect(readResult(JSON.stringify({ ...JSON.parse(line), [field]: value })).reason).toBe(
    `its "${field}" is missing or wrong.`,
  );
});
