import { cheapest } from '../../../basics/lists.js';
import type { Game } from '../../../engine/game.js';
import { hasUnknownCards } from '../../../engine/knowledge.js';
import type { Solution, SolveRequest } from '../../../engine/solution.js';
import { Budget } from '../../../search/budget.js';
import { provenWin, UNSEARCHED, withoutWin } from '../../../search/outcome.js';
import type { SpiderRules } from '../rules/options.js';
import type { SpiderPosition } from '../rules/position.js';
import { Boards } from './board.js';
import { tableOf, writeOut } from './pack.js';
import { QUICK, runPass, THOROUGH } from './passes.js';
import { Piles } from './piles.js';
import { Search } from './search.js';
import { withoutDetours } from './shorten.js';
import type { Step, Table } from './table.js';
import { SOLVER_WEIGHTS } from './weights.js';

/** A pass that has gone astray is cheaper to repeat wider than to mend. */
const WIDTHS = [200, 600, 1500, 3000, 6000, 12_000, 25_000, 50_000, 100_000, 160_000];
/** What a move costs in each of the passes that look for a shorter win. */
const COSTLY_MOVES = [-120, -200];
const WIDTH_FOR_SHORTENING = 2000;

export function solveSpider(
  game: Game<SpiderPosition>,
  rules: SpiderRules,
  position: SpiderPosition,
  request: SolveRequest,
): Solution {
  if (hasUnknownCards(position)) return UNSEARCHED;
  const budget = new Budget(request);
  const solver = new Solver(tableOf(position, rules));
  const win = solver.findWin(budget);
  if (!win) return withoutWin(budget);
  const { work } = budget;
  // Shortening has a budget of its own, so that a win is as short at the end of the time as at the start.
  const steps = request.shorten
    ? solver.shorten(win, new Budget({ ...request, ms: Infinity, positions: Infinity }))
    : win;
  return provenWin(game, position, { ...work, shortest: false, moves: writeOut(game, position, steps) });
}

class Solver {
  private readonly search = new Search();
  private readonly piles = new Piles();

  constructor(private readonly table: Table) {}

  /** Without a win, the budget is spent unless there is none. */
  findWin(budget: Budget): Step[] | undefined {
    for (const width of WIDTHS) {
      const { win, wasCutShort } = runPass(this.search, this.boards(), QUICK, width, budget);
      if (win || budget.isSpent) return win;
      if (!wasCutShort) break;
    }
    const { win, wasCutShort } = runPass(this.search, this.boards(), THOROUGH, Infinity, budget);
    if (!win && wasCutShort) budget.giveUp();
    return win;
  }

  shorten(win: Step[], budget: Budget): Step[] {
    const others = COSTLY_MOVES.map(
      (move) => runPass(this.search, this.boards(move), QUICK, WIDTH_FOR_SHORTENING, budget).win,
    );
    const boards = this.boards();
    const wins = [win, ...others].flatMap((each) => (each ? [withoutDetours(boards, each)] : []));
    return cheapest(wins, ({ length }) => length) ?? win;
  }

  /** Any earlier ones are spoilt. */
  private boards(move = SOLVER_WEIGHTS.move): Boards {
    return new Boards(this.piles, this.table, { ...SOLVER_WEIGHTS, move });
  }
}
