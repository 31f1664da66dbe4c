import { expect, test } from 'vitest';
import { parseArguments } from '../../source/cli/arguments.js';
import { GAMES } from '../../source/games/index.js';
import { fixturePath } from '../support/games.js';
import { piped } from '../support/program.js';

const LAYOUT = fixturePath('walkthrough.layout');

test.each([
  ['--drwa 3', 'There is no flag "--drwa". Did you mean "--draw"?'],
  ['-x', 'There is no flag "-x"'],
  ['--draw 2', '--draw takes 1 or 3, not "2".'],
  ['--deal', '--deal needs a value'],
  ...['deal', 'layout', 'load', 'draw'].map((name) => [`--${name}=`, `--${name} needs a value`]),
  [['--deal', ''], '--deal needs a value'],
  ...['--draw', '--draw=', '--draw --plain'].map((last) => [`--draw 3 ${last}`, '--draw needs a value']),
  ['--draw 3 --draw -1x', '--draw takes 1 or 3, not "-1x".'],
  ['-1x', 'There is no flag "-1x"'],
  ['--deal -5', '"-5" is not a deal number'],
  ['--deal 1-5', '"1-5" is not a deal number'],
  ['--passes 0', '--passes takes a number from 1 up'],
  ['--autoplay=maybe', '--autoplay takes no value.'],
  ['--relaxed', '--relaxed is a rule of "solitaire fifteen", not of klondike.'],
  ['fifteen --draw 3', '--draw is a rule of "solitaire klondike", not of fifteen.'],
  ['fifteen --ranks 14', 'from 2 to 13'],
  ['canfield', '"canfield" has no meaning here.'],
  ['617', 'Did you mean "--deal 617"?'],
  ['--json', '--json is only for "solitaire solve", "solitaire puzzle", "solitaire stats"'],
  ['--deal 1 --daily', '--deal and --daily each pick a game'],
  ['--layout nowhere', 'Cannot open nowhere: there is no such file.'],
  ['--layout .', 'it is a folder'],
  [['fifteen', '--layout', LAYOUT], 'it holds a game of klondike, not of fifteen'],
  [['--ranks', '3', '--layout', LAYOUT], '--ranks is a rule of'],
  ['--load x --draw 3', 'a saved game keeps its own rules'],
  ['solve', 'solve needs --deal or --layout'],
  ['solve --deal 9-1', 'runs backwards'],
  ['solve --deal 1-', 'is not a deal or a range'],
  ['solve --deal 0-3', 'is not a deal number'],
  ['solve --deal 1 --limit 0', '--limit takes'],
  ['solve --deal 1 --jobs x', '--jobs takes'],
])('%s is refused in one line, with exit code 2', async (flags, reason) => {
  const { stdout, stderr, code } = await piped(flags);
  expect(stderr).toContain(reason);
  expect([stdout, stderr.split('\n').length, code]).toEqual(['', 2, 2]);
});

test('--help and --version', async () => {
  expect(await piped('solve --help')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--no-winnable'),
  });
  expect((await piped('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('a switch may come before the game, and of a flag given twice the last counts', async () => {
  const { stdout } = await piped('--relaxed fifteen --ranks 3 --ranks=4 --deal 12345678901234567890');
  expect(stdout).toContain('Game: Fifteen Puzzle, stack, relaxed, 4 ranks\nDeal: 12345678901234567890\n');
});

test.each([
  ['--deal= --deal 2', '2'],
  ['--deal --deal 2', '2'],
  ['freecell --deal -1', '-1'],
  ['solve --deal -2-5 freecell', '-2-5'],
])('%s gives the deal %s', (line, deal) => {
  expect(parseArguments(line.split(' '), GAMES).value.flags).toEqual({ deal });
});

test('a random deal has at most nine digits, and is winnable', async () => {
  expect((await piped('--draw 3', 'check')).stdout).toMatch(/^Deal: \d{1,9}$[^]*^Check: winnable$/m);
});
