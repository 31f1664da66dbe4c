import { countBits } from '../../../basics/bits.js';
import { itemAt } from '../../../basics/lists.js';
import { Card, KING, type Suit } from '../../../cards/card.js';

/*
 * Builds run along two chains: black ace, red 2, black 3 … and red ace, black 2, red 3 …
 * A set of cards is one word for each chain, with a two-bit lane for each rank. A lane's two cards are
 * twins: the same rank and colour. So a card's parents are one lane up in its own word, and the next card
 * of its suit is one lane up in the other word.
 */
export type Chain = number;
export type CardSet = number;
/** The chain × 32, plus the card's bit in that chain's word. */
export type CardId = number;

export const CARD_IDS = 64;
export const NO_CARD = -1;
export const LANE_BITS = 2;
export const WORD_BITS = KING * LANE_BITS;
export const ALL: CardSet = (1 << WORD_BITS) - 1;
export const ACES: CardSet = 3;
export const KINGS: CardSet = 3 << (WORD_BITS - LANE_BITS);
/** The lane above the kings stands for an empty table pile. */
export const GAP_LANE: CardSet = 3 << WORD_BITS;
const LOW_BITS = 0x5555555;

/** Black first, so that a suit's index ÷ 2 is its colour, and the remainder tells twins apart. */
const SUIT_ORDER: readonly Suit[] = ['C', 'S', 'D', 'H'];

export const chainOf = (card: CardId): Chain => card >> 5;
export const bitOf = (card: CardId): CardSet => 1 << (card & 31);
/** The rank less one. */
export const laneOf = (card: CardId): number => (card & 31) >> 1;
export const suitOf = (card: CardId): number => (((chainOf(card) ^ laneOf(card)) & 1) << 1) | (card & 1);

export const cardAt = (suit: number, lane: number): CardId =>
  ((((suit >> 1) ^ lane) & 1) << 5) | (lane << 1) | (suit & 1);

export const idOf = (card: Card): CardId => cardAt(SUIT_ORDER.indexOf(card.suit), card.rank - 1);
export const cardOf = (card: CardId): Card => Card.of(laneOf(card) + 1, itemAt(SUIT_ORDER, suitOf(card)));

export const lowestCard = (chain: Chain, cards: CardSet): CardId =>
  (chain << 5) | (31 - Math.clz32(cards & -cards));
export const withoutLowest = (cards: CardSet): CardSet => cards & (cards - 1);

export function cardsIn(chain: Chain, cards: CardSet): CardId[] {
  const ids: CardId[] = [];
  for (let rest = cards; rest !== 0; rest = withoutLowest(rest)) ids.push(lowestCard(chain, rest));
  return ids;
}

/** Each lane becomes the number of its cards in the set. */
export const countByLane = (cards: CardSet): number => (cards & LOW_BITS) + ((cards >> 1) & LOW_BITS);
/** Both bits of every lane that is not zero. */
export const wholeLanes = (lanes: number): CardSet => ((lanes | (lanes >> 1)) & LOW_BITS) * 3;

/** Both bits of every lane that has both twins. */
export const fullLanes = (cards: CardSet): CardSet => (cards & (cards >> 1) & LOW_BITS) * 3;
export const twinsOf = (cards: CardSet): CardSet => ((cards & LOW_BITS) << 1) | ((cards >> 1) & LOW_BITS);

export const countCards: (cards: CardSet) => number = countBits;

export const setOf = (chain: Chain, cards: readonly CardId[]): CardSet =>
  cards.reduce((set, card) => (chainOf(card) === chain ? set | bitOf(card) : set), 0);
