import { itemAt, sum } from '../basics/lists.js';

/* The logistic curve and its inverse, without `Math.exp` and `Math.log`, whose last digit may differ between machines. */

const MOST_LOGIT = 9;
const SQUARINGS = 8;

export function squash(logit: number): number {
  let power = 1 + Math.min(Math.abs(logit), MOST_LOGIT) / (1 << SQUARINGS);
  for (let count = 0; count < SQUARINGS; count++) power *= power;
  return (logit < 0 ? 1 : power) / (1 + power);
}

/** Keeps the logits of 0 and 1 finite. */
const SLACK = 0.005;

export function logitOf(share: number): number {
  let root = (share + SLACK) / (1 + SLACK - share);
  for (let count = 0; count < SQUARINGS; count++) root = Math.sqrt(root);
  return (root - 1) * (1 << SQUARINGS);
}

/** A logistic fit has a weight for each of the signs that a chance is read from. */
export const chanceFrom = (signs: readonly number[], fit: readonly number[]): number =>
  squash(sum(signs.map((sign, index) => sign * itemAt(fit, index))));

/** A rough chance, with its logit shifted by the fit's first weight and scaled by its second. */
export const corrected = (chance: number, fit: readonly number[]): number =>
  chanceFrom([1, logitOf(chance)], fit);
