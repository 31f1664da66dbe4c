import { clamp, itemAt, mean, sum } from '../../../basics/lists.js';
import { faceDownOnTable } from '../rules/position.js';
import type { Outcomes } from './samples.js';
import { Situation } from './situation.js';

const logit = (share: number): number => Math.log((share + 0.01) / (1.01 - share));

/** What the chance of winning is worked out from. Searches that take moves back win more often than a player. */
export function signsOf({ position, start, isDeckSeen }: Situation, { wins, worths }: Outcomes): number[] {
  const hidden = faceDownOnTable(position) / 21;
  const [won, worth] = [logit(mean(wins)), logit(clamp(mean(worths), 0, 1))];
  return [1, won, worth, hidden, hidden * won, Number(!isDeckSeen), 1 / (start.recycles + 1)];
}

/** A logistic fit. */
export function chanceOf(signs: readonly number[], calibration: readonly number[]): number {
  return 1 / (1 + Math.exp(-sum(signs.map((sign, index) => sign * itemAt(calibration, index)))));
}

const LOW_CHANCE = 0.2;

/** With passes to spare, the fit is too gloomy at its low end, where the quick searches give up too soon. */
export const lessGloomy = (chance: number): number => Math.max(chance, (chance + LOW_CHANCE) / 2);
