import { lowestBit } from '../../../basics/bits.js';
import { KING } from '../../../cards/card.js';
import type { Pile } from '../../../engine/pile.js';
import { PILE_CAPACITY, SPARE_PILES, type FifteenRules } from '../rules/options.js';

/**
 * Suits and the order of the piles don't matter, so a pile is packed as its ranks, four bits each with the
 * top card lowest, and a position as its piles in falling order.
 */
export type PackedPile = number;
export type PackedPosition = Uint16Array;

/** Rounded up to fill whole 32-bit words. */
export const PILE_SLOTS = KING + SPARE_PILES + 1;
const RANK_BITS = 4;
const RANK_MASK = 0xf;

export const packPile = (pile: Pile): PackedPile =>
  pile.cards.reduce((ranks, card) => withCard(ranks, card.rank), 0);

export const sizeOf = (pile: PackedPile): number => (35 - Math.clz32(pile)) >> 2;
export const topOf = (pile: PackedPile): number => pile & RANK_MASK;
const bottomShift = (pile: PackedPile): number => (sizeOf(pile) - 1) * RANK_BITS;
export const withCard = (pile: PackedPile, rank: number): PackedPile => (pile << RANK_BITS) | rank;
export const withoutTop = (pile: PackedPile): PackedPile => pile >> RANK_BITS;
export const roomIn = (pile: PackedPile): number => PILE_CAPACITY - sizeOf(pile);

/** What differs between stacks and queues. None of it is asked about an empty pile. */
export type Discipline = {
  leavingRank(pile: PackedPile): number;
  afterLeaving(pile: PackedPile): PackedPile;
  /** The rank at the end that leaves last, and how many of it lie together there. Only they can stay put. */
  stayingRank(pile: PackedPile): number;
  stayingCount(pile: PackedPile): number;
};

/** Zero in each card's place where that card has the given rank. */
const differences = (pile: PackedPile, rank: number): number =>
  (pile ^ (rank * 0x1111)) & ((1 << (sizeOf(pile) * RANK_BITS)) - 1);

const bottomOf = (pile: PackedPile): number => pile >> bottomShift(pile);

/** How many cards of one rank lie together on top. The pile must not be empty. */
export function topRunOf(pile: PackedPile): number {
  const others = pile ^ (topOf(pile) * 0x11111);
  return lowestBit(others) >> 2;
}

export const countOfRank = (pile: PackedPile, rank: number): number =>
  pile === 0 ? 0 : Number(topOf(pile) === rank) + countOfRank(withoutTop(pile), rank);

export const DISCIPLINES: Record<FifteenRules['piles'], Discipline> = {
  stack: {
    leavingRank: topOf,
    afterLeaving: withoutTop,
    stayingRank: bottomOf,
    stayingCount: (pile) => sizeOf(pile) - sizeOf(differences(pile, bottomOf(pile))),
  },
  queue: {
    leavingRank: bottomOf,
    afterLeaving: (pile) => pile & ((1 << bottomShift(pile)) - 1),
    stayingRank: topOf,
    stayingCount: topRunOf,
  },
};

/** Puts a pile in another's place, and slides it to where it belongs in the order. Gives that place. */
export function replacePile(piles: PackedPosition, old: number, pile: PackedPile): number {
  let place = old;
  for (; place > 0 && piles[place - 1]! < pile; place--) piles[place] = piles[place - 1]!;
  for (; piles[place + 1]! > pile; place++) piles[place] = piles[place + 1]!;
  piles[place] = pile;
  return place;
}
