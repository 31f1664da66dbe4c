import { expect, test, vi } from 'vitest';
import { writeResult } from '../../source/features/records/result-line.js';
import { heightOf } from '../../source/tui/table/pieces.js';
import { lostGame } from '../support/blunders.js';
import { fakePlatform } from '../support/fake-platform.js';
import { fifteenWith } from '../support/games.js';
import { KEYS } from '../support/program.js';
import { openScreen } from '../support/ui.js';

const open = (flags, options) => openScreen(`${flags} --no-animation`, { isLive: true, ...options });
const headerOf = (screen) => screen.text().split('\n')[0];
const showsRules = (screen) =>
  screen.store.session.match.game.inBrief().every((line) => screen.text().includes(line));

test('each game gives its rules in brief the first time that it is met, until a move is made', async () => {
  const screen = await open('--deal 1');
  expect(showsRules(screen)).toBe(true);
  await screen.press('\t');
  expect(showsRules(screen)).toBe(false);
  await screen.press('newgame fifteen 1\r');
  expect(showsRules(screen)).toBe(true);
  await screen.press('newgame klondike 2\r');
  expect(showsRules(screen)).toBe(false);
  const { platform } = screen;
  expect(showsRules(await open('fifteen --deal 2', { platform }))).toBe(false);
  expect(showsRules(await open('freecell --deal 2', { platform }))).toBe(true);
});

test.each([40, 80])('at %i columns the rules in brief hide no card', async (columns) => {
  const text = (await open('fifteen --deal 1', { columns })).text();
  expect(text).toContain('Sort the cards');
  expect(new Set(text.match(/\w+[♠♥♦♣]/g)).size).toBe(52);
});

test.each(['pyramid', 'tripeaks'])(
  'the rules in brief lie below the whole of every card of %s',
  async (name) => {
    const screen = await open(`${name} --deal 1`);
    const [rule] = screen.store.session.match.game.inBrief();
    const firstRow = screen
      .text()
      .split('\n')
      .findIndex((line) => line.includes(rule));
    const pieces = screen.ui.state.stage.geometry.piles.flatMap((pile) => pile.pieces);
    expect(Math.max(...pieces.map(({ y, shape }) => y + heightOf(shape)))).toBeLessThanOrEqual(firstRow);
  },
);

test('advice shows once, at the side if there is a panel', async () => {
  const screen = await open('--deal 1', { columns: 140, rows: 40, keys: '!' });
  const [, words] = /Coach.*%.*\n.*? {2,}(\S.{15}).*\n/.exec(screen.text().replace(/^.{108}/gm, '  '));
  expect(screen.text().split(words)).toHaveLength(2);
  screen.ui.dispatch({ kind: 'resize', size: { columns: 80, rows: 24 } });
  expect(screen.text()).toContain(`Coach: ${words}`);
});

test("FreeCell's help in quick begins with the table piles", async () => {
  expect((await open('freecell --deal 1 --keys quick', { keys: '?' })).text()).toMatch(
    /│ +│.*\n.*│ 1-8 +Pick up/,
  );
});

test('a row of the settings or the history stays under the mouse that clicks it', async () => {
  const rowOf = (screen, words) =>
    screen
      .text()
      .split('\n')
      .findIndex((line) => line.includes(words));
  const settings = await open('--deal 1', { keys: '=' });
  const history = await open('--deal 1');
  for (let deal = 101; deal < 130; deal++) await history.press(`\tnewgame ${deal}\r`);
  await history.press('history\r');
  for (const [screen, words] of [
    [settings, 'Clock'],
    [history, ' 117 '],
  ]) {
    const row = rowOf(screen, words);
    await screen.click(words);
    expect(rowOf(screen, words)).toBe(row);
  }
});

test('a mirror game is called one', async () => {
  expect(headerOf(await open('--deal 1', { keys: 'newgame mirror\r' }))).toContain('mirror game');
});

test.each([80, 120])('at %i columns the review has one graph, with a blunder as ??', async (columns) => {
  const { commands } = lostGame(fifteenWith({ ranks: '11' }), 2);
  const screen = await open('fifteen --ranks 11 --deal 2', {
    columns,
    keys: `${commands.join('\r')}\rreview\r`,
  });
  await vi.waitFor(() => expect(screen.text()).toMatch(/^(?!.*judged)[^]*\?\?/), { timeout: 30_000 });
  expect(screen.text().match(/[▁-█]\?\?/g)).toHaveLength(1);
});

test('the balance on the board is that of stats, through deals, another copy and a reset', async () => {
  const platform = fakePlatform();
  const screen = await open('--deal 1 --scoring vegas', { platform });
  const { rules } = screen.store.session.match.game;
  const addResult = (id, score, own = rules) =>
    platform.files.appendLine(
      'data/results.jsonl',
      writeResult({ id, game: 'klondike', rules: own, outcome: 'lost', moves: 9, elapsedMs: 1, score }),
    );
  const expectBalance = async (keys, balance) => {
    await screen.press(keys);
    await vi.waitFor(() => {
      screen.store.thinkAhead();
      expect(headerOf(screen)).toContain(`Balance ${balance} `);
    });
    screen.store.checkpoint();
    expect(screen.store.records.stats().vegasBalance ?? 0).toBe(balance);
  };
  addResult('old', 30);
  addResult('points', 500, { ...rules, scoring: 'standard' });
  await expectBalance('', 30);
  await expectBalance('\t', -22);
  await expectBalance('as\r', -17);
  await expectBalance(',', -22);
  addResult('other-copy', 100);
  await expectBalance('newgame 2\r', 78);
  await expectBalance('\t', 26);
  await expectBalance(`stats reset\ryes\r${KEYS.escape}`, -52);
});
