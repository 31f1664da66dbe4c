import { describe, expect, test } from 'vitest';
import { entryOf } from '../../source/basics/memo.js';
import { refuse } from '../../source/basics/result.js';
import { optionsAt } from '../../source/features/puzzles/decisions.js';
import { PUZZLE_JOB } from '../../source/features/puzzles/puzzle-job.js';
import { isWon, positionOf } from '../../source/match/match.js';
import { moveText } from '../../source/notation/move-text.js';
import { lostGame } from '../support/blunders.js';
import { fakePlatform, openGame, playing } from '../support/fake-platform.js';
import { fifteenWith, fixture } from '../support/games.js';
import { klondikeLayout } from '../support/sessions.js';
import { openScreen } from '../support/ui.js';

const FILE = 'data/puzzles.json';
const progressOn = ({ disk }) => JSON.parse(disk.get(FILE));
const puzzleOf = ({ store }) => store.session.practice.puzzle;
const movesMade = ({ store }) => store.session.match.history.line.size;

function commandFor(game, side) {
  const puzzle = puzzleOf(game);
  return moveText(puzzle.start.game, positionOf(puzzle.start), puzzle[side][0]);
}

const found = new Map();

/** Each puzzle is looked for once in all these tests. */
function quickPlatform(disk?) {
  const platform = fakePlatform(disk);
  const { run } = platform.thread;
  platform.thread.run = (job, input) =>
    job === PUZZLE_JOB ? entryOf(found, JSON.stringify(input), () => run(job, input)) : run(job, input);
  return platform;
}

async function atPuzzle(words, platform = quickPlatform()) {
  const game = await openGame('fifteen --deal 1', platform);
  return { ...game, task: await game.say(`puzzle ${words}`) };
}

describe('a numbered puzzle', () => {
  test('is solved by its right move, and leaves the game as it was', async () => {
    const game = await atPuzzle('freecell 2');
    expect(game.task).toMatch(/^Puzzle 2, (easy|medium|hard): one decision wins/);
    expect(await game.say(commandFor(game, 'right'))).toMatch(/Right: .* keeps the win\. Solved!/);
    expect([movesMade(game), progressOn(game.platform).games.freecell.solved]).toEqual([1, [2]]);
    await game.say('back');
    expect([playing(game), game.platform.disk.has('data/freecell.json')]).toEqual(['fifteen 1 +0', false]);
  });

  test('answers a wrong move with why, and can then be finished but not solved', async () => {
    const game = await atPuzzle('klondike 4');
    expect(await game.say(commandFor(game, 'wrong'))).toMatch(
      /^Wrong: .* loses\. \w+ takes the .* Try again/,
    );
    expect(movesMade(game)).toBe(0);
    expect(await game.say(commandFor(game, 'right'))).toMatch(/Right: .* Only a first try/);
    expect(await game.say('puzzle 4', commandFor(game, 'right'))).toContain('Only a first try');
    expect(progressOn(game.platform).games.klondike).toMatchObject({ solved: [], missed: [4], step: 0 });
  });

  test('is neither passed nor failed by drawing or by a shuffle', async () => {
    const game = await atPuzzle('klondike 4');
    await game.say('d', 'd 30');
    expect([movesMade(game), puzzleOf(game).state]).toEqual([31, 'fresh']);
    for (let number = 1; ; number++) {
      await game.say(`puzzle fifteen ${number}`);
      const { match } = game.store.session;
      const [shuffle] = optionsAt(match.game, match.start).shuffles;
      if (!shuffle) continue;
      expect(await game.say(moveText(match.game, match.start, shuffle.move))).toContain('decides nothing');
      expect([movesMade(game), puzzleOf(game).state]).toEqual([1, 'fresh']);
      return;
    }
  });

  test.each([['accept'], ['solve'], ['!', '!']])('is not played by %s', async (...commands) => {
    const game = await atPuzzle('1');
    expect(await game.say(...commands)).toContain('A puzzle needs a move of your own');
    expect(movesMade(game)).toBe(0);
  });

  test.each(['coach', 'hint', 'why RIGHT'])('is not solved after %s', async (command) => {
    const game = await atPuzzle('1');
    const right = commandFor(game, 'right');
    expect(await game.say(command.replace('RIGHT', right), right)).toContain(
      'Only a first try without advice',
    );
    expect(progressOn(game.platform).games.fifteen.missed).toEqual([1]);
  });

  test('shows its line, which redo plays to the win', async () => {
    const game = await atPuzzle('klondike 4');
    expect(await game.say('d', 'answer')).toContain(`The answer is "${commandFor(game, 'right')}".`);
    await game.say('redo 1000');
    expect([isWon(game.store.session.match), progressOn(game.platform).games.klondike.missed]).toEqual([
      true,
      [4],
    ]);
  });

  test.each([
    ['puzzle 0', 'a number from 1 to 999999999'],
    ['puzzle 1000000000', 'a number from 1 to 999999999'],
    ['puzzle frecell', 'Did you mean "freecell"?'],
    ['puzzle 3 hard', 'one number or level'],
    ['answer', 'There is no puzzle on the table'],
  ])('"%s" is refused', async (line, reason) => {
    expect(await (await openGame('--deal 1')).say(line)).toContain(reason);
  });
});

