import type { Result } from '../basics/result.js';
import type { Game } from './game.js';
import type { Layout, LayoutLine } from './layout.js';
import type { Position } from './position.js';

/** A way of writing a position down. Each game lists those that it reads. */
export type DealFormat = {
  /** For "Read as …". A game's own layout has none, and needs no remark. */
  readonly name?: string;
  /** Formats with a doubt are tried last, the most doubtful after all others. */
  readonly doubt?: number;
  /** How many lines, from this one on, hold one position in this format; 0 if none starts here. */
  extent(lines: Lines, first: number): number;
  /** It only sorts the cards into piles. The game checks the position, whichever format it came in. */
  read(lines: Lines): Result<Layout>;
  readonly export?: { readonly word: string; write(game: Game, position: Position): Result<string> };
};

/** Blank lines and comments are left out. */
export type Lines = readonly TextLine[];
export type TextLine = { readonly number: number; readonly text: string };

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
