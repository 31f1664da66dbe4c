import type { Move } from './move.js';
import type { Position } from './position.js';

/** A kind of mistake that strong players have a name for. */
export type Fault = {
  /** One short word, which is stored and given in JSON. */
  readonly name: string;
  readonly title: string;
  /** How to stop making it, in a line. */
  readonly advice: string;
};

/** A move beside a better line. The position names only the cards that the player has seen. */
export type Contrast<P extends Position = Position> = {
  readonly start: P;
  readonly move: Move;
  readonly better: readonly Move[];
};

/** `because` says what the move costs, in cards. */
export type Diagnosis = { readonly fault: Fault; readonly because: string };
