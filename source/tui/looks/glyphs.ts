import { Card } from '../../cards/card.js';
import { SUIT_SYMBOLS } from '../../cards/notation.js';

export const UNICODE = {
  suits: SUIT_SYMBOLS,
  /** Clockwise from the top left corner, then the level and the upright edge. */
  box: '╭╮╯╰─│',
  heavyBox: '┏┓┛┗━┃',
  back: '╳',
  plainBack: '·',
  fanEdge: '▕',
  /** A face, a back and an empty place, in a picture of a game. */
  small: '▮▮▯',
  shade: '░',
  fold: '≈',
  /** The top, side and foot of the bracket beside a run, and of that beside the run that can move. */
  run: '╭│╰',
  freeRun: '┏┃┗',
  faceDown: '╳',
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
  arrows: ['←', '→', '↑', '↓'],
  allArrows: '←→↑↓',
  /** From nothing to full. */
  bars: ' ▁▂▃▄▅▆▇█',
  spinner: '◐◓◑◒',
};

export type Glyphs = typeof UNICODE;

export const ASCII_GLYPHS: Glyphs = {
  suits: { C: 'C', D: 'D', H: 'H', S: 'S' },
  box: "..''-|",
  heavyBox: '####=#',
  back: ':',
  plainBack: '.',
  fanEdge: '|',
  small: 'O#.',
  shade: '/',
  fold: '~',
  run: ".:'",
  freeRun: '/|\\',
  faceDown: ':',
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
  arrows: ['Left', 'Right', 'Up', 'Down'],
  allArrows: 'Arrows',
  bars: ' ...:::##',
  spinner: '|/-\\',
};

export const cardName = (card: Card, { suits }: Glyphs): string =>
  card.isKnown ? card.rankName + suits[card.suit] : `${card}`;
