import type { Position } from '../engine/position.js';
import { atMostPositions } from '../engine/solution.js';
import type { Match } from './match.js';

const POSITIONS_FOR_PAR = 200_000;

const pars = new WeakMap<Position, number | undefined>();

/** The length of the solver's win from the deal; nothing if it finds none soon. */
export function parOf({ game, start }: Match): number | undefined {
  if (!pars.has(start)) {
    const { verdict, moves } = game.solve(start, { ...atMostPositions(POSITIONS_FOR_PAR), shorten: true });
    pars.set(start, verdict === 'winnable' ? moves.length : undefined);
  }
  return pars.get(start);
}

/** "7 over par", for a game that is won. */
export function againstPar(match: Match, par: number): string {
  const over = match.history.line.size - par;
  return over === 0 ? 'level with par' : `${Math.abs(over)} ${over > 0 ? 'over' : 'under'} par`;
}
