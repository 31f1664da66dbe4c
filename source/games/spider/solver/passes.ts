import type { Budget } from '../../../search/budget.js';
import { ABSENT } from '../../../search/seen-table.js';
import { type Boards, IN_DECK } from './board.js';
import type { Manner, Search } from './search.js';
import type { Step } from './table.js';

export type Pass = {
  readonly win?: Step[];
  /** Whether it stopped anywhere with positions still waiting. */
  readonly wasCutShort: boolean;
};

export const QUICK: Manner = { isThorough: false, seesDeck: true, mostAlike: 2 };
/** It passes nothing over, so if it is not cut short, it is a proof. */
export const THOROUGH: Manner = { isThorough: true, seesDeck: true, mostAlike: Infinity };

/** Searches up to `width` positions before each deal, and after the last. Each stretch starts from the deals of the one before. */
export function runPass(search: Search, boards: Boards, manner: Manner, width: number, budget: Budget): Pass {
  let wasCutShort = false;
  let node = search.begin(boards, manner);
  while (node !== ABSENT) {
    for (let left = width; node !== ABSENT && left > 0; left--, node = search.next()) {
      if (boards.isWon(search.board)) return { win: search.lineTo(node), wasCutShort };
      if (!budget.spend() || search.isFull) return { wasCutShort: true };
      if (search.board[IN_DECK]! > 0) search.putDealBy(node);
      search.expand(node);
    }
    wasCutShort ||= node !== ABSENT;
    search.goOnToDeals();
    node = search.next();
  }
  return { wasCutShort };
}
