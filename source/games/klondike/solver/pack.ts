import { deckOf, discardOf, suitPilesOf, tablePilesOf, type KlondikePosition } from '../rules/position.js';
import type { KlondikeRules } from '../rules/options.js';
import { CARD_IDS, type CardId, idOf, NO_CARD, WORD_BITS } from './card-sets.js';
import { Packed, type Deal } from './packed.js';

/** More recycles than there are cards, and the most that a key has room for. */
export const UNLIMITED_RECYCLES = 63;

export const afterRecycle = (recycles: number): number =>
  recycles === UNLIMITED_RECYCLES ? recycles : recycles - 1;

export type Problem = {
  readonly deal: Deal;
  readonly start: Packed;
  /** Deck cards before this index of `deal.deckOrder` lie on the discard. */
  readonly place: number;
  readonly recycles: number;
};

export function pack(position: KlondikePosition, rules: KlondikeRules): Problem {
  const [deck, discard] = [deckOf(position).cards, discardOf(position).cards];
  const deckOrder: CardId[] = [];
  for (const card of discard) deckOrder.push(idOf(card));
  for (let index = deck.length - 1; index >= 0; index--) deckOrder.push(idOf(deck[index]!));
  const deal: Deal = {
    beneath: new Int8Array(CARD_IDS).fill(NO_CARD),
    depth: new Int8Array(CARD_IDS),
    weight: new Int32Array(CARD_IDS),
    deckOrder,
    draw: rules.draw,
  };
  const start = new Packed();
  for (const card of deckOrder) start.toggleDeck(card);
  for (const pile of suitPilesOf(position)) for (const card of pile.cards) start.toggleUp(idOf(card));

  let weight = 1;
  for (const { cards, faceDown } of tablePilesOf(position)) {
    const dealt = Math.min(cards.length, faceDown + 1);
    let top = NO_CARD;
    for (let depth = 0; depth < dealt; depth++) {
      const card = idOf(cards[depth]!);
      deal.beneath[card] = top;
      deal.depth[card] = depth;
      deal.weight[card] = weight;
      start.toggleHidden(card);
      top = card;
    }
    start.heights += weight * dealt;
    if (top === NO_CARD) start.clearedPiles++;
    else start.turn(top, deal);
    weight *= dealt + 1;
  }

  // Any deck card within reach takes at most one recycle, so one for each is as good as no limit.
  const recycles = rules.passes - position.pass;
  const isLimited = recycles < deal.deckOrder.length;
  return { deal, start, place: discard.length, recycles: isLimited ? recycles : UNLIMITED_RECYCLES };
}

/**
 * Writes a position into three words. Two 26-bit deck sets, 6 bits of recycles and 16 of suit heights leave
 * 22 for the pile heights: enough for 52 cards spread evenly over seven piles, which is the worst case.
 */
export function writeKey(key: Int32Array, position: Packed, recycles: number): void {
  key[0] = position.deck0 | (recycles << WORD_BITS);
  key[1] = position.deck1 | (position.suits << WORD_BITS);
  key[2] = (position.heights << 10) | (position.suits >> 6);
}
export const KEY_WORDS = 3;
