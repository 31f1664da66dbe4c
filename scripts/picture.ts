import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { IBufferCell } from '@xterm/headless';
import { upTo } from '../source/basics/lists.js';
import { deal } from '../source/library.js';
import { PseudoTerminal } from './pseudo-terminal.js';

/* Plays part of a real game in the built program, and draws its screen as docs/screen.svg. */

const [COLUMNS, ROWS] = [140, 40];
const [WIDTH, HEIGHT] = [8, 16];
const DEAL = 1;
const MOVES = 21;

const colour = (rgb: number): string => `#${rgb.toString(16).padStart(6, '0')}`;
const inkOf = (cell: IBufferCell): string => colour(cell.isInverse() ? cell.getBgColor() : cell.getFgColor());
const groundOf = (cell: IBufferCell): string =>
  colour(cell.isInverse() ? cell.getFgColor() : cell.getBgColor());

/** Blocks and lines are drawn as shapes, since a font's own leave seams. */
const STROKES: Readonly<Record<string, string>> = {
  '─': 'm0 8h8',
  '│': 'm4 0v16',
  '╭': 'm4 16v-4q0 -4 4 -4',
  '╮': 'm4 16v-4q0 -4 -4 -4',
  '╰': 'm4 0v4q0 4 4 4',
  '╯': 'm4 0v4q0 4 -4 4',
  '╳': 'l8 16m0 -16l-8 16',
};

/** One row of half cells, with neighbours of one colour joined. */
function band(colours: readonly string[], y: number): string {
  const starts = upTo(colours.length).filter((x) => colours[x] !== colours[x - 1]);
  const rect = (x: number, index: number): string =>
    `<path d="M${x * WIDTH} ${y}H${(starts[index + 1] ?? colours.length) * WIDTH}v${HEIGHT / 2}H${x * WIDTH}" fill="${colours[x]}"/>`;
  return starts.map(rect).join('');
}

function glyph(cell: IBufferCell, x: number, y: number): string {
  const text = cell.getChars();
  if (' ▀▄'.includes(text)) return '';
  if (STROKES[text]) return `<path d="M${x} ${y}${STROKES[text]}" fill="none" stroke="${inkOf(cell)}"/>`;
  const weight = cell.isBold() ? ' font-weight="bold"' : '';
  return `<text x="${x + WIDTH / 2}" y="${y + 12}" fill="${inkOf(cell)}"${weight}>&#${text.codePointAt(0)};</text>`;
}

function drawSvg({ emulator }: PseudoTerminal): string {
  const rows = upTo(ROWS).map((y) =>
    upTo(COLUMNS).flatMap((x) => emulator.buffer.active.getLine(y)?.getCell(x) ?? []),
  );
  const half = (row: readonly IBufferCell[], block: string): string[] =>
    row.map((cell) => (cell.getChars() === block ? inkOf(cell) : groundOf(cell)));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${COLUMNS * WIDTH} ${ROWS * HEIGHT}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="13" text-anchor="middle">`,
    '<g shape-rendering="crispEdges">',
    ...rows.map((row, y) => band(half(row, '▀'), y * HEIGHT) + band(half(row, '▄'), (y + 0.5) * HEIGHT)),
    '</g>',
    ...rows.map((row, y) => row.map((cell, x) => glyph(cell, x * WIDTH, y * HEIGHT)).join('')),
    '</svg>\n',
  ].join('\n');
}

const home = mkdtempSync(join(tmpdir(), 'solitaire-picture-'));
const terminal = new PseudoTerminal(
  [process.execPath, 'dist/cli.js', '--no-animation', '--deal', `${DEAL}`],
  {
    columns: COLUMNS,
    rows: ROWS,
    env: { SOLITAIRE_HOME: home },
  },
);
await terminal.until('Moves 0');
terminal.send(`${deal({ number: DEAL }).solve().moves.slice(0, MOVES).join('\r')}\r!`);
await terminal.until('play it');
writeFileSync('docs/screen.svg', drawSvg(terminal));
terminal.send('\x03');
await terminal.exit;
rmSync(home, { recursive: true });
