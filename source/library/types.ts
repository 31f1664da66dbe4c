/* The library's whole promise. It imports nothing, so that no inner type becomes part of it. */

export type DealOptions = {
  /** `klondike`, the default, or `fifteen`. */
  readonly game?: string;
  /** From 1 to 10^20 − 1. */
  readonly number: number | bigint | string;
  /** Named as the flags are: `{ draw: 3, passes: 'unlimited' }`, `{ piles: 'queue', relaxed: true }`. */
  readonly rules?: Readonly<Record<string, string | number | boolean>>;
};

/** A game at one moment. It never changes: `play` gives the next one. */
export interface Solitaire {
  readonly isWon: boolean;
  readonly score: number;
  /** What a player sees: the face-up cards that show, bottom to top, and only the number of the others. */
  piles(): Array<{ name: string; faceDown: number; cards: string[] }>;
  /** As commands that `play` accepts. */
  legalMoves(): string[];
  /** Takes a move in any spelling, `newcard`, `undo`, `redo` or `restart`. */
  play(
    command: string,
  ): { readonly ok: true; readonly value: Solitaire } | { readonly ok: false; readonly reason: string };
  /** Blocks for up to `seconds`, 10 by default. The solver sees the face-down cards. */
  solve(options?: { readonly seconds?: number }): {
    verdict: 'winnable' | 'unwinnable' | 'unknown';
    moves: string[];
  };
  /** The board as line mode prints it. */
  toString(): string;
}
