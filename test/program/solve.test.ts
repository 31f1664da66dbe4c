import { expect, test } from 'vitest';
import { upTo } from '../../source/basics/lists.js';
import { rateWithInterval } from '../../source/basics/rates.js';
import { fixturePath, freecellWith, table } from '../support/games.js';
import { CLI, openTerminal, outlived, piped, run } from '../support/program.js';
import { solve } from '../support/solving.js';

const rowsOf = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);

test('--json gives a line a deal, in order, with the reference verdicts', async () => {
  const rows = rowsOf(await piped('solve --deal 1-30 --draw 3 --jobs 3 --verdict-only --json --limit 100'));
  const expected = table('klondike.tsv').slice(0, 30);
  const counts = { positions: expect.any(Number), ms: expect.any(Number) };
  expect(rows).toEqual(expected.map(({ deal, draw3 }) => ({ deal, verdict: draw3, ...counts })));
});

test('quick deals, which are solved in batches, each get their own answer, in order', async () => {
  const game = freecellWith({ cells: '6' });
  const rows = rowsOf(await piped('solve freecell --cells 6 --deal 1-1500 --jobs 2 --verdict-only --json'));
  expect(rows.map(({ deal, positions }) => [deal, positions])).toEqual(
    upTo(1500).map((index) => [`${index + 1}`, solve(game, game.deal(BigInt(index + 1))).positions]),
  );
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
  expect(rateWithInterval(81, 81 + 19 + 0, 0)).toContain('81.0% (95% interval 72.2% to 87.5%)');
  expect(rateWithInterval(81, 81 + 0 + 19, 19)).toContain('72.2% to 100.0%');
});

test.each([
  '--deal 3',
  '--deal 7 --draw 3',
  '--deal 2 --scoring vegas --autoplay',
  'fifteen --deal 2 --ranks 6 --relaxed',
])('following the coach in %s gives the moves and chances of solve --fair', async (flags) => {
  const fair = JSON.parse((await piped(`solve ${flags} --fair --json`)).stdout);
  const { stdout } = await piped(flags, `${fair.moves.map((move) => `coach\n${move}\n`).join('')}coach\n`);
  const after = (label) => [...stdout.matchAll(new RegExp(`^${label}: (.*)`, 'gm'))].map(([, text]) => text);
  expect(after('Coach')).toEqual([...fair.moves, ...(fair.won ? [] : ['none'])]);
  expect(
    fair.chances.filter((chance, index) => Math.abs(100 * chance - parseInt(after('Chance')[index])) > 1),
  ).toEqual([]);
  expect([fair.chances.length, stdout.includes('You won')]).toEqual([fair.moves.length, fair.won]);
});

test('solve --fair ends with the win rate and its interval', async () => {
  expect((await piped('solve --fair --deal 1-3 --scoring vegas')).stdout).toMatch(
    /^Deal 1: lost after \d+ moves[^]*^3 deals: \d won, \d lost\.\nWon: [\d.]+% \(95% interval .*\)\.\nMean balance: -?[\d.]+\n$/m,
  );
});
