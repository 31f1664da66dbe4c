import type { Game } from '../engine/game.js';
import { replay } from '../engine/legal-moves.js';
import type { Position } from '../engine/position.js';
import type { Solution } from '../engine/solution.js';
import type { Budget } from './budget.js';

/** For a position with unknown cards, since a search must see them all. */
export const UNSEARCHED: Solution = { verdict: 'unknown', moves: [], shortest: false, positions: 0, ms: 0 };

/** For a search that has ended without a win: only one that ran to its end proves a loss. */
export function withoutWin(budget: Budget): Solution {
  const verdict = budget.isSpent ? 'unknown' : 'unwinnable';
  return { verdict, moves: [], shortest: false, ...budget.work };
}

/** The engine itself must play the moves to a win. */
export function provenWin<P extends Position>(
  game: Game<P>,
  start: P,
  claim: Omit<Solution, 'verdict'>,
): Solution {
  const positions = replay(game, start, claim.moves);
  return checkedWin(positions.ok && game.isWon(positions.value.at(-1) ?? start), claim);
}

/** The one way to call a position winnable. Whether the moves win must be told by code that shares nothing with the search. */
export function checkedWin(wins: boolean, claim: Omit<Solution, 'verdict'>): Solution {
  if (!wins) throw new Error('The solver found a win that the rules refuse');
  return { verdict: 'winnable', ...claim };
}
