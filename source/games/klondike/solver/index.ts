import type { Game } from '../../../engine/game.js';
import type { Move } from '../../../engine/move.js';
import type { Solution, SolveRequest } from '../../../engine/solution.js';
import { Budget } from '../../../search/budget.js';
import { provenWin, withoutWin } from '../../../search/outcome.js';
import type { KlondikePosition } from '../position.js';
import type { KlondikeRules } from '../rules.js';
import { EasierGame } from './easier-game.js';
import { pack } from './pack.js';
import type { Step } from './packed.js';
import { safeForAutoplay, surelySafe } from './safe-cards.js';
import { Search } from './search.js';
import { shorten, withoutDetours } from './shorten.js';
import { writeOut } from './write-out.js';

export function solve(
  game: Game<KlondikePosition>,
  rules: KlondikeRules,
  position: KlondikePosition,
  request: SolveRequest,
): Solution {
  const budget = new Budget(request);
  const problem = pack(position, rules);
  const context = { safe: surelySafe, easier: new EasierGame(problem.deal, problem.start), budget };
  const steps = new Search(problem, context).run();
  if (!steps) return withoutWin(budget);
  const work = { positions: budget.positions, ms: budget.elapsedMs };

  const written = (win: readonly Step[]): Move[] | undefined => writeOut(game, position, problem, win);
  let moves = request.shorten ? written(shorten(problem, steps, context)) : undefined;
  moves ??= written(withoutDetours(problem, steps));
  if (!moves && rules.autoplay) {
    // Autoplay took a card that the win needed. A search that goes along with it can still find a win,
    // but it is not exact, so its failure proves nothing.
    const other = new Search(problem, { ...context, safe: safeForAutoplay }).run();
    moves = other && written(withoutDetours(problem, other));
    if (!moves) return { ...withoutWin(budget), verdict: 'unknown' };
  }
  return provenWin(game, position, { ...work, shortest: false, moves: moves ?? [] });
}
