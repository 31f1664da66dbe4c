import { unwrap } from '../../../basics/result.js';
import type { Card } from '../../../cards/card.js';
import { legalTransfers } from '../../../engine/legal-moves.js';
import { DRAW } from '../../../engine/move.js';
import { isDeadEnd } from '../../../search/dead-end.js';
import { makeMove } from './moves.js';
import {
  cardsOnSuitPiles,
  discardOf,
  faceDownOnTable,
  type KlondikePosition,
  suitPilesOf,
  tablePilesOf,
} from './position.js';
import type { KlondikeRules } from './options.js';

const MOST_REARRANGEMENTS = 64;

/**
 * Stuck means that no rearranging of face-up cards lets the player turn a card over, play one from the
 * deck, or get further on the suit piles. An unseen card of the deck could be anything.
 */
export function isStuck(start: KlondikePosition, rules: KlondikeRules): boolean {
  const offered = cardsOfferedByDeck(start, rules);
  if (offered.some((card) => !card.isKnown)) return false;
  const takesDeckCard = (position: KlondikePosition): boolean =>
    [...suitPilesOf(position), ...tablePilesOf(position)].some((pile) =>
      offered.some((card) => pile.mayLand(card, 1, position).ok),
    );
  return isDeadEnd(start, {
    next: (position) =>
      legalTransfers(position).map((move) => unwrap(makeMove(position, move, rules)).position),
    key: (position) =>
      tablePilesOf(position)
        .map((pile) => `${pile.faceDown}${pile.faceUp.join('')}`)
        .sort()
        .join(),
    isProgress: (position) =>
      faceDownOnTable(position) < faceDownOnTable(start) ||
      cardsOnSuitPiles(position) > cardsOnSuitPiles(start) ||
      takesDeckCard(position),
    limit: MOST_REARRANGEMENTS,
  });
}

/** The cards that drawing alone can bring to the top of the discard. A second whole pass adds none. */
export function cardsOfferedByDeck(start: KlondikePosition, rules: KlondikeRules): Card[] {
  const cards = new Set<Card>();
  let position = start;
  while (position.pass < start.pass + 2) {
    const { top } = discardOf(position);
    if (top) cards.add(top);
    const next = makeMove(position, DRAW, rules);
    if (!next.ok) break;
    position = next.value.position;
  }
  return [...cards];
}
