/* The library's whole promise. It imports nothing, so that no inner type becomes part of it. */

/** Named as the flags are: `{ draw: 3, passes: 'unlimited' }`, `{ piles: 'queue', relaxed: true }`. */
export type Rules = Readonly<Record<string, string | number | boolean>>;

export type Level = 'easy' | 'medium' | 'hard';

/** At most one of `number`, `daily` and `level`. With none, the deal is random, and may have no win. */
export type DealOptions = {
  /** `klondike`, the default, `fifteen`, `freecell`, `spider`, `pyramid` or `tripeaks`. */
  readonly game?: string;
  /** From 1 to 10^20 − 1, or any text that `--deal` takes: `'ms24'`, `'greenfelt:7'`. */
  readonly number?: number | bigint | string;
  /** `true` for today's deal by the local clock, or a day: `'2027-01-31'`. */
  readonly daily?: boolean | string;
  /** A random deal of that level. */
  readonly level?: Level;
  readonly rules?: Rules;
};

export type PuzzleOptions = {
  readonly game?: string;
  /** From 1 to 999,999,999. Without it, a random one. */
  readonly number?: number;
};

/** A position in which one decision wins. */
export type Puzzle = {
  readonly number: number;
  readonly level: Level;
  /** The position, with its face-down cards shown. */
  readonly game: Solitaire;
  /** As commands that `play` accepts. Those of `right` all move one card. */
  readonly right: string[];
  readonly wrong: string[];
};

export type OpenOptions = {
  /** The game that the text must hold. A bare list of FreeCell's cards needs it. */
  readonly game?: string;
  /** They win over any that the text gives. */
  readonly rules?: Rules;
  /** Which deal of a text that holds many, from 1. */
  readonly pick?: number;
};

export type Attempt<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly reason: string };

/** `rank` runs from 1, the ace, to 13. `name` is as in messages: "10C". */
export type Card = { readonly rank: number; readonly suit: 'C' | 'D' | 'H' | 'S'; readonly name: string };

/** `from` and `to` are indexes into `table()`. `command` is the same move as a player would type it. */
export type Move =
  | { readonly kind: 'draw'; readonly command: string }
  | {
      readonly kind: 'transfer';
      readonly command: string;
      readonly card: Card;
      readonly from: number;
      readonly to: number;
    };

/** Piles are indexes into `table()`. A card that has not been named yet is `null`. */
export type GameEvent =
  | {
      readonly kind: 'moved' | 'drew' | 'went-up' | 'dealt' | 'removed';
      readonly cards: Array<Card | null>;
      readonly from: number;
      readonly to: number;
    }
  | { readonly kind: 'turned'; readonly card: Card | null; readonly pile: number }
  | { readonly kind: 'recycled'; readonly from: number; readonly to: number };

export type Pile = {
  readonly name: string;
  /** As a move names it: `'3'`, `'w'`, `'f'`, `'c'` or `'deck'`. */
  readonly address: string;
  readonly faceDown: number;
  /** The face-up cards that show, bottom to top. */
  readonly cards: Array<Card | null>;
};

export type Advice = {
  /** One move or a run of draws; none if the coach gives up. */
  readonly moves: Move[];
  readonly reason: string;
  /** Of winning, from 0 to 1. */
  readonly chance: number;
};

/** A move beside the coach's, from what the player could see. Moves are commands that `play` accepts. */
export type GradedMove = {
  readonly move: string;
  /** Of winning, from 0 to 1: before the move, and after it. */
  readonly chance: number | null;
  readonly chanceAfter: number | null;
  readonly best: string | null;
  readonly mark: 'inaccuracy' | 'mistake' | 'blunder' | 'unlucky' | null;
  /** For a marked move: the name of its fault if one stands out, what it costs, and the better moves. */
  readonly fault: string | null;
  readonly why: string | null;
  readonly line: readonly string[];
  /** With nothing hidden, against the best win known. */
  readonly wasted: number | null;
  /** For the only move that kept the game. */
  readonly praise: string | null;
};

export type Review = {
  /** The number, from 1, of the move that is proven to have lost a winnable game. */
  readonly lostAt: number | null;
  /** From 0 to 100. */
  readonly accuracy: number;
  readonly moves: readonly GradedMove[];
  /** The marked moves that were taken back, each with the number of moves before it. */
  readonly takenBack: ReadonlyArray<GradedMove & { readonly after: number }>;
};

/** A game at one moment. It never changes: `play` gives the next one. */
export interface Solitaire {
  /** As `deal` takes it: `'klondike'`. */
  readonly name: string;
  /** Every rule in force, as `deal` takes them: `{ draw: '3', passes: 'unlimited', … }`. */
  readonly rules: Readonly<Record<string, string>>;
  /** The deal's number or name, as `deal` takes it. A layout has none. */
  readonly number: string | undefined;
  /** The trip through the deck, from 1, in a game whose deck is turned over. */
  readonly pass: number | undefined;
  readonly isWon: boolean;
  /** Whether the cards that have been seen prove that no useful move is left. */
  isStuck(): boolean;
  /** Equal for positions that play alike, as far as the player knows them. It gives no hidden card away. */
  key(): string;
  /** The moves from the start to here, without any that were taken back. */
  history(): Move[];
  /** The discard, top last, and the deck, top first, with `null` for a card that has not been seen. */
  deck(): { drawn: Array<Card | null>; toCome: Array<Card | null> };
  readonly score: number;
  /** "Which card …?", while an unknown card waits for `play('is 7h')`. */
  readonly question: string | undefined;
  /** What a player sees: the face-up cards that show, bottom to top, and only the number of the others. */
  piles(): Array<{ name: string; faceDown: number; cards: string[] }>;
  /** The same, typed. */
  table(): Pile[];
  /** As commands that `play` accepts. */
  legalMoves(): string[];
  /** The same, typed. */
  moves(): Move[];
  /** What the last move did. */
  events(): GameEvent[];
  /** Takes a typed move, a move in any spelling, `newcard`, `is CARD`, `undo`, `redo` or `restart`. */
  play(command: string | Move): Attempt<Solitaire>;
  /** The coach sees only what the player has seen. */
  coach(): Advice;
  /** Grades a move without playing it. Throws an `Error` with the reason if it is not legal. */
  why(move: string | Move): GradedMove;
  /** Grades the game so far, as `solitaire review --json` does. It blocks for a second or so. */
  review(): Review;
  /** Blocks for up to `seconds`, 10 by default. The solver sees the face-down cards. */
  solve(options?: { readonly seconds?: number }): {
    verdict: 'winnable' | 'unwinnable' | 'unknown';
    moves: string[];
  };
  /** The position as `export` writes it, face-down cards included. */
  write(format?: 'layout' | 'digits' | 'json' | 'fc-solve'): Attempt<string>;
  /** The game with its history, as the `save` command writes it. */
  save(): string;
  /** The board as line mode prints it. */
  toString(): string;
}
