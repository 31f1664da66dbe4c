import { describe, expect, test, vi } from 'vitest';
import { upTo } from '../../source/basics/lists.js';
import { replay } from '../../source/engine/legal-moves.js';
import { openArchive } from '../../source/features/archive/archive.js';
import { reviewData } from '../../source/features/review/review-data.js';
import { reviewLines } from '../../source/features/review/review-text.js';
import { markFor } from '../../source/features/review/review.js';
import { Reviewer } from '../../source/features/review/reviewer.js';
import { isWon } from '../../source/match/match.js';
import { lineText } from '../../source/notation/move-text.js';
import { playFairly } from '../../source/search/fair-play.js';
import { coachFor } from '../../source/search/solver-coach.js';
import { lostGame } from '../support/blunders.js';
import { openGame, playing } from '../support/fake-platform.js';
import { fifteenWith, klondikeWith, table } from '../support/games.js';
import { winningCommands } from '../support/program.js';
import { ALL_GAMES } from '../support/sessions.js';
import { solve } from '../support/solving.js';

const PUZZLE = 'fifteen --ranks 11 --deal 2';
const { commands: LOSS, rescue: RESCUE } = lostGame(fifteenWith({ ranks: '11' }), 2);

async function reviewOf(flags, commands) {
  const { say, store, platform } = await openGame(flags);
  await say(...commands);
  const review = await new Reviewer(platform, undefined).open(store.session.match).value;
  return { ...reviewData(review), lines: reviewLines(review) };
}

test.each([
  [0.049, true, null],
  [0.051, true, 'inaccuracy'],
  [0.101, true, 'mistake'],
  [0.251, true, 'blunder'],
  [0.3, false, null],
])('giving up %s of chance, clear of noise or not (%s), earns %s', (drop, isClear, mark) => {
  expect(markFor({ coachChance: 0.6, chance: 0.6 - drop, isClear })).toBe(mark);
});

describe('with nothing hidden', () => {
  test('the move that loses is a blunder, and is named', async () => {
    const { lostAt, moves, lines } = await reviewOf(PUZZLE, LOSS);
    expect(lostAt).toBe(LOSS.length);
    expect(moves.map(({ mark }) => mark)).toEqual([...LOSS.slice(1).map(() => null), 'blunder']);
    expect(moves.at(-1)).toMatchObject({ move: LOSS.at(-1), chance: 1 });
    expect(lines).toContain(`Move ${LOSS.length}, ${LOSS.at(-1)}: blunder. ${moves.at(-1).why}`);
    expect(moves.at(-1).why).toMatch(
      new RegExp(`^It loses the game\\. .+\\. Better: ${moves.at(-1).best}\\. It `),
    );
  });

  test('the Fifteen Puzzle counts the moves wasted', async () => {
    const win = winningCommands(fifteenWith({ ranks: '3', relaxed: 'off' }), 1);
    const { lines } = await reviewOf('fifteen --ranks 3 --deal 1', ['1 4', '4 5']);
    expect(lines.at(-1)).toMatch(
      new RegExp(`^The shortest win takes ${win.length} moves, so you wasted [12]\\.$`),
    );
  });
});

describe('in Klondike', () => {
  test("the coach's own lost game has no mark but unlucky, at the move that lost it", async () => {
    const game = klondikeWith({ scoring: 'vegas' });
    const number =
      upTo(60).find((each) => solve(game, game.deal(BigInt(each + 1))).verdict === 'winnable') + 1;
    const start = game.deal(BigInt(number));
    const played = playFairly(game, start, coachFor(game));
    const { lostAt, moves } = await reviewOf(
      `--scoring vegas --deal ${number}`,
      lineText(game, start, played.moves),
    );
    expect(moves.flatMap(({ mark }, index) => (mark ? [[index + 1, mark]] : []))).toEqual([
      [lostAt, 'unlucky'],
    ]);
    const verdicts = replay(game, start, played.moves).value.map((position) => solve(game, position).verdict);
    expect(verdicts.indexOf('unwinnable') + 1).toBe(lostAt);
    expect(moves.filter(({ move, best }) => move !== best)).toEqual([]);
  });

  test('a deal that could never be won says so first', async () => {
    const { deal } = table('klondike.tsv').find((row) => row.draw1 === 'unwinnable');
    const { lostAt, lines } = await reviewOf(`--deal ${deal}`, ['d']);
    expect([lostAt, lines[1]]).toEqual([null, 'This deal could never be won, even seeing every card.']);
  });
});

