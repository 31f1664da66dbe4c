import { sum } from '../../../basics/lists.js';
import { mapResult, ok, refuse, type Result } from '../../../basics/result.js';
import type { Card } from '../../../cards/card.js';
import type { Played, Turned } from '../../../engine/events.js';
import { follow, type Move, route, type Route, transfer } from '../../../engine/move.js';
import { DISCARD } from '../../../engine/pile.js';
import { type Position, withPiles } from '../../../engine/position.js';
import { freeCardsOf, isFree, placesOf } from '../../shared/tiers.js';
import { deckOf, discardOf, type TriPeaksPosition } from './position.js';

/** In the order of clearing. */
export const POINTS_FOR_PEAKS = [500, 1000, 5000];

/** For the card that makes a streak so long. */
export const pointsForCard = (streak: number): number => 200 * streak - 100;

export function makeMove(position: TriPeaksPosition, move: Move): Result<Played<TriPeaksPosition>> {
  if (move.kind === 'transfer') {
    return mapResult(route(position, move), (agreed) => playCard(position, agreed));
  }
  const [from, to] = [deckOf(position), discardOf(position)];
  if (!from.top) return refuse('The deck is spent: there is only one pass.');
  return ok(follow({ ...position, streak: 0 }, { from, cards: [from.top], to }, 'drew'));
}

function playCard(start: TriPeaksPosition, agreed: Route): Played<TriPeaksPosition> {
  const { position, events } = follow(start, agreed);
  const turning = placesOf(position).filter((place) => place.faceDown > 0 && isFree(place, position));
  const turned = turning.flatMap((place) =>
    place.cards.map((card): Turned => ({ kind: 'turned', card, pile: position.piles.indexOf(place) })),
  );
  const streak = start.streak + 1;
  const score = start.score + pointsForCard(streak) + pointsForPeaks(position) - pointsForPeaks(start);
  return {
    position: withPiles(
      { ...position, streak, score },
      turning.map((place) => [place, place.turnedUp()]),
    ),
    events: [...events, ...turned],
  };
}

function pointsForPeaks(position: Position): number {
  const cleared = placesOf(position)
    .slice(0, POINTS_FOR_PEAKS.length)
    .filter(({ isEmpty }) => isEmpty);
  return sum(POINTS_FOR_PEAKS.slice(0, cleared.length));
}

export const playable = (position: Position): Card[] =>
  freeCardsOf(position).filter((card) => route(position, transfer(card, DISCARD)).ok);
