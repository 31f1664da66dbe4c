import { expect, test } from 'vitest';
import { cardName, UNICODE } from '../../source/tui/looks/glyphs.js';
import { say } from '../../source/tui/state/updates.js';
import { fixture } from '../support/games.js';
import { KEYS } from '../support/program.js';
import { click, find } from '../support/screen.js';
import { klondikeLayout } from '../support/sessions.js';
import { openScreen } from '../support/ui.js';

test.each([
  ['fifteen', 40, 24],
  ['fifteen', 80, 24],
  ['fifteen', 120, 35],
  ['freecell', 50, 24],
  ['freecell', 80, 24],
])('%s at %i×%i names each card once', async (game, columns, rows) => {
  const { text } = await openScreen(`${game} --deal 1`, { columns, rows });
  expect(text().match(/[\dAJQK][♠♥♦♣]/g)).toHaveLength(52);
});

test('a fold counts its cards, and shows the one that the cursor is on', async () => {
  const layout = fixture('tallest.layout');
  const { text, press } = await openScreen('--layout layout', { layout, columns: 44, rows: 11 });
  expect(text()).toMatch(/K♠.*\n.*≈\+9≈.*\n.*3♠.*\n.*2♥.*\n.*A♠/);
  await press(KEYS.left + KEYS.up.repeat(4));
  expect(text()).toMatch(/►5♠ +≈◄\n.*3♠/);
});

test('a folded card can be played by a click on the fold', async () => {
  const layout = klondikeLayout({ table: ['KS QH JC TD 9S 8H 7S 6D', '<2C> JS'] });
  const { text, press } = await openScreen('--layout layout', { layout, columns: 44, rows: 11 });
  const at = (name) => find({ lines: text().split('\n') }, name);
  await press(click(at('+3')) + click(at('J♠')));
  expect(text()).toMatch(/10♦.* onto J♠/);
});

test.each([
  ['Klondike', '--layout layout'],
  ['FreeCell', 'freecell --deal 1'],
  ['the Fifteen Puzzle', 'fifteen --deal 1'],
])('in %s, no message hides a top card, or the head of a build', async (_, flags) => {
  const layout = fixture('tallest.layout');
  const { text, ui } = await openScreen(flags, { layout, columns: 44, rows: 16 });
  const wanted = ui.state.hand.view.piles.flatMap(({ cards, movable }) =>
    [...cards.slice(-1), ...movable.slice(0, 1)].map((card) => cardName(card, UNICODE)),
  );
  for (let rows = 1; rows <= 6; rows++) {
    ui.update(say(`${'word '.repeat(8)}`.repeat(rows).trim()));
    const shown = text();
    expect(wanted.filter((name) => !shown.includes(name))).toEqual([]);
  }
});
