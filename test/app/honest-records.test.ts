import { describe, expect, test } from 'vitest';
import { openArchive } from '../../source/features/archive/archive.js';
import { noticeOf } from '../../source/match/notices.js';
import { fakePlatform, openGame } from '../support/fake-platform.js';
import { fifteenWith, fixture } from '../support/games.js';
import { winningCommands } from '../support/program.js';
import { ALL_GAMES } from '../support/sessions.js';
import { openScreen } from '../support/ui.js';

/** The daily deal of the fake platform's day. */
const DEAL = 2026010201;
const TINY = `fifteen --ranks 2 --deal ${DEAL}`;
const AGAIN = `newgame ${DEAL}`;
const winOf = (deal) => winningCommands(fifteenWith({ ranks: '2' }), deal);
const WIN = winOf(DEAL);
const records = (platform) => openArchive(platform, ALL_GAMES).records;
const stats = (platform) => records(platform).stats();
const rows = (platform) =>
  records(platform)
    .list()
    .matching({})
    .map(({ result }) => [result.outcome, ...result.help].join(' '));

describe.each([
  ['a hint before the first move', ['hint'], 'peek', 'peeking'],
  ['solve', ['solve'], 'solve', 'the solver'],
  ['the coach in mid-game', [WIN[0], 'coach'], 'coach', 'the coach'],
  ['a review', [WIN[0], 'review'], 'review', 'a review'],
  ['a hint in practice', [WIN[0], 'try 1', 'hint', 'back'], 'peek', 'peeking'],
])('%s belongs to the deal', (_, lines, help, words) => {
  test.each([
    ['by number', TINY, [AGAIN]],
    ['as the daily deal', 'fifteen --ranks 2 --daily', ['daily']],
    ['as a layout', '--layout start', ['load start']],
    ['from a save', '--load saved', ['load saved']],
  ])('when it is opened %s, in this run or the next', async (_, flags, reopening) => {
    for (const isNextRun of [false, true]) {
      const first = await openGame(TINY);
      const { platform } = first;
      await first.say('save saved', 'export start', ...lines, 'newgame 1', '1 3', 'newgame 2', '1 3');
      if (!isNextRun) await first.say(...reopening);
      const { say } = isNextRun ? await openGame(flags, platform) : first;
      expect(await say('share')).toContain(words);
      expect(await say(...WIN, 'share')).toMatch(new RegExp(`Won in .*\\nWith .*${words}`));
      expect(rows(platform)[0]).toMatch(new RegExp(`^won.* ${help}`));
      expect(stats(platform)).toMatchObject({ won: 1, wonWithoutHelp: 0, games: [{ fewestMoves: null }] });
    }
  });
});

describe('help', () => {
  test('in another copy counts in a try that is under way', async () => {
    const { say, platform } = await openGame(TINY);
    await say(...WIN.slice(0, -1));
    await (await openGame(TINY, platform)).say('hint');
    expect(await say(WIN.at(-1), 'share')).toContain('With peeking');
  });

  test('touches no other deal, no other rules and no earlier win', async () => {
    const { say, platform } = await openGame(TINY);
    await say(...WIN);
    await (await openGame(TINY, platform)).say('hint');
    expect(await say('review', 'share')).toContain('Without help');
    expect(await say('newgame 1', 'share')).toContain('Without help');
    expect(await (await openGame(`${TINY} --piles queue`, platform)).say('share')).toContain('Without help');
    expect(stats(platform).wonWithoutHelp).toBe(1);
  });

  test('in one game that mirrors real cards is not carried to the next', async () => {
    const { say, store } = await openGame('--deal 1');
    await say('newgame mirror', 'is 7h', 'undo', 'newgame mirror');
    expect([store.session.match.deal, store.session.match.help]).toEqual([undefined, []]);
  });

  test('includes loading an earlier save of the game, which is an undo', async () => {
    const { say } = await openGame(TINY);
    expect(await say(WIN[0], 'save one', 'load one', 'share')).toContain('Without help');
    expect(await say(WIN[1], 'load one', 'share')).toContain('With undo');
  });

  test('earns no best in the result panel', async () => {
    const screen = await openScreen(`${TINY} --no-animation`);
    await screen.press('check\r');
    await screen.press(`${AGAIN}\r`);
    await screen.press(`${WIN.join('\r')}\r`);
    expect(screen.text()).toContain('You won!');
    expect(screen.text()).not.toContain('new best');
  });
});

