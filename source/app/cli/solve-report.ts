import { counted } from '../../basics/text.js';
import type { Solution, Verdict } from '../../engine/solution.js';
import { lineText } from '../../session/language/move-text.js';
import type { Setup } from '../../session/match.js';
import type { SolvePlan } from './solve-plan.js';

export type Counts = Record<Verdict, number>;

const Z_95 = 1.959964;
const BAR_WIDTH = 30;

export function reportDeal({ game, deal, start }: Setup, solution: Solution, plan: SolvePlan): string {
  const { verdict, positions } = solution;
  const ms = Number(solution.ms.toFixed(2));
  const moves =
    verdict === 'winnable' && plan.limits.shorten ? lineText(game, start, solution.moves) : undefined;
  const shortest = solution.shortest || undefined;
  if (plan.isJson) {
    return JSON.stringify({ deal: deal?.toString() ?? null, verdict, moves, shortest, positions, ms });
  }
  const length = moves
    ? ` in ${counted(moves.length, 'move')}${shortest ? ', the fewest possible' : ''}`
    : '';
  const line = `${deal === undefined ? 'Layout' : `Deal ${deal}`}: ${verdict}${length} (${counted(positions, 'position')}, ${ms} ms)`;
  return [line, ...(plan.count === 1n ? (moves ?? []) : [])].join('\n');
}

/** Undecided deals could go either way, so they widen the interval at both ends. */
export function reportSummary({ winnable, unwinnable, unknown }: Counts): string {
  const total = winnable + unwinnable + unknown;
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const interval = `${percent(wilsonBound(winnable, total, -1))} to ${percent(wilsonBound(winnable + unknown, total, 1))}`;
  return [
    `${counted(total, 'deal')}: ${winnable} winnable, ${unwinnable} unwinnable, ${unknown} unknown.`,
    `Winnable: ${percent(winnable / total)} (95% interval ${interval}).`,
  ].join('\n');
}

/** Wilson's score interval, which stays sensible near 0% and 100%. */
function wilsonBound(successes: number, total: number, side: 1 | -1): number {
  const spread = Z_95 * Math.sqrt((successes * (total - successes)) / total + Z_95 ** 2 / 4);
  return Math.max(0, (successes + Z_95 ** 2 / 2 + side * spread) / (total + Z_95 ** 2));
}

export function progressBar(done: number, count: bigint): string {
  const filled = Math.floor((BAR_WIDTH * done) / Number(count));
  return `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${done} of ${count}`;
}
