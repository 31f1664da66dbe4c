import { itemAt, sum } from '../../../basics/lists.js';
import { KING } from '../../../cards/card.js';
import {
  bitOf,
  cardsIn,
  chainOf,
  countCards,
  KINGS,
  LANE_BITS,
  laneOf,
  suitOf,
  twinsOf,
  wholeLanes,
  type CardSet,
  type Chain,
} from '../solver/card-sets.js';
import { cardOfStep, DRAW_STEP, isUp, Packed, type Step } from '../solver/packed.js';
import { surelySafe } from '../solver/safe-cards.js';
import type { Plan } from './plans.js';
import { Situation } from './situation.js';
import type { Costs } from './style.js';

/**
 * The searches take moves back, so they undervalue keeping options open. This is the correction: the share of
 * its score that a plan pays for the choices that it makes before it must.
 */
export function costOf(situation: Situation, { steps, states }: Plan, costs: Costs): number {
  const [first, last] = [itemAt(states, 0), itemAt(states, -2)];
  const forSteps = sum(
    steps.map((step, index) => costOfStep(situation, itemAt(states, index).position, step, costs)),
  );
  const recycles = first.recycles - last.recycles;
  return (
    forSteps +
    recycles * costs.recycle +
    turnOversIn(situation, last.position, itemAt(steps, -1)) * costs.turnsLeft
  );
}

function costOfStep(situation: Situation, position: Packed, step: Step, costs: Costs): number {
  if (step === DRAW_STEP) return costs.unseenDraw;
  const card = cardOfStep(step);
  const [chain, bit] = [chainOf(card), bitOf(card)];
  /** Cards that may yet need a parent to get out of the way. */
  const waiting = (of: Chain): CardSet =>
    position.hidden(of) | position.bases(of) | situation.unseenCards[of]!;
  const isSafe = isUp(step) && (surelySafe(position, chain) & bit) !== 0;
  const children = isSafe ? 0 : countCards(waiting(chain) & (wholeLanes(bit) >> LANE_BITS));
  const otherKings = (waiting(chain) & KINGS & ~bit) | (waiting(1 - chain) & KINGS);
  const hasRival = (bit & KINGS ? otherKings : waiting(chain) & twinsOf(bit)) !== 0;

  if (position.isBase(card)) {
    const depth = situation.deal.depth[card]!;
    if (depth === 0) return isSafe ? 0 : costs.clear;
    return depth * costs.depth + (isUp(step) ? children * costs.turnNeeded : hasRival ? costs.turnRival : 0);
  }
  if (!position.isInDeck(card)) return isSafe ? 0 : costs.raiseLoose;
  if (isUp(step)) return isSafe ? costs.raiseSafe : costs.raise + children * costs.raiseNeeded;

  const parents = wholeLanes(bit) << LANE_BITS;
  const isLastSpot = hasRival && (position.table(chain) & parents) !== parents;
  const ranksToGo = laneOf(card) - position.suitHeight(suitOf(card));
  return (
    costs.place +
    (hasRival ? (bit & KINGS ? costs.placeKing : costs.placeRival) : 0) +
    (isLastSpot && !(bit & KINGS) ? costs.placeLastSpot : 0) +
    (ranksToGo / KING) * costs.placeFar
  );
}

/** How many other cards could be turned over at once, beside the one that the step turns. */
function turnOversIn(situation: Situation, position: Packed, step: Step): number {
  const movable = [0, 1].flatMap((chain) => {
    const open = position.open(chain);
    return cardsIn(chain, position.bases(chain) & ((open >> LANE_BITS) | (open & position.wanted(chain))));
  });
  return movable.filter((card) => situation.deal.depth[card]! > 0 && card >> 1 !== cardOfStep(step) >> 1)
    .length;
}
