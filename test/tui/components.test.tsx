import chalk from 'chalk';
import { Box, Text } from 'ink';
import { cleanup, render } from 'ink-testing-library';
import { afterEach, expect, test, vi } from 'vitest';
import { GLIDE_MS } from '../../source/tui/table/animation.js';
import { fakePlatform } from '../support/fake-platform.js';
import { fifteenWith, fixture } from '../support/games.js';
import { KEYS, winningCommands } from '../support/program.js';
import { klondikeLayout } from '../support/sessions.js';
import { openScreen } from '../support/ui.js';

afterEach(cleanup);

const screenOf = async (flags, options) => (await openScreen(`${flags} --no-animation`, options)).text();

test('the screen has a header, numbered piles, the command line and the keys', async () => {
  const lines = (await screenOf('--deal 617 --draw 3 --scoring vegas')).split('\n');
  expect(lines).toHaveLength(24);
  expect(lines[0]).toMatch(/Klondike · draw 3 · Vegas · Deal 617 +Score -52 +Balance \S+ +Moves 0 +0:00/);
  expect(lines[4]).toContain('1/3');
  expect(lines[6]).toMatch(/1 +2 +3 +4 +5 +6 +7/);
  expect(lines[22]).toMatch(/^>/);
  expect(lines[23]).toContain('Space pick up');
});

test('held cards, their destinations and the last move have marks of their own', async () => {
  const options = { layout: fixture('walkthrough.layout'), keys: `${KEYS.left}\r${KEYS.right} ` };
  const frame = await screenOf('--layout layout', options);
  expect(frame).toMatch(/4♠ +↑[^]*3♥ +↑/);
  expect(frame).toMatch(/5♦ +↓/);
  expect(frame.match(/↓ /g)).toHaveLength(2);
  expect(await screenOf('--layout layout', { ...options, keys: `${KEYS.left}\r` })).toMatch(/3♥ +•/);
});

test('draw 3 shows three cards and marks the one that can leave', async () => {
  expect(await screenOf('--deal 1 --draw 3', { keys: '\t' })).toMatch(/4♥ +▕ A♣ +▕ 4♦ »/);
});

test('a deck that can be recycled looks different from a spent one', async () => {
  const layout = klondikeLayout({ waste: '4H', table: ['KS'], bury: true });
  expect(await screenOf('--layout layout', { layout })).toContain('↻');
  expect(await screenOf('--layout layout --passes 1', { layout })).toContain('×');
});

test('the Fifteen Puzzle marks finished piles, the selected rank and the front of each queue', async () => {
  const frame = await screenOf('fifteen --deal 2993');
  expect(frame).toMatch(/Finished 1\/13[^]*8 ✓/);
  expect(frame.match(/5[♠♥♦♣] +=/g)).toHaveLength(3);
  expect(
    (await screenOf('fifteen --deal 1 --piles queue'))
      .split('\n')
      .find((line) => line.includes('J♦'))
      .match(/»/g),
  ).toHaveLength(8);
});

test('a deal that comes won shows its result', async () => {
  expect(await screenOf('fifteen --ranks 2 --deal 56')).toMatch(/Deal again[^]*not counted/);
});

test('a third game is drawn and played by the same components and keys', async () => {
  const frame = await screenOf('ladder --deal 1', { keys: ` ${KEYS.right} ` });
  expect(frame).toMatch(/Ladder · 3 high[^]*3♠ +A♠[^]*A♠ to rung 2/);
});

test('a dead game says so when it is resumed', async () => {
  const layout = klondikeLayout({ waste: '4H', table: ['9S'], bury: true });
  const platform = fakePlatform();
  await openScreen('--layout layout', { layout, keys: '\t\t', platform });
  expect(await screenOf('', { platform })).toMatch(
    /No useful move is left[^]*Rewind[^]*Resumed your game[^]*No useful move is left/,
  );
});

test('a wide window shows the moves and the deck as far as it has been seen, and advice once it is asked for', async () => {
  const screen = await openScreen('--deal 1 --no-animation', { columns: 200, rows: 55, keys: '\t\t,' });
  expect(screen.text()).toMatch(/Coach\n.*For advice, click[^]*Deck +1 of 24 seen\n.* 4♥ +· +·[^]*1 Drew 4♥/);
  await screen.press('!');
  expect(screen.text()).toMatch(/Coach +\d+%\n.*A. to its suit pile\./);
});