describe('a loss stays', () => {
  test.each([0, 1])('when a save from move %i is loaded after solve, and won', async (moves) => {
    const { say, platform } = await openGame(TINY);
    await say(...WIN.slice(0, moves), 'save s', 'solve', 'load s', ...WIN.slice(moves));
    expect(rows(platform)).toEqual(['won peek solve', 'lost peek solve']);
  });

  test('when a save from before the first move is loaded, and then replaced', async () => {
    const { say, platform } = await openGame(TINY);
    await say(...WIN, 'newgame 1', 'save s', winOf(1)[0], 'load s', 'newgame 2');
    expect([rows(platform), stats(platform).games[0].streak]).toEqual([['lost', 'won'], 0]);
  });

  test('when the lost try is won after another has won the deal', async () => {
    const { say, platform } = await openGame(TINY);
    await say(WIN[0], AGAIN, ...WIN, 'resume 1', ...WIN.slice(1));
    expect(stats(platform)).toMatchObject({ played: 2, won: 1, games: [{ streak: 1 }] });
  });
});

describe('a deal is won once', () => {
  test('however it is opened again, and later tries neither add to the streak nor end it', async () => {
    const { say, platform } = await openGame(TINY);
    await say('export start', ...WIN, 'replay 1', ...WIN, 'load start', ...WIN, 'daily', ...WIN);
    await say(AGAIN, WIN[0], 'newgame 1');
    expect(rows(platform)).toEqual(['lost', 'won', 'won', 'won', 'won']);
    expect(stats(platform)).toMatchObject({ played: 1, won: 1, wonWithoutHelp: 1, games: [{ streak: 1 }] });
    expect(records(platform).calendar().streak).toBe(1);
  });

  test('and once more after a reset', async () => {
    const { say, platform } = await openGame(TINY);
    await say(...WIN, 'stats reset', 'yes', AGAIN, ...WIN);
    expect(stats(platform)).toMatchObject({ played: 1, won: 1 });
  });
});

test('a game at a dead end is lost in the history and the statistics alike, until it is undone', async () => {
  const { say, store, platform } = await openGame('freecell --cells 1 --deal 2');
  for (let moves = 0; moves < 20 && noticeOf(store.session.match)?.kind !== 'stuck'; moves++) {
    await say((await say('moves')).split('\n').at(-1));
  }
  expect([noticeOf(store.session.match).kind, rows(platform)]).toEqual(['stuck', ['lost']]);
  await say('undo');
  expect(rows(platform)).toEqual(['playing undo']);
});

describe('results of version 2', () => {
  const [WON] = fixture('v2/results.jsonl').split('\n').slice(1);
  const withResults = (...changes) => {
    const lines = changes.map((change, index) => {
      const place = { id: `old-${index}`, number: index + 1, highest: index + 1 };
      return `${JSON.stringify({ ...JSON.parse(WON), deal: `${DEAL}`, ...place, ...change })}\n`;
    });
    return fakePlatform(new Map([['data/results.jsonl', lines.join('')]]));
  };

  test('keep their repeated wins and their helped bests, but the deal is not won again', async () => {
    const platform = withResults({}, { help: ['coach'], moves: 5 });
    const counts = { played: 2, won: 2, wonWithoutHelp: 1, games: [{ streak: 2, fewestMoves: 5 }] };
    expect(stats(platform)).toMatchObject(counts);
    await (await openGame(TINY, platform)).say(...WIN);
    expect(stats(platform)).toMatchObject(counts);
  });

  test('pass their help on to a later win of the same deal only', async () => {
    const platform = withResults(
      { outcome: 'lost', help: ['peek'] },
      { outcome: 'lost', help: ['coach'], rules: { piles: 'queue', relaxed: 'off', ranks: '2' } },
    );
    expect(await (await openGame(TINY, platform)).say(...WIN, 'share')).toContain('With peeking\n');
    expect(stats(platform)).toMatchObject({ won: 1, wonWithoutHelp: 0 });
  });
});
