import { describe, expect, test } from 'vitest';
import { ok, refuse } from '../../source/basics/result.js';
import { isWon, positionAfter, positionOf } from '../../source/match/match.js';
import { fakePlatform, openGame } from '../support/fake-platform.js';
import { fifteenWith, klondikeWith } from '../support/games.js';
import { solve } from '../support/solving.js';

const movesMade = (store) => store.session.match.history.line.size;

const hinted = (text) => /^Hint: (.*)/m.exec(text)[1];

async function followHints({ store, say }, most) {
  for (let count = 0; count < most && !isWon(store.session.match); count++) {
    await say(hinted(await say('hint')));
  }
}

describe.each([
  '--deal 1',
  '--deal 2 --draw 3',
  '--deal 3 --autoplay',
  'fifteen --deal 1',
  'fifteen --deal 2 --relaxed',
])('%s', (flags) => {
  test('hint after hint wins, also after straying', async () => {
    const game = await openGame(flags);
    await followHints(game, 25);
    const best = hinted(await game.say('hint'));
    let hasStrayed = false;
    for (const move of (await game.say('moves')).split('\n').filter((each) => each !== best)) {
      hasStrayed = (await game.say(move, 'check')).endsWith('Check: winnable');
      if (hasStrayed) break;
      await game.say('undo');
    }
    expect(hasStrayed).toBe(true);
    await followHints(game, 200);
    expect(isWon(game.store.session.match)).toBe(true);
  });
});

test('with no win, hint and check say which verdict holds', async () => {
  const { say } = await openGame('--deal 7 --draw 3');
  expect(await say('check')).toBe('Check: unwinnable');
  expect(await say('hint')).toContain('is unwinnable');
  expect(await say('d', 'rewind')).toContain('unwinnable from the start');
});

test('rewind goes to the latest winnable position, names the losing move, and is one undo', async () => {
  const { say, store } = await openGame('fifteen --deal 1');
  await say('1 14', '5 15');
  const lost = positionOf(store.session.match);
  expect(await say('rewind')).toMatch(/Move 2, "move qs", lost the game\.$/);
  expect([movesMade(store), await say('check')]).toEqual([1, 'Check: winnable']);
  expect(await say('rewind')).toContain('still winnable');
  await say('undo');
  expect(positionOf(store.session.match)).toBe(lost);
});

describe('rewind takes back only what is proven lost', () => {
  /** Deal 1 is lost by its second move, but the solver gives this reply after so many moves. */
  async function rewindWith(moves, reply) {
    const { say, store, platform } = await openGame('fifteen --deal 1');
    await say('1 14', '5 15');
    const { match } = store.session;
    const [layout, { solve: solveReally }, { run }] = [
      match.game.writeLayout(positionAfter(match, moves)),
      match.game,
      platform.thread,
    ];
    const isThatOne = (lines) => lines.join() === layout.join();
    match.game.solve = (position, request) =>
      isThatOne(match.game.writeLayout(position)) ? UNKNOWN : solveReally(position, request);
    platform.thread.run = async (kind, input) =>
      isThatOne(input.snapshot.layout) ? reply : run(kind, input);
    return [await say('rewind'), movesMade(store)];
  }
  const UNKNOWN = { verdict: 'unknown', moves: [] };

  test.each([
    [2, ok(UNKNOWN), 'is not proven lost', 2],
    [1, ok(UNKNOWN), 'Move 2, "move qs", may have lost the game', 1],
    [2, refuse('The solver gave no answer.'), 'gave no answer', 2],
    [1, refuse('The solver gave no answer.'), 'gave no answer', 2],
  ])('undecided after %d moves (%#)', async (moves, reply, text, left) => {
    expect(await rewindWith(moves, reply)).toEqual([expect.stringContaining(text), left]);
  });
});

test('a hint that was prepared for the deal is not given after a move', async () => {
  const { say, store } = await openGame('--deal 1 --hints peek');
  store.listener.isLive = true;
  store.thinkAhead();
  await say('ah', 'as');
  expect(hinted(await say('hint'))).not.toMatch(/move a[hs]/);
});

test('the line that hints follow is dropped when the same cards are dealt under other rules', async () => {
  const { say } = await openGame('--deal 7');
  expect(await say('hint')).toContain('Hint: ');
  expect(await say('set draw 3', 'newgame 7', 'check')).toContain('Check: unwinnable');
});