test('a finished review is not worked out twice, even by another run, and a damaged one is', async () => {
  const first = await openGame(PUZZLE);
  await first.say(...LOSS);
  const text = await first.say('review');
  const run = vi.spyOn(first.platform.thread, 'run');
  expect(await (await openGame('', first.platform)).say('review 1')).toContain(text);
  expect(run).not.toHaveBeenCalled();
  const path = [...first.platform.disk.keys()].find((each) => each.includes('reviews/'));
  first.platform.disk.set(path, first.platform.disk.get(path).replace(/"best":"move \w+/, '"best":"move kh'));
  expect(await (await openGame('', first.platform)).say('review')).toContain(text);
  expect(run).toHaveBeenCalled();
});

test('a review that another coach made is worked out again', async () => {
  const first = await openGame(PUZZLE);
  await first.say(...LOSS);
  const text = await first.say('review');
  const path = [...first.platform.disk.keys()].find((each) => each.includes('reviews/'));
  const stored = first.platform.disk.get(path);
  first.platform.disk.set(
    path,
    stored.replace('"version":3', '"version":1').replaceAll('"chance":1', '"chance":0.5'),
  );
  expect(await (await openGame('', first.platform)).say('review')).toContain(text);
  expect(first.platform.disk.get(path)).toBe(stored);
});

test('reviewing an unfinished game counts as help, wherever it is finished', async () => {
  const { say, platform } = await openGame(PUZZLE);
  await say(...LOSS.slice(0, -1), RESCUE[0], 'new klondike 5', 'review 1', 'back', ...RESCUE.slice(1));
  expect(openArchive(platform, ALL_GAMES).records.stats()).toMatchObject({ won: 1, wonWithoutHelp: 0 });
});

describe('practice', () => {
  test('changes no result and no stored game, and back returns', async () => {
    const game = await openGame(PUZZLE);
    await game.say(...LOSS, 'review');
    const stored = new Map(game.platform.disk);
    await game.say(`try ${LOSS.length}`, ...RESCUE);
    expect(isWon(game.store.session.match)).toBe(true);
    expect([...game.platform.disk].filter(([path]) => !path.includes('games/'))).toEqual(
      [...stored].filter(([path]) => !path.includes('games/')),
    );
    await game.say('back');
    expect(playing(game)).toBe(`fifteen 2 +${LOSS.length}`);
    expect(await game.say('try 99')).toContain('no move 99');
  });

  test('a new deal from practice replaces the real game', async () => {
    const game = await openGame(PUZZLE);
    await game.say(...LOSS, 'try 1', 'new 3', 'back');
    expect([playing(game), game.store.session.practice]).toEqual([`fifteen 2 +${LOSS.length}`, undefined]);
  });

  test('a mistake is set as a puzzle, which takes only a good move', async () => {
    const game = await openGame(PUZZLE);
    await game.say(...LOSS);
    expect(await game.say('retry my mistakes')).toContain(
      `Puzzle 1 of 1: find a better move than "${LOSS.at(-1)}"`,
    );
    expect(await game.say(LOSS.at(-1))).toContain('That leaves 0%');
    expect(playing(game)).toBe(`fifteen 2 +${LOSS.length - 1}`);
    expect(await game.say(RESCUE[0])).toContain('Right: that keeps 100%. That was the last puzzle');
    expect(playing(game)).toBe(`fifteen 2 +${LOSS.length}`);
  });
});
