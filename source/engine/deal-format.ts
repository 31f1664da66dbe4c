import type { Result } from '../basics/result.js';
import type { Game } from './game.js';
import type { Layout, LayoutLine } from './layout.js';
import type { Position } from './position.js';

/** A way of writing a position down. Each game lists those that it reads. */
export type DealFormat = {
  /** For "Read as …". A game's own layout has none, and needs no remark. */
  readonly name?: string;
  /** What tells it from other formats; a mark of its own, unless it says. */
  readonly toldBy?: Sign;
  /** What an "Order:" line may say of it. */
  readonly orders?: readonly Order[];
  /** How many lines, from this one on, hold one position in this format; 0 if none starts here. */
  extent(lines: Lines, first: number, hints: Hints): number;
  /** It only sorts the cards into piles. The game checks the position, whichever format it came in. */
  read(lines: Lines, hints: Hints): Result<Layout>;
  readonly export?: { readonly word: string; write(game: Game, position: Position): Result<string> };
};

/** From the surest to the least sure, which is the order in which formats are tried. */
export const SIGNS = ['mark', 'piles', 'cards', 'nothing'] as const;
export type Sign = (typeof SIGNS)[number];

export type Order = 'rows' | 'piles';

/** What the file or the player says about a deal. */
export type Hints = {
  readonly order?: Order;
  /** The name of its game. */
  readonly game?: string;
  /** Whether `export` wrote it. */
  readonly isExport?: boolean;
};

/** Blank lines and comments are left out. */
export type Lines = readonly TextLine[];
export type TextLine = {
  readonly number: number;
  readonly text: string;
  /** Its length with the spaces at its end, which `text` has lost. */
  readonly width?: number;
  /** The lines that were left out just above it, for a format in which they mean something. */
  readonly above?: readonly string[];
};

/** The lines from this one on that pass a test, and `most` at most. */
export function linesWhile(
  lines: Lines,
  first: number,
  most: number,
  fits: (line: TextLine, offset: number) => boolean,
): Lines {
  let end = first;
  for (let line = lines[end]; line && end - first < most && fits(line, end - first);) line = lines[++end];
  return lines.slice(first, end);
}

export type Word = { readonly text: string; readonly line: number };

export const wordsOn = (line: number, texts: readonly string[]): Word[] =>
  texts.map((text) => ({ text, line }));

/** A pile whose cards may stand on many lines of the file. */
export const layoutLine = (words: readonly Word[], number = words[0]?.line ?? 1): LayoutLine => ({
  number,
  words: words.map(({ text }) => text),
  lines: words.map(({ line }) => line),
});

export const turnedDown = ({ text, line }: Word): Word => ({ text: `<${text}>`, line });
