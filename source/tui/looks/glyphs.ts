import { SUIT_SYMBOLS } from '../../cards/notation.js';

export const UNICODE = {
  suits: SUIT_SYMBOLS,
  /** Clockwise from the top left corner, then the level and the upright edge. */
  box: '╭╮╯╰─│',
  heavyBox: '┏┓┛┗━┃',
  back: '╳',
  cursor: '►◄',
  idleCursor: '▹◃',
  held: '↑',
  target: '↓',
  hintFrom: '★',
  hintTo: '☆',
  lit: '=',
  moved: '•',
  exit: '»',
  finished: '✓',
  recycle: '↻',
  spent: '×',
  dot: '·',
  sideways: '←→',
  upright: '↑↓',
  spinner: '◐◓◑◒',
};

export type Glyphs = typeof UNICODE;

export const ASCII_GLYPHS: Glyphs = {
  suits: { C: 'C', D: 'D', H: 'H', S: 'S' },
  box: "..''-|",
  heavyBox: '####=#',
  back: ':',
  cursor: '><',
  idleCursor: '()',
  held: '^',
  target: 'v',
  hintFrom: '!',
  hintTo: '?',
  lit: '=',
  moved: '*',
  exit: '>',
  finished: '*',
  recycle: 'O',
  spent: 'X',
  dot: '-',
  sideways: 'Left/Right',
  upright: 'Up/Down',
  spinner: '|/-\\',
};
