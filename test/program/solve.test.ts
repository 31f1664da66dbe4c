import { expect, test } from 'vitest';
import { reportSummary } from '../../source/app/cli/solve-report.js';
import { fixturePath, table } from '../support/games.js';
import { CLI, openTerminal, outlived, piped, run } from '../support/program.js';

const rowsOf = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);

test('--json gives a line a deal, in order, with the reference verdicts', async () => {
  const rows = rowsOf(await piped('solve --deal 1-30 --draw 3 --jobs 3 --verdict-only --json --limit 100'));
  const expected = table('klondike.tsv').slice(0, 30);
  const counts = { positions: expect.any(Number), ms: expect.any(Number) };
  expect(rows).toEqual(expected.map(({ deal, draw3 }) => ({ deal, verdict: draw3, ...counts })));
});

test.each(['klondike --draw 3 --scoring vegas', 'klondike --autoplay', 'fifteen --piles queue'])(
  'the moves for %s are in the core language, and win when piped into the game',
  async (rules) => {
    const [{ moves, shortest }] = rowsOf(await piped(`solve ${rules} --deal 1 --json --limit 100`));
    expect(moves.filter((move) => !/^(newcard|move \w+[cdhs]( to \w+[cdhs])?)$/.test(move))).toEqual([]);
    expect(shortest).toBe(rules.startsWith('fifteen') || undefined);
    expect(await piped(`${rules} --deal 1`, moves.join('\n'))).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('You won'),
    });
  },
);

test('one layout prints its moves, and a limit that is reached gives unknown', async () => {
  expect((await piped(['solve', '--layout', fixturePath('hard-draw-1.layout')])).stdout).toMatch(
    /^Layout: winnable in \d+ moves.*\n(move|newcard)/,
  );
  expect((await piped('solve --deal 159 --draw 3 --limit 0.001')).stdout).toContain('Deal 159: unknown');
});

test('a terminal gets a progress bar, which is gone at the end', async () => {
  const terminal = openTerminal(outlived(process.execPath, CLI, 'solve', '--deal', '1-3', '--verdict-only'));
  await terminal.until(/^code 0$/m);
  expect(terminal.output).toContain('] 2 of 3');
  expect(terminal.text).toMatch(/^Deal 1: winnable.*\nDeal 2.*\nDeal 3.*\n\n3 deals: 3 winnable/);
});

test('results stream: an endless range ends quietly when its reader goes', async () => {
  const { stdout, stderr } = await run('sh', [
    '-c',
    '"$0" "$1" solve --deal 1-99999999999999999999 --verdict-only | head -2',
    process.execPath,
    CLI,
  ]);
  expect([stdout.match(/^Deal \d/gm), stderr]).toEqual([['Deal 1', 'Deal 2'], '']);
});

test('the interval is Wilson’s, widened by the undecided deals', () => {
  expect(reportSummary({ winnable: 81, unwinnable: 19, unknown: 0 })).toContain(
    '81.0% (95% interval 72.2% to 87.5%)',
  );
  expect(reportSummary({ winnable: 81, unwinnable: 0, unknown: 19 })).toContain('72.2% to 100.0%');
});
