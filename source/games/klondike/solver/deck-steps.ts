import {
  bitOf,
  type CardId,
  chainOf,
  LANE_BITS,
  laneOf,
  lowestCard,
  wholeLanes,
  withoutLowest,
} from './card-sets.js';
import type { DeckReach } from './deck-reach.js';
import { type Packed, type Step, UP } from './packed.js';
import { surelySafe } from './safe-cards.js';

/** The higher, the sooner. Tuned on deals from 10001, for the fewest positions until a win. */
const MERITS = {
  raise: 40,
  raiseSafe: 26,
  raiseBeforeBase: 30,
  placeByRank: 4,
  placeForBase: 22,
  placeForDeckCard: 8,
  tooLow: 20,
};

/** The most promising step of a deck card that is within reach, if any is promising enough. */
export function bestDeckStep(position: Packed, reach: DeckReach): Step | undefined {
  let best: Step | undefined;
  let most = MERITS.tooLow;
  for (let chain = 0; chain < 2; chain++) {
    const wanted = position.wanted(chain);
    const fitting = reach.cards(chain) & (wanted | (position.open(chain) >> LANE_BITS));
    for (let cards = fitting; cards !== 0; cards = withoutLowest(cards)) {
      const card = lowestCard(chain, cards);
      const goesUp = (wanted & bitOf(card)) !== 0;
      const merit = goesUp ? meritOfRaising(position, card) : meritOfPlacing(position, card, reach);
      if (merit <= most) continue;
      most = merit;
      best = goesUp ? card + UP : card;
    }
  }
  return best;
}

function meritOfRaising(position: Packed, card: CardId): number {
  const chain = chainOf(card);
  return (
    MERITS.raise +
    (surelySafe(position, chain) & bitOf(card) ? MERITS.raiseSafe : 0) +
    (position.bases(1 - chain) & (bitOf(card) << LANE_BITS) ? MERITS.raiseBeforeBase : 0)
  );
}

function meritOfPlacing(position: Packed, card: CardId, reach: DeckReach): number {
  const chain = chainOf(card);
  const children = wholeLanes(bitOf(card)) >> LANE_BITS;
  return (
    MERITS.placeByRank * laneOf(card) +
    (position.bases(chain) & children ? MERITS.placeForBase : 0) +
    (reach.cards(chain) & children ? MERITS.placeForDeckCard : 0)
  );
}
