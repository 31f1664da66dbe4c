/** A card as a number: its suit, from 0 to 3, times SUIT_STEP, plus its rank. So a run counts down by one. */
export type Code = number;
export const SUIT_STEP = 16;
/** It cannot move, and nothing goes on it. */
export const UNSEEN: Code = 0;

export const rankOf = (card: Code): number => card & (SUIT_STEP - 1);
export const suitOf = (card: Code): number => card >> 4;

export const COLUMNS = 10;

/** A position as plain numbers. */
export type Table = {
  readonly piles: ReadonlyArray<{ readonly cards: readonly Code[]; readonly faceDown: number }>;
  /** In the order of dealing. */
  readonly deck: readonly Code[];
  /** Whether a row may be dealt onto empty piles. */
  readonly isRelaxed: boolean;
};

/** A move as a number: so many cards from one column to another, or DEAL. */
export type Step = number;
export const DEAL: Step = 0;
export const STEPS = 2 ** 12;

export const stepOf = (from: number, to: number, count: number): Step => (count << 8) | (from << 4) | to;
export const countOf = (step: Step): number => step >> 8;
export const sourceOf = (step: Step): number => (step >> 4) & 15;
export const targetOf = (step: Step): number => step & 15;
