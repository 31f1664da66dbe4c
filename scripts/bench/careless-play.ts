import { itemAt } from '../../source/basics/lists.js';
import { microsoftDice } from '../../source/basics/random.js';
import { unwrap } from '../../source/basics/result.js';
import type { Coach } from '../../source/engine/coach.js';
import type { Game } from '../../source/engine/game.js';
import { legalMoves } from '../../source/engine/legal-moves.js';
import type { Move } from '../../source/engine/move.js';
import {
  isWon,
  knowledgeOf,
  type Match,
  newMatch,
  numberedDeal,
  perform,
  positionOf,
} from '../../source/match/match.js';

/** A game of the coach's, with a share of its moves made at random instead. */
export function carelessGame(
  game: Game,
  coach: Coach,
  deal: number,
  share: number,
  mostMoves: number,
): Match {
  const roll = microsoftDice(deal);
  let match = newMatch('', numberedDeal(game, BigInt(deal)));
  let plan: readonly Move[] = [];
  while (match.history.line.size < mostMoves && !isWon(match)) {
    const legal = legalMoves(game, positionOf(match));
    if (roll(100) < 100 * share && legal.length > 0) plan = [itemAt(legal, roll(legal.length))];
    else if (plan.length === 0) plan = coach.nextMoves(knowledgeOf(match));
    if (plan.length === 0) break;
    match = unwrap(perform(match, { name: 'move', moves: plan.slice(0, 1) }));
    plan = plan.slice(1);
  }
  return match;
}
