import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freecellWith, klondikeWith } from '../support/games.js';
import { WRITERS } from '../support/other-programs.js';
import {
  CLI,
  expectAfter,
  launch,
  openTerminal,
  paste,
  piped,
  quit,
  scratchFolder,
} from '../support/program.js';
import { solve } from '../support/solving.js';

const game = klondikeWith();
const [FIVE, SIX] = [5n, 6n].map((number) => game.deal(number));
const BOARD = game.printBoard(FIVE).join('\n');
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('solve reads standard input, says what it took it for, and decides each deal', async () => {
  const { stdout, stderr, code } = await piped(
    'solve --layout - --json --verdict-only',
    [WRITERS.digits(FIVE), '0'.repeat(155), '', WRITERS.picture(SIX)].join('\n'),
  );
  expect(jsonLines(stdout).map(({ place, verdict, error }) => [place, verdict, error])).toEqual([
    [1, 'winnable', undefined],
    [2, 'unknown', expect.stringContaining('line 2: ')],
    [3, solve(game, SIX).verdict, undefined],
  ]);
  expect([stderr, code]).toEqual([expect.stringMatching(/digits\.\n.*picture\.\n.*could not be read/), 2]);
});

test("with unknown cards, solve gives unknown and the coach's chance", async () => {
  const text = game.writeLayout(FIVE).join('\n').replace(/<..>/g, '??');
  expect(JSON.parse((await piped('solve --layout - --json', text)).stdout)).toMatchObject({
    verdict: 'unknown',
    chance: expect.any(Number),
  });
  expect((await piped('solve --layout -', text)).stdout).toMatch(/^Layout: unknown, .* chance: \d+%\n$/);
});

test('play refuses a file of many with the count, and takes the deal that is picked', async () => {
  const home = scratchFolder();
  writeFileSync(
    join(home, 'many'),
    Buffer.from(`\ufeff${WRITERS.digits(SIX)}\r\n${WRITERS.diagram(FIVE)}`, 'utf16le'),
  );
  expect(await piped('--layout many', '', { home })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('holds 2 deals'),
  });
  const { stdout } = await piped('--layout many --pick 2', 'export my deal as JSON\nd\nload my deal\n', {
    home,
  });
  expect(stdout.split(BOARD)).toHaveLength(3);
  expect(stdout).toContain("Loaded my deal. Read as Solvitaire's JSON.");
});

test('a deal that is piped in is played with the keyboard', async () => {
  const terminal = openTerminal([
    'sh',
    '-c',
    'echo "$0" | "$1" "$2" --layout -',
    WRITERS.digits(FIVE),
    process.execPath,
    CLI,
  ]);
  await terminal.until("Read as Klondike-Solver's digits");
  await expectAfter(terminal, '\t', 'Drew 8♥');
});

test("a pasted deal is offered, and a deal's origin is kept", async () => {
  const home = scratchFolder();
  const terminal = await launch('--deal 1', { home });
  await expectAfter(
    terminal,
    paste(WRITERS.picture(FIVE).replace('7H', '7D')),
    /Cannot open the pasted deal: line \d+: 7♦ is given twice/,
  );
  await expectAfter(terminal, paste(`${WRITERS.picture(FIVE)}\n`), 'Play the pasted deal');
  await expectAfter(terminal, '\r', /layout[^]*7♥/);
  await expectAfter(terminal, paste('https://greenfelt.net/klondike3?game=7'), 'Play the pasted deal');
  await expectAfter(terminal, 'yes\rd\rshare\r', /draw 3[^]*--deal\s[^]*greenfelt:7/);
  await quit(terminal);
  expect(JSON.parse((await piped('history --json', '', { home })).stdout).deal).toBe('greenfelt:7');
});

test('with quick keys, a card alone answers the question', async () => {
  const terminal = await launch('--deal 1 --keys quick');
  await expectAfter(terminal, ':new mirror\r', /\?\?[^]*Which card is on top of table pile 1\?/);
  await expectAfter(terminal, 'qh\rqh\r10s\r5c 4c 3c qd as\r77', 'Which card is on top of table pile 7?');
  await expectAfter(terminal, 'js\rd', 'Which card was drawn?');
});

test('solve says which game it takes each deal for', async () => {
  const freecell = freecellWith();
  const text = `${WRITERS.digits(FIVE)}\n${freecell.writeLayout(freecell.deal(1n)).join('\n')}`;
  const { stdout, stderr } = await piped('solve --layout - --json --verdict-only', text);
  expect(jsonLines(stdout).map((row) => row.game)).toEqual(['klondike', 'freecell']);
  expect(stderr).toMatch(
    /^Layout 1 is taken for Klondike, draw 1\.\n[^]*^Layout 2 is taken for FreeCell\.\n/m,
  );
});

test("a range of PySolFC's numbers is dealt as PySolFC does", async () => {
  const range = '#00000000000000031999-#00000000000000032000';
  const { stdout } = await piped(['solve', 'freecell', '--deal', range, '--json', '--verdict-only']);
  expect(jsonLines(stdout).map(({ deal }) => deal)).toEqual(['31999', 'pysol:32000']);
});

test("PySolFC's number keeps its cards through a save, and export replaces only its own kind", async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'budget.csv'), '120,450,300\n125,455,310\n130,460,320\n');
  const script = [
    'export same',
    'export budget.csv as digits',
    'newgame freecell #00000000000000123456',
    'save game',
    'load game',
    'share',
    'export same',
    'export board as fc-solve',
  ];
  const { stdout, stderr } = await piped('--deal 1', script.join('\n'), { home });
  expect(stdout).toContain('--deal pysol:123456');
  expect(stderr).toMatch(/^line 2: Cannot write budget.csv: it exists.*\n$/);
  expect(readFileSync(join(home, 'board'), 'utf8')).toContain(': 3D 6C AS TS QC 8D 4D\n');
});
