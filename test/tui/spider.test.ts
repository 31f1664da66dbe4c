import { describe, expect, test } from 'vitest';
import { RANK_NAMES } from '../../source/cards/card.js';
import { writeMove } from '../../source/notation/move-text.js';
import { movesOf, positionOf } from '../../source/match/match.js';
import { pileViews } from '../../source/match/view.js';
import { isBlind } from '../../source/tui/table/folds.js';
import { layOut } from '../../source/tui/table/geometry.js';
import { cards } from '../support/games.js';
import { find } from '../support/screen.js';
import { run, spiderAt, spiderLayout, spiderWith, TALL_AND_MIXED, TALL_IN_RUNS } from '../support/spider.js';
import { openScreen } from '../support/ui.js';

const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((letter) => `\x1b[${letter}`);
const open = (position, { flags = '', ...rest } = {}) =>
  openScreen(`--layout layout ${flags}`, { layout: spiderLayout(position), ...rest });
const moves = ({ store }) => movesOf(store.session.match).map(writeMove);
const at = (screen, words) => find({ lines: screen.text().split('\n') }, words);
const mouse = (button, { x, y }, end = 'M') => `\x1b[<${button};${x + 1};${y + 1}${end}`;
const click = (place, button = 0) => mouse(button, place) + mouse(button, place, 'm');

const TABLE = ['2D 9S 8S 7S', '8H', 'TH', 'TS', '', 'KD', 'KD', 'KC', 'KC', '6C'];

describe('a tall pile', () => {
  /** The cards that the third pile's rows name, with each range written out. */
  function cardsRead(screen) {
    const { pieces } = screen.ui.state.stage.geometry.piles.at(-8);
    const lines = screen.text().split('\n');
    const rank = (name) => RANK_NAMES.indexOf(name.replace('T', '10'));
    const read = [];
    for (const { x, y, shape, count } of pieces) {
      const text = count ? '' : lines[y + Number(shape.hasCap)].slice(x, x + shape.width);
      for (const [, high, low, suit] of text.matchAll(/(?:(10|\w)-)?(10|[2-9ATJQK])([♣♦♥♠]?)/g)) {
        const ranks = RANK_NAMES.slice(rank(low), rank(high ?? low) + 1).reverse();
        read.push(...ranks.map((name) => name + (suit || read.at(-1).at(-1))));
      }
    }
    return cards(read.join(' '));
  }

  test.each([
    ['in runs', 40, 24, TALL_IN_RUNS],
    ['in runs', 80, 24, TALL_IN_RUNS],
    ['in runs', 120, 35, TALL_IN_RUNS],
    ['of mixed suits', 50, 24, TALL_AND_MIXED],
    ['of mixed suits', 80, 24, TALL_AND_MIXED],
    ['of mixed suits', 120, 35, TALL_AND_MIXED],
  ])('%s can be read whole at %i×%i', async (_, columns, rows, pile) => {
    const screen = await open({ table: ['9D', '', pile] }, { columns, rows, keys: '\x1b' });
    expect(cardsRead(screen)).toEqual(cards(pile));
  });

  test('that cannot name every card is written out while the cursor is on it', async () => {
    const screen = await open({ table: ['9D', '', TALL_AND_MIXED] }, { columns: 40 });
    expect(screen.text()).not.toContain('Pile 3:');
    await screen.press(RIGHT + RIGHT);
    const [written] = /(?<=Pile 3:)[^>]*/.exec(screen.text());
    expect(cards(written.replace(/\s+/g, ' '))).toEqual(cards(TALL_AND_MIXED));
  });

  test('shows its face-down cards too, in a game that is played open', () => {
    const { position } = spiderAt({ table: [`<7H> <6H> <9H> ${TALL_IN_RUNS}`, '9D'] });
    const piles = pileViews(spiderWith({ suits: '4' }), position, true);
    const { pieces } = layOut(piles, { columns: 80, rows: 24 }).piles.at(-10);
    expect(pieces.some(isBlind)).toBe(false);
    expect(pieces.slice(0, 4).map(({ card, folded }) => `${card ?? folded[0]}`)).toEqual([
      '7H',
      '6H',
      '9H',
      'KS',
    ]);
  });
});

test.each([40, 80, 120])(
  'at %i columns it shows each run, the rows left and the runs done, without colour',
  async (columns) => {
    const screen = await open(
      { table: ['4C', 'QD JD TD 9S 8H 7H', '9D'], rows: 2, runs: 'S' },
      { columns, keys: LEFT },
    );
    const { x, y } = at(screen, 'Q♦');
    const { pieces } = screen.ui.state.stage.geometry.piles.at(-9);
    const gutter = screen
      .text()
      .split('\n')
      .slice(y, y + 6)
      .map((line) => line[pieces[0].x - 1]);
    expect([gutter.join(''), x - pieces[0].x < 2]).toEqual(['╭│╰ ┏┗', true]);
    expect(screen.text()).toMatch(/1\/8[^]*2 rows +K♠ *✓/);
  },
);

