import { expect, onTestFinished, test, vi } from 'vitest';
import Canvas from '../../source/tui/terminal/canvas.js';
import { toCells } from '../../source/tui/terminal/cells.js';
import { lostGame } from '../support/blunders.js';
import { fifteenWith } from '../support/games.js';
import { KEYS, winningCommands } from '../support/program.js';
import { klondikeLayout } from '../support/sessions.js';
import { openScreen } from '../support/ui.js';

const typed = (...commands) => `${commands.join('\r')}\r`;
const VEGAS = '--deal 12345678901234567890 --draw 3 --scoring vegas --passes 1';
const PUZZLE = 'fifteen --ranks 11 --deal 2';
const LOSS = typed(...lostGame(fifteenWith({ ranks: '11' }), 2).commands);
const WIN = typed(...winningCommands(fifteenWith({ ranks: '3' }), 1));
const TWO_GAMES = typed('d', 'newgame fifteen 1') + '!!';

/** Each with its flags, the keys that lead to it, and words that show it is there. */
const SCREENS = [
  ['the table', `${VEGAS} --odds`, '\t', /Bal/],
  ['a daily deal', 'fifteen --ranks 3 --daily', '', /2 Jan.*Streak 0/],
  ['the menu', VEGAS, typed('menu'), /Collect cards +Quit/],
  ['a new game', VEGAS, `+${KEYS.down}${KEYS.left}${KEYS.left}${KEYS.left}`, /Deal +◄ +daily/],
  ['a deal by number', VEGAS, `${typed('menu')}${KEYS.down}\r0\r`, /not a deal number/],
  ['the settings', VEGAS, '=', /Theme/],
  ['the keys', 'freecell --deal 1 --keys quick', '?', /Pick up/],
  ['the commands', VEGAS, `?${KEYS.left}`, /move X/],
  ['the rules', VEGAS, typed('rules'), /Rules: Klondike/],
  ['the statistics', VEGAS, TWO_GAMES + typed('stats'), /Played +1 +│/],
  ['a question', VEGAS, typed('stats reset'), /Yes/],
  ['the history', VEGAS, TWO_GAMES + typed('history fifteen unfinished'), /Go on/],
  ['the calendar', VEGAS, typed('calendar'), /January 2026/],
  ['a shared result', VEGAS, typed('d', 'share'), /Share/],
  ['a pause', VEGAS, '-', /Paused/],
  ['a win', 'fifteen --ranks 3 --deal 1', WIN, /You won/],
  ['a dead end', '--layout layout', '\t', /Undo the last move[^]*Read the rules/],
  ['a resigned game', VEGAS, typed('d', 'resign'), /You resigned[^]*Review this game/],
  ['the review', PUZZLE, `${LOSS}${typed('review')}\t`, /blunder/],
  ["the review's summary", PUZZLE, `${LOSS}${typed('review')}\t\t`, /Summary/],
];

/** Notes each text of which the canvas leaves out more than spaces. */
function watchForCuts() {
  const cuts = [];
  const { write } = Canvas.prototype;
  const spy = vi.spyOn(Canvas.prototype, 'write').mockImplementation(function (x, y, text, options) {
    write.call(this, x, y, text, options);
    for (const [row, line] of text.split('\n').entries()) {
      const cells = toCells(line);
      const drawn = this.rows[y + row] ?? [];
      const isCut = cells.some((cell, column) => cell.text.trim() && drawn[x + column]?.text !== cell.text);
      if (isCut) cuts.push(cells.map((cell) => cell.text).join(''));
    }
  });
  onTestFinished(() => spy.mockRestore());
  return cuts;
}

/** The rows of the panel on the screen that lack a side of its frame. */
function brokenRows(lines) {
  const top = lines.findIndex((line) => / × ─╮/.test(line));
  if (top < 0) return [];
  const right = lines[top].indexOf(' × ─╮') + 4;
  const left = lines[top].lastIndexOf('╭', right);
  const bottom = lines.findIndex((line, y) => y > top && line[left] === '╰' && line[right] === '╯');
  if (bottom < 0) return ['The frame has no bottom'];
  return lines.slice(top + 1, bottom).filter((line) => line[left] !== '│' || line[right] !== '│');
}

test.each(SCREENS)('%s is whole at each width from 40 to 120', async (_, flags, keys, shown) => {
  const layout = klondikeLayout({ talon: '4H', table: ['9S'], bury: true });
  const screen = await openScreen(`${flags} --no-animation`, { layout });
  // In steps, as a player would wait for each screen.
  for (const key of keys.split(/(?<=[\r\t!])/)) {
    screen.platform.time += 1000;
    await screen.press(key);
    await new Promise(setImmediate);
  }
  await vi.waitFor(() => expect(screen.text()).toMatch(shown), { timeout: 30_000 });
  const cuts = watchForCuts();
  for (let columns = 40; columns <= 120; columns++) {
    screen.ui.dispatch({ kind: 'resize', size: { columns, rows: 24 } });
    const text = screen.text();
    expect(text).toMatch(shown);
    expect(text).toMatch(/ Menu$/);
    expect([...cuts, ...brokenRows(text.split('\n'))], text).toEqual([]);
  }
});
