import type { Result } from '../basics/result.js';
import type { Move } from './move.js';
import type { Choices } from './option.js';
import type { Position } from './position.js';

/* How a game describes the ways in which its positions, deals and moves are written. `notation/` reads them. */

/** A layout file split into lines and words. What they mean is up to the game. */
export type Layout = {
  readonly labelled: ReadonlyMap<string, LayoutLine>;
  readonly piles: readonly LayoutLine[];
  /** Any that its format tells. */
  readonly rules?: Choices;
  /** For "Read as …", where its format has more than one form. */
  readonly form?: string;
};

export type LayoutLine = {
  readonly number: number;
  readonly words: readonly string[];
  /** The line of each word, where they are not all on one. */
  readonly lines?: readonly number[];
  /** How many of the words stand before a `==>`. */
  readonly beforeArrow?: number;
};

/** The labels of layout lines ("Talon:"), as spelling → meaning. */
export type Labels = ReadonlyMap<string, string>;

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
  readonly export?: { readonly word: string; write(position: Position, rules: Choices): Result<string> };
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

/** A way of numbering deals that another program has. */
export type Numbering = {
  /** Nothing if it only explains why its numbers are not dealt. */
  readonly example?: string;
  /** Nothing if the text, which is in lower case, is not meant for this numbering. */
  read(text: string): Result<NamedDeal> | undefined;
};

/** `name` is the standard spelling, which reads as the same cards. */
export type NamedDeal = { readonly name: string; readonly layout: Layout; readonly rules?: Choices };

/** The way in which a game's own players write its moves, a word for each. */
export type MoveNotation<P extends Position = Position> = {
  /** Whether a word, in lower case, has the shape of a move. */
  isMove(word: string): boolean;
  /** For a legal move. */
  write(position: P, move: Move): string;
  /** Moves as they are typed in play. A refusal names the first bad one by its place. */
  read(position: P, words: readonly string[]): Result<Move[]>;
  /** A solution from elsewhere, whose writer may have left out the moves that their program made by itself. */
  readSolution(start: P, words: readonly string[]): Result<Move[]>;
};
