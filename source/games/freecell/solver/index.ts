import { itemAt, upTo } from '../../../basics/lists.js';
import { Card } from '../../../cards/card.js';
import type { Game } from '../../../engine/game.js';
import { type Move, transfer } from '../../../engine/move.js';
import { SUIT_PILES } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import type { Solution, SolveRequest } from '../../../engine/solution.js';
import { Budget } from '../../../search/budget.js';
import { provenWin, withoutWin } from '../../../search/outcome.js';
import { withoutAutoplayed } from '../../shared/autoplay.js';
import type { FreeCellRules } from '../rules/options.js';
import { CELLS } from '../rules/piles.js';
import { COLUMN_COUNT } from '../rules/position.js';
import { cardOfStep, goalOfStep, Packed, type Step } from './packed.js';
import { Search } from './search.js';
import { QUICK, SECOND, SHORT, type Weights } from './weights.js';

/** A search that has gone astray is seldom worth going on with: one with other weights is likely to win sooner. */
const TRIES: ReadonlyArray<readonly [Weights, positions: number]> = [
  [QUICK, 400],
  [SECOND, 1000],
  [SHORT, 3000],
  [QUICK, Infinity],
];
const POSITIONS_FOR_SHORTENING = 10_000;

let spare: Search | undefined;

export function solve(game: Game, rules: FreeCellRules, position: Position, request: SolveRequest): Solution {
  const budget = new Budget(request);
  const search = spare ?? new Search();
  spare = undefined;
  let steps: Step[] | undefined;
  for (const [weights, most] of TRIES) {
    steps = search.run(position, weights, budget, most);
    if (!search.wasCutShort) break;
  }
  const { work } = budget;
  // Shortening has a budget of its own, so that a win is as short at the end of the time as at the start.
  const shorter =
    steps && request.shorten
      ? search.run(
          position,
          SHORT,
          new Budget({ ...request, ms: Infinity, positions: Infinity }),
          POSITIONS_FOR_SHORTENING,
        )
      : undefined;
  if (search.isWorthKeeping) spare = search;
  if (!steps) return withoutWin(budget);
  const moves = writeOut(position, shorter && shorter.length < steps.length ? shorter : steps);
  return provenWin(game, position, {
    ...work,
    shortest: false,
    moves: rules.autoplay ? withoutAutoplayed(game, position, moves) : moves,
  });
}

const ADDRESSES = [...upTo(COLUMN_COUNT).map((column) => String(column + 1)), CELLS, SUIT_PILES];
const scratch = new Packed();

function writeOut(start: Position, steps: readonly Step[]): Move[] {
  const all: Step[] = [];
  scratch.load(start).raiseSafeCards(all);
  for (const step of steps) {
    all.push(step);
    scratch.take(step);
    scratch.raiseSafeCards(all);
  }
  return all.map((step) => transfer(itemAt(Card.all, cardOfStep(step)), itemAt(ADDRESSES, goalOfStep(step))));
}
