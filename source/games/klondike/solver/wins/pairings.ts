import { bitOf, type CardId, type CardSet, chainOf, LANE_BITS, laneOf } from '../card-sets.js';
import { cardOfStep, isUp, type Packed, type Step } from '../packed.js';

/**
 * What `Packed` forgets, for one chain: which twin a card lies on. A lane's cards lie either straight, the first twin
 * on the first of the lane above, or crossed. Each lane has a bit for each way, and keeps both while a choice is open.
 */
export type Pairings = number;
export const ANY_PAIRINGS: Pairings = -1;
const STRAIGHT = 1;
const CROSSED = 2;

const twinsAt = (cards: CardSet, lane: number): number => (cards >> (lane * LANE_BITS)) & 3;
const withLane = (pairings: Pairings, lane: number, ways: number): Pairings =>
  (pairings & ~(3 << (lane * LANE_BITS))) | (ways << (lane * LANE_BITS));

/** The way in which the lane below must lie for this card to be uncovered; 0 if nothing could lie on it. */
function wayToUncover(position: Packed, card: CardId): number {
  if (position.isInDeck(card)) return 0;
  const children = (position.loose(chainOf(card)) << LANE_BITS) & (3 << (laneOf(card) * LANE_BITS));
  return children === 0 ? 0 : children === bitOf(card) ? CROSSED : STRAIGHT;
}

/** Whether a card must pass its build to its twin before it goes up. */
export function needsHop(pairings: Pairings, position: Packed, card: CardId): boolean {
  const way = wayToUncover(position, card);
  return way !== 0 && (twinsAt(pairings, laneOf(card) - 1) & way) === 0;
}

/** For the chain of the step's card. */
export function pairingsAfter(pairings: Pairings, position: Packed, step: Step): Pairings {
  const card = cardOfStep(step);
  const chain = chainOf(card);
  const lane = laneOf(card);
  if (isUp(step)) {
    const way = wayToUncover(position, card);
    return way === 0 ? pairings : withLane(pairings, lane - 1, way);
  }
  // A second twin has no choice, and keeps to the way of the first.
  if (twinsAt(position.loose(chain), lane) !== 0) return pairings;
  const parents = twinsAt(position.table(chain), lane + 1);
  const own = twinsAt(bitOf(card), lane);
  return withLane(pairings, lane, (parents & own ? STRAIGHT : 0) | (parents & ~own ? CROSSED : 0));
}
