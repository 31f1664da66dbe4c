import { expect, test } from 'vitest';
import { wrapLine } from '../../source/tui/components/wrap.js';
import { reduce } from '../../source/tui/reducer.js';
import { openScreen } from '../support/ui.js';

test('the reducer leaves the old state and the game alone, and asks for a command as an effect', async () => {
  const { ui, store } = await openScreen('--deal 1');
  const [before, { session }] = [{ ...ui.state }, store];
  const after = reduce(ui.state, { kind: 'input', input: { kind: 'key', name: 'tab' } }, 0);
  expect(after.effects[0]).toEqual({ kind: 'send', command: 'newcard' });
  expect(ui.state).toEqual(before);
  expect(store.session).toBe(session);
});

test('a panel hides the cards beneath it in a theme with no ground of its own', async () => {
  const screen = await openScreen('fifteen --deal 1 --theme mono --no-animation', { keys: '+' });
  expect(screen.text()).toMatch(/│ Level +◄ +\w+ +► +│.*\n.*│ {78}│/);
});

test.each([
  ['between words', 'one two three four', ['one two three', 'four']],
  ['under the second column', 'key  does a thing well', ['key  does a', '     thing', '     well']],
  ['before the word that a percentage follows', 'a fine chance 45%', ['a fine', 'chance 45%']],
  ['within a word that no row holds', 'abcdefghijklmnop', ['abcdefghijklmn', 'op']],
])('a line is wrapped %s', (_, line, rows) => expect(wrapLine(line, 14)).toEqual(rows));
