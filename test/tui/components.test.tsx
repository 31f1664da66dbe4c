import { Box } from 'ink';
import { cleanup, render } from 'ink-testing-library';
import { stripVTControlCharacters } from 'node:util';
import { afterEach, expect, test } from 'vitest';
import { App } from '../../source/tui/components/App.js';
import { Prompt } from '../../source/tui/components/Prompt.js';
import { fakePlatform } from '../support/fake-platform.js';
import { fixture } from '../support/games.js';
import { KEYS } from '../support/program.js';
import { klondikeLayout } from '../support/sessions.js';
import { openUi } from '../support/ui.js';

afterEach(cleanup);

const frameOf = async (flags, options) =>
  stripVTControlCharacters(render(<App ui={await openUi(flags, options)} />).lastFrame());

test('the screen has a header, numbered piles, the command line and the keys', async () => {
  const lines = (await frameOf('--deal 617 --draw 3 --scoring vegas')).split('\n');
  expect(lines).toHaveLength(24);
  expect(lines[0]).toMatch(/Klondike · draw 3 · Vegas · Deal 617 +Score -52 +Moves 0 +0:00/);
  expect(lines[4]).toContain('1/3');
  expect(lines[6]).toMatch(/1 +2 +3 +4 +5 +6 +7/);
  expect(lines[22]).toMatch(/^>/);
  expect(lines[23]).toContain('Space pick up');
});

test('held cards, their destinations and the last move have marks of their own', async () => {
  const options = { layout: fixture('walkthrough.layout'), keys: `${KEYS.left}\r ` };
  const frame = await frameOf('--layout layout', options);
  expect(frame).toMatch(/4♠ +↑[^]*3♥ +↑/);
  expect(frame).toMatch(/5♦ +↓/);
  expect(frame.match(/↓ /g)).toHaveLength(2);
  expect(await frameOf('--layout layout', { ...options, keys: `${KEYS.left}\r` })).toMatch(/3♥ +•/);
});

test('draw 3 shows three cards and marks the one that can leave', async () => {
  expect(await frameOf('--deal 1 --draw 3', { keys: '\t' })).toMatch(/4♥ +A♣ +4♦ »/);
});

test('a deck that can be recycled looks different from a spent one', async () => {
  const layout = klondikeLayout({ waste: '4H', table: ['KS'], bury: true });
  expect(await frameOf('--layout layout', { layout })).toContain('↻');
  expect(await frameOf('--layout layout --passes 1', { layout })).toContain('×');
});

test('the Fifteen Puzzle marks finished piles, the selected rank and the front of each queue', async () => {
  const frame = await frameOf('fifteen --deal 2993');
  expect(frame).toMatch(/Finished 1\/13[^]*8 ✓/);
  expect(frame.match(/5[♠♥♦♣] +=/g)).toHaveLength(3);
  expect(
    (await frameOf('fifteen --deal 1 --piles queue'))
      .split('\n')
      .find((line) => line.includes('J♦'))
      .match(/»/g),
  ).toHaveLength(8);
});

test('a deal that comes won shows its result', async () => {
  expect(await frameOf('fifteen --ranks 2 --deal 56')).toMatch(/deal again[^]*not counted/);
});

test('a third game is drawn and played by the same components and keys', async () => {
  const frame = await frameOf('ladder --deal 1', { keys: ` ${KEYS.right} ` });
  expect(frame).toMatch(/Ladder · 3 high[^]*3♠ +A♠[^]*move as to 2/);
});

test('the prompt scrolls a long line to keep the caret in view', () => {
  const shown = (caret) =>
    stripVTControlCharacters(
      render(
        <Box height={1}>
          <Prompt text="abcdefghijkl" caret={caret} y={0} width={8} />
        </Box>,
      ).lastFrame(),
    ).trimEnd();
  expect([shown(0), shown(8), shown(12)]).toEqual(['> abcdef', '> defghi', '> hijkl']);
});

test('a dead game says so when it is resumed', async () => {
  const layout = klondikeLayout({ waste: '4H', table: ['9S'], bury: true });
  const platform = fakePlatform();
  await openUi('--layout layout', { layout, keys: '\t\t', platform });
  expect(await frameOf('', { platform })).toMatch(/Resumed your game[^]*No useful move is left/);
});
