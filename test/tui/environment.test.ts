import { WriteStream } from 'node:tty';
import { expect, test } from 'vitest';
import { choicesOfEnvironment, colourDepthOf, hasMouse } from '../../source/tui/terminal/environment.js';
import { codesBetween, NO_STYLE, styleAfter } from '../../source/tui/terminal/styles.js';

test.each([
  [{ TERM: 'screen.xterm-256color', STY: '1.pts', COLORTERM: 'truecolor' }, 2],
  [{ TERM: 'screen', COLORTERM: 'truecolor' }, 1],
  [{ TERM: 'screen-256color', TMUX: '/tmp/x', COLORTERM: 'truecolor' }, 3],
  ...['xterm-kitty', 'xterm-ghostty', 'alacritty', 'foot'].map((TERM) => [{ TERM }, 3]),
  [{ TERM: 'xterm', FORCE_COLOR: '3' }, 3],
  [{ TERM: 'xterm-kitty', FORCE_COLOR: '2' }, 2],
  [{ TERM: 'linux' }, 1],
])('%o has colour depth %d', (env, depth) => {
  expect(colourDepthOf(WriteStream.prototype, env)).toBe(depth);
});

test.each([
  [{ NO_COLOR: '1' }, 'mono'],
  [{ FORCE_COLOR: '0' }, 'mono'],
  [{ NO_COLOR: '1', FORCE_COLOR: '1' }, undefined],
  [{ NO_COLOR: '' }, undefined],
])('%o suggests the theme %s', (env, theme) => expect(choicesOfEnvironment(env).suggested.theme).toBe(theme));

test('a bright colour is ended with SGR 22, and renewed after it, for the Linux console', () => {
  const between = (from, to) => codesBetween(styleAfter(NO_STYLE, from), styleAfter(NO_STYLE, to));
  expect([between('97;42', '30;42'), between('97;1', '31;1'), between('97;1', '97')]).toEqual([
    '\x1b[22;30m',
    '\x1b[22;1;31m',
    '\x1b[22;97m',
  ]);
});

test('on Windows the mouse is taken only where Node can report it', () => {
  const versions = ['20.19.0', '22.16.0', '22.17.0', '23.11.0', '24.2.0', '26.0.0'];
  expect(versions.filter((version) => hasMouse('win32', version))).toEqual(['22.17.0', '24.2.0', '26.0.0']);
  expect(hasMouse('linux', '20.0.0')).toBe(true);
});

test.each([
  [{ TERM: 'linux', LANG: 'C.UTF-8' }, 'on'],
  [{ TERM: 'linux-16color' }, 'on'],
  [{ TERM: 'xterm', LANG: 'C' }, 'on'],
  [{ TERM: 'xterm', LANG: 'C.UTF-8' }, undefined],
])('%o has ASCII %s', (env, ascii) => expect(choicesOfEnvironment(env).demanded.ascii).toBe(ascii));