describe('plain puzzle', () => {
  test('goes up a level after three are solved, and down after a miss, from run to run', async () => {
    const platform = quickPlatform();
    const met = [];
    for (const side of ['right', 'right', 'right', 'wrong', 'right']) {
      const game = await atPuzzle('', platform);
      met.push(puzzleOf(game).origin);
      await game.say(commandFor(game, side));
    }
    expect(met.map(({ level }) => level)).toEqual(['easy', 'easy', 'easy', 'medium', 'easy']);
    expect(new Set(met.map(({ number }) => number)).size).toBe(5);
  });

  test('skips the one on the table, and takes a level', async () => {
    const game = await atPuzzle('');
    expect(await game.say('puzzle')).not.toBe(game.task);
    expect(await game.say('puzzle hard')).toContain(', hard: ');
  });
});

describe('progress', () => {
  test('of two copies is all kept', async () => {
    const platform = quickPlatform();
    const copies = [await atPuzzle('1', platform), await atPuzzle('2', platform)];
    for (const game of copies) await game.say(commandFor(game, 'right'));
    expect(progressOn(platform).games.fifteen.solved).toEqual([1, 2]);
  });

  test('that could not be written is written once, at the next chance', async () => {
    const game = await atPuzzle('1');
    const { files } = game.platform;
    const { write } = files;
    files.write = () => refuse('the disk is full.');
    expect(await game.say(commandFor(game, 'right'))).toContain('Cannot save your progress in puzzles');
    files.write = write;
    await game.say('board', 'board');
    expect(progressOn(game.platform).games.fifteen).toMatchObject({ solved: [1], step: 1 });
  });

  test('of version 1 opens whole, and a newer one is left alone', async () => {
    const sample = fixture('puzzles-v1/puzzles.json');
    const game = await atPuzzle('', quickPlatform(new Map([[FILE, sample]])));
    expect(puzzleOf(game).origin.level).toBe('medium');
    const expected = JSON.parse(sample);
    expected.games.fifteen.reached.medium = puzzleOf(game).origin.number;
    expect(progressOn(game.platform)).toEqual(expected);

    const newer = sample.replace('"version":1', '"version":2');
    const later = await atPuzzle('', quickPlatform(new Map([[FILE, newer]])));
    expect([later.task, later.platform.disk.get(FILE)]).toEqual([
      expect.stringContaining('newer version'),
      newer,
    ]);
  });
});

describe('an old blunder', () => {
  const { commands: LOSS, rescue: RESCUE } = lostGame(fifteenWith({ ranks: '11' }), 2);

  async function afterBlunder(...ending) {
    const game = await openGame('fifteen --ranks 11 --deal 2', quickPlatform());
    await game.say(...LOSS, 'undo', ...ending, 'review');
    const comesBack = async (day) => {
      game.platform.day = new Date(2026, 0, day);
      return (await game.say('back', 'puzzle')).includes('Puzzle from your game');
    };
    return { ...game, comesBack };
  }

  test('comes back at growing intervals, until it is solved at the first try', async () => {
    const game = await afterBlunder(...RESCUE);
    const days = [];
    for (let day = 2; day <= 9; day++) if (await game.comesBack(day)) days.push(day);
    expect([days, movesMade(game)]).toEqual([[2, 3, 5, 9], LOSS.length - 1]);
    expect(await game.say(LOSS.at(-1), RESCUE[0])).toMatch(/Wrong: [^]*it will come back/);
    expect(await game.comesBack(17)).toBe(true);
    expect(await game.say(RESCUE[0])).toContain('Solved!');
    expect(await game.comesBack(300)).toBe(false);
  });

  test('cannot be undone past its start', async () => {
    const game = await afterBlunder(...RESCUE);
    await game.say('puzzle');
    expect(await game.say('undo', 'restart')).toBe(
      'This is where the puzzle starts.\nThis is where the puzzle starts.',
    );
    expect(movesMade(game)).toBe(LOSS.length - 1);
  });

  test('is not set while its game is unfinished', async () => {
    const game = await afterBlunder(RESCUE[0]);
    expect(await game.say('puzzle')).toMatch(/^Puzzle \d/);
  });
});

test('retry is passed only by the decision itself, though the mistake was taken back', async () => {
  // Only KH can take QS off the hidden cards, and KC would fill the one gap.
  const table = [':', '<KD> <QH> <QD> <JD> <JH> <TS> <TH> <TD> <9C> QS', 'KS', 'QC', 'JC', 'JS', 'TC'];
  const layout = klondikeLayout({ table, talon: 'KH 9D', waste: 'KC', up: '8C 8D 9H 9S' });
  const game = await openGame('--layout layout', fakePlatform(new Map([['layout', layout]])));
  expect(await game.say('d 4', 'kc', 'undo', 'retry')).toContain(
    'Puzzle 1 of 1: find a better move than "move kc"',
  );
  expect(game.store.session.match.isOpen).toBeFalsy();
  expect(await game.say('kc')).toMatch(/^That leaves 0%.* KC takes the only gap/);
  expect(await game.say('accept')).toContain('a move of your own');
  expect(await game.say('d', 'd')).toBe('newcard\nnewcard');
  expect(await game.say('9d f')).toContain('does no harm');
  expect(await game.say('kh')).toContain('Right: ');
});

test('the screen says that it is a puzzle, which the menu sets and answers', async () => {
  const screen = await openScreen('fifteen --deal 1', { keys: 'menu\r' });
  expect(screen.text()).not.toContain('Puzzle answer');
  await screen.click('Puzzle   ');
  expect(screen.text().split('\n')[0]).toMatch(/Puzzle \d+ · easy/);
  await screen.press('?');
  expect(screen.text()).toContain('neither passes nor fails');
  await screen.press('?menu\r');
  await screen.click('Puzzle answer');
  expect(screen.text()).toContain('The answer is');
});
