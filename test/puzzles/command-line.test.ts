import { expect, test } from 'vitest';
import { puzzle } from '../../source/library.js';
import { expectAfter, launch, piped } from '../support/program.js';

test("--json prints a range of puzzles, which are the library's", async () => {
  const { stdout, code } = await piped('puzzle fifteen --deal 2-4 --json');
  const expected = [2, 3, 4].map((number) => {
    const { level, game, right, wrong } = puzzle({ game: 'fifteen', number });
    const layout = game
      .write()
      .value.trim()
      .split('\n')
      .filter((line) => !/^(#|Rules:)/.test(line));
    return { puzzle: number, game: 'fifteen', level, layout, right, wrong };
  });
  expect([
    code,
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ]).toEqual([0, expected]);
});

test('--deal plays one, from the first frame', async () => {
  const [right] = puzzle({ game: 'freecell', number: 3 }).right;
  const { stdout } = await piped('puzzle freecell --deal 3', right);
  expect(stdout).toMatch(/^Game: FreeCell\nLevel: [^]*\nPuzzle 3, [^]*\nRight: /);
  const terminal = await launch('puzzle freecell --deal 3');
  await expectAfter(terminal, '', /FreeCell · Puzzle 3 [^]*one decision wins/);
  await expectAfter(terminal, `${right}\r`, 'Solved!');
});

test.each([
  ['puzzle --json', 'needs --deal'],
  ['puzzle --deal 1-5', 'only with --json'],
  ['puzzle --deal 5-1 --json', 'runs backwards'],
  ['puzzle --deal 0', 'a number from 1 to 999999999'],
  ['puzzle --deal 1 --level hard', 'give only one'],
  ['puzzle --draw 3', '--draw is only for'],
])('%s is refused', async (flags, reason) => {
  expect(await piped(flags)).toEqual({ stdout: '', stderr: expect.stringContaining(reason), code: 2 });
});
