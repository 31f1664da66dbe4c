import { upTo } from '../../../basics/lists.js';
import type { Card } from '../../../cards/card.js';
import type { Deck } from '../../../cards/deck.js';
import type { Position } from '../../../engine/position.js';
import { makePile } from './piles.js';
import { PILE_CAPACITY, SPARE_PILES, type FifteenRules } from './options.js';

/** Piles that are not given are empty. */
export function arrange(piles: ReadonlyArray<readonly Card[]>, rules: FifteenRules): Position {
  const count = rules.ranks + SPARE_PILES;
  return { piles: upTo(count).map((index) => makePile(index + 1, piles[index] ?? [], rules)), score: 0 };
}

/** Four rounds, left to right. */
export function dealFrom(deck: Deck): Card[][] {
  const piles = upTo(deck.size / PILE_CAPACITY).map((): Card[] => []);
  while (deck.size > 0) for (const pile of piles) pile.push(deck.deal());
  return piles;
}
