import { upTo } from '../../../basics/lists.js';
import { Card } from '../../../cards/card.js';
import type { Game } from '../../../engine/game.js';
import { type Transfer, transfer } from '../../../engine/move.js';
import { SUIT_PILES } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import type { Solution, SolveRequest } from '../../../engine/solution.js';
import { Budget } from '../../../search/budget.js';
import { checkedWin, provenWin, withoutWin } from '../../../search/outcome.js';
import { withoutAutoplayed } from '../../shared/autoplay.js';
import type { FreeCellRules } from '../rules/options.js';
import { CELLS } from '../rules/piles.js';
import { COLUMN_COUNT } from '../rules/position.js';
import { isWinningLine } from '../rules/winning-line.js';
import { cardOfStep, goalOfStep, Packed, type Step } from './packed.js';
import { type Attempt, Search } from './search.js';
import { QUICK, SECOND, SHORT } from './weights.js';

/** A search that has gone astray is seldom worth going on with: one with other weights is likely to win sooner. */
const ATTEMPTS: readonly Attempt[] = [
  { weights: QUICK, mostPositions: 400 },
  { weights: SECOND, mostPositions: 1000 },
  { weights: SHORT, mostPositions: 3000 },
  { weights: QUICK, avoidsCrowds: true },
];
const SHORTENING: Attempt = { weights: SHORT, mostPositions: 10_000 };

let spare: Search | undefined;

export function solve(game: Game, rules: FreeCellRules, position: Position, request: SolveRequest): Solution {
  const budget = new Budget(request);
  const search = spare ?? new Search();
  spare = undefined;
  let steps: Step[] | undefined;
  for (const attempt of ATTEMPTS) {
    steps = search.run(position, attempt, budget);
    if (!search.wasCutShort) break;
  }
  const { work } = budget;
  // Shortening has a budget of its own, so that a win is as short at the end of the time as at the start.
  const shorter =
    steps && request.shorten
      ? search.run(position, SHORTENING, new Budget({ ...request, ms: Infinity, positions: Infinity }))
      : undefined;
  if (search.isWorthKeeping) spare = search;
  if (!steps) return withoutWin(budget);
  const moves = writeOut(position, shorter && shorter.length < steps.length ? shorter : steps);
  const claim = { ...work, shortest: false, moves };
  if (rules.autoplay) {
    return provenWin(game, position, { ...claim, moves: withoutAutoplayed(game, position, moves) });
  }
  return request.shorten
    ? provenWin(game, position, claim)
    : checkedWin(isWinningLine(position, moves), claim);
}

const ADDRESSES = [...upTo(COLUMN_COUNT).map((column) => String(column + 1)), CELLS, SUIT_PILES];
const scratch = new Packed();

function writeOut(start: Position, steps: readonly Step[]): Transfer[] {
  const all: Step[] = [];
  scratch.load(start).raiseSafeCards(all);
  for (const step of steps) {
    all.push(step);
    scratch.play(step, all);
  }
  return all.map((step) => transfer(Card.all[cardOfStep(step)]!, ADDRESSES[goalOfStep(step)]!));
}
