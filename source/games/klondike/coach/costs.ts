import { KING } from '../../../cards/card.js';
import {
  bitOf,
  cardsIn,
  type CardSet,
  type Chain,
  chainOf,
  countCards,
  KINGS,
  LANE_BITS,
  laneOf,
  suitOf,
  twinsOf,
  wholeLanes,
} from '../solver/card-sets.js';
import { cardOfStep, DRAW_STEP, isUp, type Step } from '../solver/packed.js';
import { surelySafe } from '../solver/safe-cards.js';
import type { State } from './state.js';

/** As shares of a plan's worth. */
const COSTS = {
  place: 0.012,
  placeRival: 0.059,
  placeLastSpot: 0.049,
  placeKing: 0.018,
  placeFar: 0.011,
  raise: 0.039,
  raiseNeeded: 0.015,
  raiseSafe: -0.015,
  raiseLoose: 0.025,
  clear: 0.007,
  depth: -0.0065,
  turnLeft: 0.024,
  unseenDraw: 0.022,
};

/**
 * The quick search takes moves back, so it undervalues keeping options open. Where it has most of the say, this is
 * the correction: what a plan pays for the choices that it makes before it must.
 */
export function costOf(plan: State): number {
  let cost = plan.parent ? otherTurnOvers(plan.parent, plan.step) * COSTS.turnLeft : 0;
  for (let state = plan; state.parent; state = state.parent) cost += costOfStep(state.parent, state.step);
  return cost;
}

function costOfStep({ position, depths }: State, step: Step): number {
  if (step === DRAW_STEP) return COSTS.unseenDraw;
  const card = cardOfStep(step);
  const [chain, bit] = [chainOf(card), bitOf(card)];
  /** Cards that may yet need a parent to get out of the way. */
  const waiting = (of: Chain): CardSet => position.hidden(of) | position.bases(of);
  const isSafe = isUp(step) && (surelySafe(position, chain) & bit) !== 0;
  if (position.isBase(card)) {
    return depths[card]! > 0 ? depths[card]! * COSTS.depth : isSafe ? 0 : COSTS.clear;
  }
  if (!position.isInDeck(card)) return isSafe ? 0 : COSTS.raiseLoose;
  if (isSafe) return COSTS.raiseSafe;
  if (isUp(step)) {
    return COSTS.raise + countCards(waiting(chain) & (wholeLanes(bit) >> LANE_BITS)) * COSTS.raiseNeeded;
  }

  const placing = COSTS.place + ((laneOf(card) - position.suitHeight(suitOf(card))) / KING) * COSTS.placeFar;
  if (bit & KINGS) return placing + ((waiting(0) | waiting(1)) & KINGS ? COSTS.placeKing : 0);
  if (!(waiting(chain) & twinsOf(bit))) return placing;
  const parents = wholeLanes(bit) << LANE_BITS;
  return (
    placing + COSTS.placeRival + ((position.table(chain) & parents) === parents ? 0 : COSTS.placeLastSpot)
  );
}

/** How many cards could be turned over at once, beside the one that the step turns. */
function otherTurnOvers({ position, depths }: State, step: Step): number {
  let count = 0;
  for (let chain = 0; chain < 2; chain++) {
    const open = position.open(chain);
    const movable = position.bases(chain) & ((open >> LANE_BITS) | (open & position.wanted(chain)));
    for (const card of cardsIn(chain, movable)) {
      if (depths[card]! > 0 && card >> 1 !== cardOfStep(step) >> 1) count++;
    }
  }
  return count;
}
