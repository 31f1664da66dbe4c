import { unwrap } from '../../../basics/result.js';
import { legalTransfers } from '../../../engine/legal-moves.js';
import { isDeadEnd } from '../../../search/dead-end.js';
import { makeMove } from './moves.js';
import type { SpiderRules } from './options.js';
import { deckOf, faceDownOnTable, finishedSuits, type SpiderPosition, tablePilesOf } from './position.js';

const MOST_REARRANGEMENTS = 200;

/**
 * Stuck means that no rearranging of face-up cards turns a card over or finishes a run. While a row is left it can
 * always be dealt, since ten cards can be spread over the ten piles one at a time.
 */
export function isStuck(start: SpiderPosition, rules: SpiderRules): boolean {
  if (!deckOf(start).isEmpty || tablePilesOf(start).some(({ top }) => top?.isKnown === false)) return false;
  return isDeadEnd(start, {
    next: (position) =>
      legalTransfers(position).map((move) => unwrap(makeMove(position, move, rules)).position),
    key: (position) =>
      tablePilesOf(position)
        .map((pile) => `${pile.faceDown}:${pile.faceUp.join('')}`)
        .sort()
        .join(),
    isProgress: (position) =>
      faceDownOnTable(position) < faceDownOnTable(start) ||
      finishedSuits(position).length > finishedSuits(start).length,
    limit: MOST_REARRANGEMENTS,
  });
}