test('a deal that an empty pile forbids says so, and marks the pile', async () => {
  const screen = await open({ table: TABLE, rows: 1 });
  const marks = () => screen.text().match(/[│┃] *↓ *[│┃]/g) ?? [];
  await screen.press('2 1\r');
  expect(marks()).toEqual([]);
  await screen.press('\t');
  expect([marks().length, screen.text()]).toEqual([1, expect.stringContaining('while pile 5 is empty')]);
});

describe('keys', () => {
  test.each([
    ['Enter sends the whole run to its own suit', '', '\r', 'move 9s from 1 to 4'],
    ['Down chooses a part of the run', '', `${DOWN}${DOWN}\r`, 'move 7s from 1 to 2'],
    ['Space carries the part that fits', '', ` ${RIGHT} `, 'move 7s from 1 to 2'],
    ['a pile key twice sends the run', '--keys quick', '11', 'move 9s from 1 to 4'],
    ['0 is the key of pile 10', '--keys quick', '01', 'move 6c from 10 to 1'],
    ['j splits a run that a pile key holds', '--keys vim', '1j5', 'move 8s from 1 to 5'],
    ['Enter takes the double under the cursor', '', `${LEFT}${LEFT}\r`, 'move kc from 9 to 5'],
  ])('%s', async (_, flags, keys, move) => {
    const table = TABLE.with(8, '3H KC');
    expect(moves(await open({ table }, { flags, keys }))).toEqual([move]);
  });

  test('the cursor goes to the deck, and never to a finished run', async () => {
    const screen = await openScreen('spider --deal 1', { keys: `${LEFT}${UP}${RIGHT}\r` });
    expect([moves(screen), screen.text()]).toEqual([['newcard'], expect.stringContaining('4 rows')]);
  });
});

describe('the mouse', () => {
  const TWINS = ['2D 9S', '3D 9S', 'TH', 'TS', 'KD'];
  const secondNine = (screen) => ({ x: at(screen, '3♦').x, y: at(screen, '3♦').y + 1 });

  test.each([
    ['a double click', (nine) => click(nine) + click(nine), 4],
    ['a right click', (nine) => click(nine, 2), 4],
    ['two clicks', (nine, ten) => click(nine) + click(ten), 3],
    ['a drag', (nine, ten) => mouse(0, nine) + mouse(32, ten) + mouse(0, ten, 'm'), 3],
  ])('%s moves that very card', async (_, gesture, pile) => {
    const screen = await open({ table: TWINS });
    await screen.press(gesture(secondNine(screen), at(screen, '10♥')));
    expect(moves(screen)).toEqual([`move 9s from 2 to ${pile}`]);
  });

  test('a right click on a buried card does not move its double', async () => {
    const screen = await open({ table: ['9S 3D 9S', 'TS', 'KD'] });
    await screen.press(click(at(screen, '9♠'), 2));
    expect([moves(screen), screen.text()]).toEqual([[], expect.stringContaining("9♠ can't move")]);
  });

  test('a click on the deck deals', async () => {
    const screen = await openScreen('spider --deal 1');
    await screen.press(click(at(screen, '5 rows')));
    expect(moves(screen)).toEqual(['newcard']);
  });
});

test('advice marks the one of two doubles that it means', async () => {
  const screen = await open({
    suits: 1,
    runs: 'SSSSSS',
    table: [run('K', '2', 'S'), `AS ${run('K', '3', 'S')} AS`, '2S'],
  });
  const { match } = screen.store.session;
  const advised = { kind: 'transfer', card: cards('2S')[0], from: '3', to: '4' };
  const advice = {
    kind: 'advice',
    source: 'Coach',
    text: '',
    advice: { moves: [advised], plan: [advised], reason: '', chance: 1 },
  };
  screen.ui.dispatch({ kind: 'reply', reply: advice });
  const { pieces } = screen.ui.state.stage.geometry.piles[positionOf(match).piles.length - 8];
  expect(Math.abs(at(screen, '★').x - pieces[0].x)).toBeLessThan(6);
});

test('the new-game screen offers a random deal, and calls none proven', async () => {
  const screen = await openScreen('spider --deal 1', { keys: `+${DOWN}` });
  expect(screen.text()).toContain('which is not proven');
  await screen.press(`${DOWN}${RIGHT}\r`);
  const { match, settings } = screen.store.session;
  expect([match.game.rules.suits, match.provenWinnable, settings.winnable]).toEqual([
    '2',
    undefined,
    undefined,
  ]);
});
