import { cheapest, itemAt, upTo } from '../../../basics/lists.js';
import { unwrap } from '../../../basics/result.js';
import { type Card, KING } from '../../../cards/card.js';
import type { Game } from '../../../engine/game.js';
import { hasUnknownCards } from '../../../engine/knowledge.js';
import { DRAW, type Move, pair, transfer } from '../../../engine/move.js';
import type { Position } from '../../../engine/position.js';
import type { Solution, SolveRequest } from '../../../engine/solution.js';
import { Budget } from '../../../search/budget.js';
import { provenWin, UNSEARCHED, withoutWin } from '../../../search/outcome.js';
import { placesOf } from '../../shared/tiers.js';
import type { PyramidRules } from '../rules/options.js';
import { OUT } from '../rules/piles.js';
import { deckOf, discardOf, freeCards, type PyramidPosition } from '../rules/position.js';
import { Pyramid, SHAPES } from './pyramid.js';
import { type Problem, Search, type Step } from './search.js';

/** What is learnt of one pyramid serves every position of its deal, and every order of its deck. */
export class Pyramids {
  private latest: Pyramid | undefined;

  constructor(private readonly rules: PyramidRules) {}

  /** The cards of the deck must all be known. */
  problemOf(position: PyramidPosition): Problem {
    const places = placesOf(position);
    const ranks = places.map(({ top }) => top?.rank ?? 0);
    const known = this.latest?.ranks;
    if (!this.latest || ranks.some((rank, place) => rank > 0 && rank !== known?.[place])) {
      this.latest = new Pyramid(ranks, this.rules.overlap);
    }
    return {
      pyramid: this.latest,
      shape: SHAPES.holding((place) => ranks[place] !== 0),
      row: withoutKings(rowOfCards(position)).map(({ rank }) => rank),
      cursor: withoutKings(discardOf(position).cards).length,
      recycles: this.rules.passes - position.pass,
      clearsAll: this.rules.clearsAll,
    };
  }
}

export const rowOfCards = (position: Position): Card[] => [
  ...discardOf(position).cards,
  ...deckOf(position).cards.toReversed(),
];
const withoutKings = (cards: readonly Card[]): Card[] => cards.filter(({ rank }) => rank !== KING);

const POSITIONS_FOR_FEWER_PASSES = 20_000;

export function solve(
  game: Game<PyramidPosition>,
  rules: PyramidRules,
  position: PyramidPosition,
  request: SolveRequest,
): Solution {
  if (hasUnknownCards(position)) return UNSEARCHED;
  const budget = new Budget(request);
  const problem = new Pyramids(rules).problemOf(position);
  const steps = new Search(problem, budget).run();
  if (!steps) return withoutWin(budget);
  const { work } = budget;
  const wins = [steps, ...(request.shorten ? winInFewerPasses(problem, request) : [])].map((win) =>
    writeOut(game, position, win),
  );
  return provenWin(game, position, {
    ...work,
    shortest: false,
    moves: cheapest(wins, ({ length }) => length) ?? [],
  });
}

/** Most of a win is draws. */
function winInFewerPasses(problem: Problem, request: SolveRequest): Step[][] {
  for (const recycles of upTo(Math.min(problem.recycles, 3))) {
    const budget = new Budget({ ...request, ms: Infinity, positions: POSITIONS_FOR_FEWER_PASSES });
    const steps = new Search({ ...problem, recycles }, budget).run();
    if (steps) return [steps];
  }
  return [];
}

/** Each king goes as soon as it is free, and each pair as soon as drawing brings it up. */
export function writeOut(
  game: Game<PyramidPosition>,
  start: PyramidPosition,
  steps: readonly Step[],
): Move[] {
  const cards = [...placesOf(start).map(({ top }) => top), ...withoutKings(rowOfCards(start))];
  const pairs = steps.map(([one, other]) => pair(itemAt(cards, one)!, itemAt(cards, other)!)).reverse();
  const moves: Move[] = [];
  for (let position = start; !game.isWon(position);) {
    const king = freeCards(position).find(({ rank }) => rank === KING);
    const wanted = king ? transfer(king, OUT) : pairs.at(-1);
    const move = wanted && game.play(position, wanted).ok ? wanted : DRAW;
    if (move === pairs.at(-1)) pairs.pop();
    moves.push(move);
    ({ position } = unwrap(game.play(position, move)));
  }
  return moves;
}
