import { UNLIMITED_RECYCLES, type Problem } from '../pack.js';
import type { Step } from '../packed.js';
import type { Context } from '../search.js';
import { IN_THREES, ONE_AT_A_TIME } from './habits.js';
import { QuickSearch } from './quick-search.js';
import { MOST_PLACES } from './quick-steps.js';

/** Making one takes longer than a search does. */
let inOnes: QuickSearch | undefined;
let inThrees: QuickSearch | undefined;

/** With free recycles, sensible play wins most deals in less time than the exact search would take. */
export function winAtFirstTry(problem: Problem, { easier, budget }: Context): Step[] | undefined {
  const { deal, start, recycles } = problem;
  if (recycles !== UNLIMITED_RECYCLES || deal.deckOrder.length > MOST_PLACES) return undefined;
  const search =
    deal.draw === 1 ? (inOnes ??= new QuickSearch(ONE_AT_A_TIME)) : (inThrees ??= new QuickSearch(IN_THREES));
  const win = search.findWin(problem);
  // A plain loss costs no positions. To ask that first would slow the many deals that are won.
  if (!win && !easier.canWin(start)) return undefined;
  for (let count = 0; count < search.positions; count++) budget.spend();
  return budget.isSpent ? undefined : win;
}