test('every question of a paste is answered, but a line typed after a long wait ends the wait', async () => {
  const { say, store, platform } = await openGame('--deal 1');
  for (const line of ['check', 'd', 'hint', 'd']) store.type(line);
  await store.settled();
  expect(await say()).toMatch(/^Check: winnable\nnewcard\nHint: [^]*newcard$/);
  await say('newgame 2');
  store.type('check');
  platform.time += 2000;
  expect(await say('d')).toBe('newcard');
});

test('rewind finds the loss far back', async () => {
  const { say, store } = await openGame('--deal 1 --passes 2');
  await say(...Array(49).fill('d'), 'rewind');
  const { game } = store.session.match;
  expect(solve(game, positionOf(store.session.match)).verdict).toBe('winnable');
  expect(await say('d', 'check')).toContain('Check: unwinnable');
});

test.each([false, true])('solve is undone in one step (animated: %s)', async (isAnimated) => {
  const { say, store } = await openGame('--deal 1', fakePlatform(), isAnimated);
  await say('d', 'solve');
  expect(isWon(store.session.match)).toBe(true);
  await say('undo');
  expect(movesMade(store)).toBe(1);
});

test('a thread that dies costs one answer', async () => {
  const { say, platform } = await openGame('--deal 1');
  const { run } = platform.thread;
  platform.thread.run = async () => refuse('The solver gave no answer: it died.');
  expect(await say('hint')).toContain('gave no answer');
  platform.thread.run = run;
  expect(await say('hint')).toMatch(/^Hint: /);
});

test('an answer about a position that the player has left is dropped', async () => {
  const { say, store } = await openGame('--deal 1');
  store.type('hint');
  store.press('newcard');
  expect(await say('board', 'board')).toBe('newcard');
});

test('a blank line or a comment after a question does not cancel it', async () => {
  const { say, store } = await openGame('--deal 1');
  for (const line of ['hint', '', '# note']) store.type(line);
  await store.settled();
  expect(await say()).toMatch(/^Hint: /);
});

test('typed lines wait for the deal before them', async () => {
  const { store } = await openGame('--deal 500');
  for (const line of ['newgame', 'd', 'd']) store.type(line);
  await store.settled();
  expect([store.session.match.deal, movesMade(store)]).toEqual(['1', 2]);
});

describe('deals', () => {
  const dealFrom = async (first, flags, platform = fakePlatform()) => {
    let next = BigInt(first);
    platform.randomDealNumber = () => next++;
    const { store, say } = await openGame(flags, platform);
    return { deal: store.session.match.deal, greeting: await say() };
  };

  test('a random deal is winnable, unless that is turned off; a numbered one is never filtered', async () => {
    expect((await dealFrom(7, '--draw 3')).deal).toBe('8');
    expect((await dealFrom(7, '--draw 3 --no-winnable')).deal).toBe('7');
    expect((await dealFrom(1, '--draw 3 --deal 7')).deal).toBe('7');
  });

  test('a random deal is never already won', async () => {
    expect(fifteenWith({ ranks: '2' }).isWon(fifteenWith({ ranks: '2' }).deal(56n))).toBe(true);
    expect((await dealFrom(56, 'fifteen --ranks 2 --no-winnable')).deal).toBe('57');
  });

  test('if none is proven in two seconds, it deals anyway and says so', async () => {
    const platform = fakePlatform();
    platform.clock.wait = async () => void (platform.time += 1001);
    expect((await dealFrom(1, '--draw 3 --passes 1', platform)).greeting).toContain('may not be');
  });

  test('the daily deal is the first winnable one from the date', async () => {
    const game = klondikeWith({ draw: '3', passes: '2' });
    const platform = fakePlatform();
    platform.day = new Date(2026, 2, 4);
    const { deal } = await dealFrom(1, '--daily --draw 3 --passes 2', platform);
    const verdicts = Array.from(
      { length: Number(deal) - 2026030400 + 1 },
      (_, index) => solve(game, game.deal(2026030400n + BigInt(index))).verdict,
    );
    expect(verdicts.length).toBeGreaterThan(1);
    expect(verdicts).toEqual([...verdicts.slice(1).map(() => 'unwinnable'), 'winnable']);
  });
});
