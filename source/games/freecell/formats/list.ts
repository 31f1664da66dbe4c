import { sum } from '../../../basics/lists.js';
import { ok } from '../../../basics/result.js';
import type { DealFormat } from '../../../engine/formats.js';
import { listExtent, wordsOfList } from '../../../notation/card-list.js';
import type { Word } from '../../../notation/layout.js';
import { layoutOf } from '../rules/layout.js';
import { DEALT_HEIGHTS, dealtInRows } from '../rules/position.js';

const dealtInPiles = (cards: readonly Word[]): Word[][] =>
  DEALT_HEIGHTS.map((height, pile) => cards.slice(sum(DEALT_HEIGHTS.slice(0, pile))).slice(0, height));

/** 52 cards in the order of dealing. Klondike has such lists too, so the game must be named. */
export const list: DealFormat = {
  name: 'a list of cards',
  toldBy: 'cards',
  orders: ['rows', 'piles'],
  extent: (lines, first, hints) => (hints.game === 'freecell' ? listExtent(lines, first, hints) : 0),
  read(lines, { order }) {
    const cards = wordsOfList(lines);
    const isByPile = order === 'piles' && cards.length === sum(DEALT_HEIGHTS);
    return ok(layoutOf(isByPile ? dealtInPiles(cards) : dealtInRows(cards)));
  },
};
