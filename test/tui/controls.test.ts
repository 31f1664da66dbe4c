import { describe, expect, test } from 'vitest';
import { KEY_ACTIONS } from '../../source/app/commands.js';
import { keyMap } from '../../source/features/settings/bindings.js';
import { writeSettings } from '../../source/features/settings/settings-file.js';
import { writeMove } from '../../source/notation/move-text.js';
import { UNICODE } from '../../source/tui/looks/glyphs.js';
import { table } from '../../source/tui/screens/play/table.js';
import { helpRows } from '../../source/tui/state/bindings.js';
import { send } from '../../source/tui/state/updates.js';
import { fakePlatform } from '../support/fake-platform.js';
import { klondikeWith } from '../support/games.js';
import { KEYS } from '../support/program.js';
import { dealt, freecellLayout, klondikeLayout } from '../support/sessions.js';
import { openScreen } from '../support/ui.js';

const { left, right } = KEYS;
const lastMove = ({ store }) => writeMove(store.session.match.history.line.top.move);
const movesMade = ({ store }) => store.session.match.history.line.size;
const cursorAt = ({ ui: { state } }) => state.hand.view.piles[state.hand.cursor.pile].address;

const CHOICE = klondikeLayout({
  waste: '8H',
  up: '7H',
  table: ['9S', '9D', '9C', '<2C> 8D', 'KS'],
  bury: true,
});
const withChoice = (flags, keys) => openScreen(`--layout layout ${flags}`, { layout: CHOICE, keys });

test('with cards in hand the arrows visit only the piles that take them, and the cursor stays where the card left', async () => {
  const screen = await withChoice('', `${right.repeat(3)} `);
  const visited = [];
  for (let count = 0; count < 3; count++) {
    await screen.press(right);
    visited.push(cursorAt(screen));
  }
  await screen.press(' ');
  expect([visited, lastMove(screen), cursorAt(screen)]).toEqual([['1', '3', '1'], 'move 8d to 1', '4']);
});

test('one key jumps to the next card that can move', async () => {
  const screen = await openScreen('--deal 1');
  const visited = [];
  for (const key of ']]][') {
    await screen.press(key);
    visited.push(cursorAt(screen));
  }
  expect(visited).toEqual(['6', '7', '6', '7']);
});

test.each([
  ['suit', ['f', '1', '3', 'f']],
  ['table', ['1', '3', 'f', '1']],
])('the key for elsewhere tries the next place, with the %s first', async (prefer, places) => {
  const screen = await withChoice(`--prefer ${prefer}`, '');
  const tried = [];
  for (const keys of [`${KEYS.up}${right}\r`, '\\', '\\', '\\']) {
    await screen.press(keys);
    tried.push(lastMove(screen).at(-1));
  }
  expect([tried, movesMade(screen), screen.store.session.match.help]).toEqual([places, 1, []]);
});

test('a second Enter is about the card under the cursor, though the first card has another place', async () => {
  const layout = klondikeLayout({ up: '4D 5S', table: ['7D 6S 5D', '<2C> 6C'], bury: true });
  const screen = await openScreen('--layout layout', { layout, keys: '\r\r' });
  expect([lastMove(screen), movesMade(screen)]).toEqual(['move 6s to f', 2]);
});

test('the key line offers elsewhere and collect only while they would do something', async () => {
  const screen = await openScreen('--layout layout', { layout: CHOICE, columns: 160 });
  const offered = [];
  for (const keys of ['', `${right.repeat(3)} `, '/', ',']) {
    await screen.press(keys);
    offered.push(
      screen
        .text()
        .split('\n')
        .at(-1)
        .match(/\\ \S+ elsewhere|\^ collect/g),
    );
  }
  expect(offered).toEqual([['^ collect'], null, ['\\ 8♥ elsewhere'], ['^ collect']]);
});