test('the header shows the level and the odds, and the clock can be hidden', async () => {
  const screen = await openScreen('--level easy --odds --no-clock', { keys: '!' });
  expect(screen.text().split('\n')[0]).toMatch(/ easy .*Chance \d+% +Score 0 +Moves 0$/);
});

test('a pause hides the cards and stops the clock until a key is pressed', async () => {
  const screen = await openScreen('--deal 1', { keys: '-', columns: 140, rows: 45 });
  screen.platform.time += 3000;
  expect(screen.text()).not.toMatch(/[♠♥♦♣]/);
  await screen.press('\t');
  screen.platform.time += 1000;
  screen.store.tick();
  expect(screen.text()).toMatch(/Moves 0 +0:01[^]*Q♥/);
});

test('a card glides to its pile, and the one under it turns over', async () => {
  const screen = await openScreen('--deal 1');
  const rowOf = (name) =>
    screen
      .text()
      .split('\n')
      .findIndex((line) => line.includes(name));
  const rows = [rowOf('A♠')];
  await screen.press(`${KEYS.left}\r`);
  const turned = [];
  for (const ms of [0, 40, GLIDE_MS]) {
    screen.platform.time += ms;
    rows.push(rowOf('A♠'));
    turned.push(rowOf('J♠') < 20);
  }
  expect([new Set(rows).size, rows.toSorted((a, b) => b - a), turned.at(0), turned.at(-1)]).toEqual([
    4,
    rows,
    false,
    true,
  ]);
});

test('the guide has three steps, on the first run only', async () => {
  const screen = await openScreen('--deal 1');
  const steps = [];
  for (let count = 0; count < 4; count++, await screen.press('\t')) {
    steps.push(/ (\d)\/3 /.exec(screen.text())?.[1]);
  }
  expect(steps).toEqual(['1', '2', '3', undefined]);
  expect(await screenOf('--deal 2', { platform: screen.platform })).not.toContain('1/3');
});

test('a win is shown against the best so far', async () => {
  const win = winningCommands(fifteenWith({ ranks: '3' }), 1);
  const screen = await openScreen('fifteen --ranks 3 --deal 1 --no-animation', { isLive: true });
  screen.platform.time += 9000;
  await screen.press(`${win.join('\r')}\rnewgame 1\r`);
  screen.platform.time += 4000;
  await screen.press(`${win.join('\r')}\r`);
  screen.store.thinkAhead();
  await expect.poll(() => screen.store.par).toBeDefined();
  expect(screen.text()).toMatch(
    new RegExp(
      `Moves +${win.length} +best ${win.length}.*\n.*Par +${win.length} +level with par.*\n.*Time +0:04 +new best, was 0:09`,
    ),
  );
});

test('a win is shown at once, and par fills in from the solver thread', async () => {
  const screen = await openScreen('fifteen --ranks 3 --daily --no-animation', { isLive: true });
  const { game, deal } = screen.store.session.match;
  const win = winningCommands(game, deal);
  const solve = vi.spyOn(game, 'solve');
  await screen.press(`${win.join('\r')}\r`);
  const rowOfPar = () =>
    screen
      .text()
      .split('\n')
      .findIndex((line) => line.includes('Par '));
  const row = rowOfPar();
  expect(screen.text()).toMatch(/You won![^]*Par +\.\.\./);
  screen.store.thinkAhead();
  await expect.poll(screen.text).toMatch(new RegExp(`Par +${win.length} +level with par`));
  expect(rowOfPar()).toBe(row);
  await screen.press('share\r');
  expect(screen.text()).toContain(`level with par (${win.length})`);
  expect(solve).not.toHaveBeenCalled();
});

test("the Fifteen Puzzle's help states its goal, and has no word of a deck", async () => {
  const help = await screenOf('fifteen --deal 1', { keys: '?', rows: 40 });
  expect(help).toContain('sort them into piles of one rank');
  expect(help).not.toMatch(/deck|discard|draw/i);
});

test('the canvas wraps, underlines, and shows any other escape sequence as text', () => {
  chalk.level = 1;
  const { lastFrame } = render(
    <Box width={12}>
      <Text underline>{'one two three \x1b[2J'}</Text>
    </Box>,
  );
  expect(lastFrame()).toMatch(/^.\[4mone two.*\n.\[4mthree \^\[\[2J/);
});
