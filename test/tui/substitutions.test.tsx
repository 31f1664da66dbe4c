import xterm from '@xterm/headless';
import chalk from 'chalk';
import { render } from 'ink-testing-library';
import { expect, test } from 'vitest';
import { App } from '../../source/tui/components/App.js';
import { toCells } from '../../source/tui/terminal/cells.js';
import { KEYS, launch } from '../support/program.js';
import { openUi } from '../support/ui.js';

/** Every cell under the header, whose clock differs. A space has no colour but its ground. */
function cellsOf({ buffer, cols, rows }) {
  return Array.from({ length: rows - 1 }, (_, y) =>
    Array.from({ length: cols }, (__, x) => {
      const cell = buffer.active.getLine(y + 1).getCell(x);
      const text = cell.getChars().trim();
      return [
        text,
        cell.getBgColor(),
        cell.isInverse(),
        text && [cell.getFgColor(), cell.isBold(), cell.isDim()],
      ].join();
    }),
  );
}

test.each([
  ['--deal 1 --draw 3', `\t${KEYS.left} `, '', 'put down'],
  ['fifteen --deal 1 --theme mono', '?', '', 'Pick up, or'],
  ['--deal 1 --theme four-colour', '\t', 'a日本é', 'é'],
])('the bundle draws %s as Ink does without substitutions', async (flags, keys, typed, shown) => {
  const size = { columns: 100, rows: 40 };
  const bundled = await launch(flags, size);
  bundled.send(keys + typed);
  await bundled.until(shown);

  chalk.level = 3;
  const ui = await openUi(flags, { keys, ...size });
  ui.line.insert(typed);
  const stock = new xterm.Terminal({
    cols: size.columns,
    rows: size.rows,
    convertEol: true,
    allowProposedApi: true,
  });
  const { lastFrame, unmount } = render(<App ui={ui} />);
  await new Promise((resolve) => stock.write(lastFrame(), resolve));
  unmount();
  expect(cellsOf(bundled.emulator)).toEqual(cellsOf(stock));
});

test('the canvas shows any escape sequence but a style as text', () => {
  expect(
    toCells('\x1b[31ma\x1b[2J\x1b]0;x\x07')
      .map(({ text }) => text)
      .join(''),
  ).toBe('a^[[2J^[]0;x^G');
});
