import { cheapest, groupedBy, mean } from '../../basics/lists.js';
import { positionKey } from '../../match/position-key.js';
import { BLUNDER_DROP, lostAt, type Review } from './review.js';
import { isNoteworthy, lineOf, mistakesOf, type ReviewedMove, reviewedMoves } from './reviewed-moves.js';

export const dropAt = ({ judgement }: ReviewedMove): number =>
  judgement?.mark ? judgement.chance - judgement.after : 0;

/**
 * From 0, for a blunder at every decision, to 100, for no mark. It is a root mean square, since one blunder does more
 * harm than five inaccuracies. A position that is met again counts once, so that going in circles earns nothing.
 */
export function accuracyOf(review: Review): number {
  const { game, history } = review.match;
  const ownMoves = [...history.line].filter(({ owesToSolver }) => !owesToSolver).length;
  const decisions = reviewedMoves(review).filter(
    ({ judgement, index, isTakenBack }) => judgement?.isDecision && (isTakenBack || index < ownMoves),
  );
  const harms = [...groupedBy(decisions, ({ before }) => positionKey(game, before)).values()].map((tries) =>
    Math.min(1, Math.max(...tries.map(dropAt)) / BLUNDER_DROP),
  );
  return harms.length === 0 ? 100 : Math.floor(100 * (1 - Math.sqrt(mean(harms.map((harm) => harm * harm)))));
}

/** The move that lost the game; or else the worst, or the one that saved it. */
export function turningMove(review: Review): ReviewedMove | undefined {
  const line = lineOf(review);
  const losing = line[(lostAt(review) ?? 0) - 1];
  return (
    (losing?.judgement?.mark ? losing : undefined) ??
    cheapest(mistakesOf(review), (move) => -dropAt(move)) ??
    losing ??
    line.find(isNoteworthy)
  );
}
