import { upTo } from '../../../basics/lists.js';
import type { Card } from '../../../cards/card.js';
import type { Deck } from '../../../cards/deck.js';
import { TABLE_PILE_COUNT, type Arrangement } from './position.js';

/** Right to left: every face-down row first, then a face-up card on each pile. */
export function dealFrom(deck: Deck): Arrangement {
  const table = upTo(TABLE_PILE_COUNT).map((faceDown) => ({ cards: [] as Card[], faceDown }));
  const rightToLeft = table.toReversed();
  for (const row of upTo(TABLE_PILE_COUNT)) {
    for (const pile of rightToLeft) if (pile.faceDown > row) pile.cards.push(deck.deal());
  }
  for (const pile of rightToLeft) pile.cards.push(deck.deal());
  return { table, deck: upTo(deck.size).map(() => deck.deal()) };
}
