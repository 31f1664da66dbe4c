import type { Result } from '../basics/result.js';
import type { Move } from './move.js';
import type { Position } from './position.js';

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
