import { itemAt } from '../../../basics/lists.js';
import { unwrap } from '../../../basics/result.js';
import type { Game } from '../../../engine/game.js';
import { movableCards } from '../../../engine/legal-moves.js';
import { type Move, transfer } from '../../../engine/move.js';
import type { Position } from '../../../engine/position.js';
import type { Solution, SolveRequest } from '../../../engine/solution.js';
import { Budget } from '../../../search/budget.js';
import { provenWin, withoutWin } from '../../../search/outcome.js';
import type { FifteenRules } from '../rules/options.js';
import { packPile } from './packed.js';
import { type Manner, type PackedMove, Search } from './search.js';

/** For a verdict alone, and for the relaxed game, which is too wide for a proof of the shortest win. */
const HASTY: Manner = { haste: 3, isSharp: false };
const SHARP: Manner = { haste: 1, isSharp: true };
/** Its effort tells how hard a deal is: like a player, it tries what only looks good. */
export const PLAIN: Manner = { haste: 1, isSharp: false };

/** `exact` is for a shortest win. */
export function solve(
  game: Game,
  rules: FifteenRules,
  position: Position,
  request: SolveRequest,
  exact = SHARP,
): Solution {
  const budget = new Budget(request);
  const shortest = request.shorten && !rules.relaxed;
  const win = new Search(rules, shortest ? exact : HASTY, budget).run(position.piles.map(packPile));
  if (!win) return withoutWin(budget);
  return provenWin(game, position, { ...budget.work, shortest, moves: unpack(game, position, win) });
}

function unpack(game: Game, start: Position, win: readonly PackedMove[]): Move[] {
  let position = start;
  return win.map(({ from, to }) => {
    const [source] = position.piles.filter((pile) => packPile(pile) === from);
    const target = position.piles.find((pile) => pile !== source && packPile(pile) === to);
    if (!source || !target) throw new Error('The solver moved between piles that do not exist');
    const move = transfer(itemAt(movableCards(source, position), 0), target.address);
    position = unwrap(game.play(position, move)).position;
    return move;
  });
}
