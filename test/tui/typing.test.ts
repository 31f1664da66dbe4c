import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectAfter, KEYS, launch, paste } from '../support/program.js';
import { openScreen } from '../support/ui.js';

const { left, right, up, down } = KEYS;
const [BACKSPACE, DELETE, HOME, END, CLEAR] = ['\x7f', '\x1b[3~', '\x01', '\x05', '\x15'];

const promptOf = (screen) => screen.text().split('\n').at(-2);

test.each([
  ['text', 'move 3h', 'move 3h'],
  ['Backspace', `moxe${BACKSPACE.repeat(2)}ve`, 'move'],
  ['text at the caret', `me${left}ov${right}s`, 'moves'],
  ['Backspace at the start', `ab${HOME}${BACKSPACE}c`, 'cab'],
  ['Backspace after a character of two units', `a😀${BACKSPACE}b`, 'ab'],
  ['Backspace after an accent', `ae\u0301${BACKSPACE}b`, 'ab'],
  ['completion', 'resta\tx', 'restart x'],
  ['the history', `undo\rredo\rx${up}${up}${down}s`, 'redos'],
  ['a paste', `a${paste('b\tc')}d`, 'ab cd'],
])('the command line takes %s', async (_, keys, shown) => {
  expect(promptOf(await openScreen('--deal 1', { keys }))).toBe(`> ${shown}`);
});

test('Backspace closes an empty line', async () => {
  const screen = await openScreen('--deal 1 --keys quick', { keys: `:a${BACKSPACE}` });
  expect(promptOf(screen)).toBe('>');
  await screen.press(BACKSPACE);
  expect(promptOf(screen)).toBe('> Press : to type a command');
});

test('a full line takes no more, and can still be edited', async () => {
  const screen = await openScreen('--deal 1', { keys: 'x'.repeat(1001) });
  for (const keys of ['yy', BACKSPACE, 'z']) await screen.press(keys);
  expect(screen.ui.state.commandLine.before).toBe(`${'x'.repeat(1000)}z`);
});

test('the prompt scrolls a long line to keep the caret in view', async () => {
  const screen = await openScreen('--deal 1', { columns: 8, keys: 'abcdefghijkl' });
  const shown = [];
  for (const keys of [HOME, right.repeat(8), END]) {
    await screen.press(keys);
    shown.push(promptOf(screen));
  }
  expect(shown).toEqual(['> abcdef', '> defghi', '> hijkl']);
});

test('any run of edits gives what a plain model gives', async () => {
  const screen = await openScreen('--deal 1');
  const edits = {
    a: (before, after) => [`${before}a`, after],
    bc: (before, after) => [`${before}bc`, after],
    [BACKSPACE]: (before, after) => [before.slice(0, -1), after],
    [DELETE]: (before, after) => [before, after.slice(1)],
    [left]: (before, after) => [before.slice(0, -1), before.slice(-1) + after],
    [right]: (before, after) => [before + after.slice(0, 1), after.slice(1)],
    [HOME]: (before, after) => ['', before + after],
    [END]: (before, after) => [before + after, ''],
  };
  const runs = fc.array(fc.constantFrom(...Object.keys(edits)), { minLength: 8, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(runs, async (keys) => {
      // Longer than a run can erase, so that the line stays open.
      const start = '0123456789012';
      await screen.press(CLEAR + start + keys.join(''));
      const { before, after } = screen.ui.state.commandLine;
      expect([before, after]).toEqual(keys.reduce((line, key) => edits[key](...line), [start, '']));
    }),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
});

test('3,000 keys in one write arrive in order', async () => {
  const terminal = await launch('--deal 1 --passes unlimited');
  // Twelve keys, for the table and the command line, that draw twice and undo once if each comes in its turn.
  const round = ['\t', 'x', CLEAR, 'x', 'd', left, BACKSPACE, END, '\r', right, 'u', '\r'].join('');
  await expectAfter(terminal, `${round.repeat(250)}done`, '> done');
  expect(terminal.text).toContain('Moves 250 ');
});
