import { entryOf } from '../basics/memo.js';
import type { Position } from '../engine/position.js';
import { atMostPositions } from '../engine/solution.js';
import type { Match } from './match.js';

const POSITIONS_FOR_PAR = 200_000;

const pars = new WeakMap<Position, number | undefined>();

/** The length of the solver's win from the deal; nothing if it finds none soon. */
export const parOf = ({ game, start }: Match): number | undefined =>
  entryOf(pars, start, () => {
    const { verdict, moves } = game.solve(start, { ...atMostPositions(POSITIONS_FOR_PAR), shorten: true });
    return verdict === 'winnable' ? moves.length : undefined;
  });

/** "7 over par", for a game that is won. */
export function againstPar(match: Match, par: number): string {
  const over = match.history.line.size - par;
  return over === 0 ? 'level with par' : `${Math.abs(over)} ${over > 0 ? 'over' : 'under'} par`;
}
