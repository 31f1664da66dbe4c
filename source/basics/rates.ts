import { clamp } from './lists.js';

const Z_95 = 1.959964;

/** Wilson's score interval, which stays sensible near 0% and 100%. */
function wilsonBound(successes: number, total: number, side: 1 | -1): number {
  const spread = Z_95 * Math.sqrt((successes * (total - successes)) / total + Z_95 ** 2 / 4);
  return Math.max(0, (successes + Z_95 ** 2 / 2 + side * spread) / (total + Z_95 ** 2));
}

/** "66.7% (95% interval 20.8% to 93.9%)". Undecided cases could go either way, so they widen the interval. */
export function rateWithInterval(successes: number, total: number, undecided = 0): string {
  const text = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const [low, high] = [wilsonBound(successes, total, -1), wilsonBound(successes + undecided, total, 1)];
  return `${text(successes / total)} (95% interval ${text(low)} to ${text(high)})`;
}

/** Never 0% or 100% unless it is certain. */
export const percent = (chance: number): string =>
  `${chance === 0 || chance === 1 ? chance * 100 : clamp(Math.round(chance * 100), 1, 99)}%`;
