import type { Card } from '../../../cards/card.js';
import { type Position, suitHeight } from '../../../engine/position.js';
import { freeCards } from '../rules/autoplay.js';
import type { KlondikeRules } from '../rules/options.js';
import { type KlondikePosition, suitPilesOf } from '../rules/position.js';
import {
  ACES,
  ALL,
  bitOf,
  type CardSet,
  type Chain,
  chainOf,
  fullLanes,
  idOf,
  LANE_BITS,
  twinsOf,
} from './card-sets.js';
import { Packed } from './packed.js';

/** For each rank, the lane of the rank that many below it, which counts as full below the ace. */
const lookingDown = (cards: CardSet, ranks: number): CardSet =>
  ((cards << (ranks * LANE_BITS)) | ((1 << (ranks * LANE_BITS)) - 1)) & ALL;

/**
 * Cards that can go up without losing a win, as whatever could lie on them can go straight up instead: the
 * other colour is within two ranks of them, and their twin's suit within three.
 */
export function surelySafe(position: Packed, chain: Chain): CardSet {
  const up = position.up(1 - chain);
  return lookingDown(fullLanes(up), 2) & lookingDown(twinsOf(up), 3);
}

/** Autoplay's rule. It can lose a win, because a card that has gone up may be needed back down. */
export const safeForAutoplay = (position: Packed, chain: Chain): CardSet =>
  lookingDown(fullLanes(position.up(chain)), 1) | (ACES << LANE_BITS);

export function isSurelySafe(position: Position, card: Card): boolean {
  const packed = new Packed();
  for (const pile of suitPilesOf(position)) for (const up of pile.cards) packed.toggleUp(idOf(up));
  return (surelySafe(packed, chainOf(idOf(card))) & bitOf(idOf(card))) !== 0;
}

export const freeSafeCard = (position: KlondikePosition, rules: KlondikeRules): Card | undefined =>
  freeCards(position, rules).find(
    (card) => suitHeight(position, card.suit) === card.rank - 1 && isSurelySafe(position, card),
  );
