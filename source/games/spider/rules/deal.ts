import { upTo } from '../../../basics/lists.js';
import type { Card } from '../../../cards/card.js';
import { Deck, shuffledAsPysol } from '../../../cards/deck.js';
import type { SpiderRules } from './options.js';
import { arrange, PILE_COUNT, type SpiderPosition, twoDecks } from './position.js';

const FULL_ROWS = 4;
/** Piles 1, 4, 7 and 10 get one more face-down card. */
const TALL_PILE_STEP = 3;

export function dealSpider(dealNumber: bigint, rules: SpiderRules): SpiderPosition {
  const deck = new Deck(shuffledAsPysol(twoDecks(rules.suits), dealNumber));
  const piles = upTo(PILE_COUNT).map((): Card[] => []);
  const tall = piles.filter((_, index) => index % TALL_PILE_STEP === 0);
  for (const row of [...upTo(FULL_ROWS).map(() => piles), tall, piles]) {
    for (const pile of row) pile.push(deck.deal());
  }
  const table = piles.map((cards) => ({ cards, faceDown: cards.length - 1 }));
  return arrange({ table, deck: upTo(deck.size).map(() => deck.deal()) }, rules);
}
