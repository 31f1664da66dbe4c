import { itemAt } from '../../basics/lists.js';
import type { Coach } from '../../engine/coach.js';
import { atMostPositions } from '../../engine/solution.js';
import { knowledgeOf, type Match, movesOf } from '../../match/match.js';
import { findTurningPointAtOnce } from '../advice/turning-point.js';
import { HINDSIGHT } from './hindsight.js';
import { judge } from './judge-job.js';
import { blankReview, type Judgement, type Review } from './review.js';
import { lineOf, type ReviewedMove, reviewedMoves } from './reviewed-moves.js';

/* Reviewing for a caller that waits, and has no thread to spare. */

const judgementOf = ({ match, index, move }: ReviewedMove, coach: Coach): Judgement =>
  judge({ game: match.game, coach, knowledge: knowledgeOf(match, index), pause: () => undefined }, move);

/** Without the solver's hindsight. */
export function judgedAtOnce(match: Match, coach: Coach): Review {
  const blank = blankReview(match);
  return { ...blank, judgements: reviewedMoves(blank).map((move) => judgementOf(move, coach)) };
}

export function reviewAtOnce(match: Match, coach: Coach): Review {
  const request = { ...atMostPositions(HINDSIGHT.positions), shorten: false };
  const turning = findTurningPointAtOnce(match, (position) => match.game.solve(position, request).verdict);
  return { ...judgedAtOnce(match, coach), hindsight: { turning } };
}

/** The move after so many others of the line, judged by itself. */
export function moveAtOnce(match: Match, index: number, coach: Coach): ReviewedMove {
  const blank = {
    match,
    takenBack: [],
    judgements: movesOf(match).map((): Judgement | undefined => undefined),
  };
  const judgement = judgementOf(itemAt(lineOf(blank), index), coach);
  return itemAt(lineOf({ ...blank, judgements: blank.judgements.with(index, judgement) }), index);
}