describe("FreeCell's cells", () => {
  const layout = freecellLayout({ table: ['KS 9H', 'KD 5C', 'KH 7D'] });
  const open = (keys) => openScreen('--layout layout --keys quick', { layout, keys });
  const cells = ({ ui }) => ui.state.hand.view.piles.filter(({ address }) => address === 'c');

  test.each([
    ['1d2b', '- 5C - 9H'],
    ['1c2c', '5C - 9H -'],
    ['1b2b', '- 9H - -'],
    ['1d2ad4', '5C - - -'],
    ['1ac4', '9H - - -'],
    ['1a2cc4', '9H - - -'],
  ])('%s leaves %s', async (keys, held) =>
    expect(
      cells(await open(keys))
        .map(({ cards }) => cards[0] ?? '-')
        .join(' '),
    ).toBe(held),
  );

  test('past the fourth, they keep the standard letters that are free', async () => {
    const { ui } = await openScreen('freecell --deal 1 --cells 8 --keys quick');
    expect(ui.state.keys.piles.labels.slice(0, 9).join('')).toBe('abcdimgof');
  });

  test('c reaches a cell where there is no third', async () => {
    const screen = await openScreen('freecell --deal 1 --cells 2 --keys quick', { keys: '1c2c' });
    expect(
      cells(screen)
        .flatMap(({ cards }) => cards)
        .join(' '),
    ).toBe('6S 9C');
  });
});

describe('quick keys', () => {
  test.each([
    ['43', 'move 8d to 3'],
    ['44', 'move 8d to 1'],
    ['wf', 'move 8h to f'],
    ['w3', 'move 8h to 3'],
    ['wff3', 'move 8h to 3'],
    ['4243', 'move 8d to 3'],
    ['43ur', 'move 8d to 3'],
    [':w1\r43', 'move 8d to 3'],
  ])('%s plays %s', async (keys, move) =>
    expect(lastMove(await withChoice('--keys quick', keys))).toBe(move),
  );

  test('piles past 9 show letters, the same in vim', async () => {
    for (const scheme of ['quick', 'vim']) {
      const screen = await openScreen(`fifteen --deal 1 --keys ${scheme} --no-animation`, { keys: 'ag' });
      expect([lastMove(screen), screen.text()]).toEqual([
        'move 6s to 14',
        expect.stringMatching(/10 a +11 b +12 c +13 d +14 g +15 i/),
      ]);
    }
  });
});

describe('bind', () => {
  test('gives a key an action or a command, and is remembered', async () => {
    const first = await openScreen('--deal 1', { keys: 'bind X d 3\rbind f2 undo\runbind tab\r' });
    const screen = await openScreen('', { platform: first.platform, keys: 'XX\x1bOQ\t' });
    expect(movesMade(screen)).toBe(3);
    await screen.press('bind\r');
    expect(screen.text()).toMatch(/no key +draw[^]*, f2 +undo/);
  });

  test.each([
    ['bind ctrl-c undo', 'always quits'],
    ['unbind :', 'always opens the command line'],
    ['bind ^C undo', 'always quits'],
    ['bind xy undo', 'is not a key'],
    ['bind x udno', 'Did you mean "undo"?'],
    ['unbind x', 'not bound'],
  ])('%s is refused', (line, reason) => expect(dealt(klondikeWith(), 1).refusal(line)).toContain(reason));

  test('a settings file cannot take the command line away', async () => {
    const platform = fakePlatform(
      new Map([['config/settings.json', writeSettings({ 'bind :': '', keys: 'quick' })]]),
    );
    expect(movesMade(await openScreen('--deal 1', { platform, keys: ':d\r' }))).toBe(1);
  });
});

test.each(['typing', 'quick', 'vim'])(
  'in %s, the help and the key line follow the bindings, whatever they are',
  async (scheme) => {
    for (const action of KEY_ACTIONS.filter(({ name }) => name !== 'type')) {
      const screen = await openScreen(`--deal 1 --keys ${scheme}`, { columns: 250, rows: 60 });
      const { ui } = screen;
      const bindings = () => table.bindings({}, ui.state);
      const wasOffered = bindings().some(({ help, offer }) => help === action.help && offer);
      for (const [key, bound] of keyMap(ui.state.session.settings, KEY_ACTIONS)) {
        if (bound === action) ui.update(send(`unbind ${key}`));
      }
      const rowFor = () => helpRows(bindings(), UNICODE).find(([, help]) => help === action.help)?.[0] ?? '';
      const others = rowFor();
      ui.update(send(`bind f9 ${action.name}`));
      expect([others.includes('F9'), rowFor().includes('F9'), ui.state.keys.actions.get('f9')]).toEqual([
        false,
        true,
        action,
      ]);
      if (!wasOffered || !action.line) continue;
      expect(screen.text().split('\n').at(-1)).toContain('F9');
    }
  },
);

test('keys go on to the table from the panel of a dead game', async () => {
  const layout = klondikeLayout({ waste: '4H', table: ['9S'], bury: true });
  const screen = await openScreen('--layout layout', { layout, keys: `\t${left}\t` });
  expect([movesMade(screen), screen.ui.state.overlay]).toEqual([2, undefined]);
});
