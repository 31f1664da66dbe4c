import { itemAt } from '../../../basics/lists.js';
import { ok } from '../../../basics/result.js';
import { Card } from '../../../cards/card.js';
import type { DealFormat } from '../../../engine/formats.js';
import { listExtent, wordsOfList } from '../../../notation/card-list.js';
import { refuseAt } from '../../../notation/layout.js';
import { dealList, layoutOf } from './parts.js';

const UNKNOWN_GAME =
  'a bare list of 52 cards does not say which game it is. For FreeCell, put "Game: FreeCell" above it. In Klondike it';
const UNKNOWN_ORDER =
  'could be dealt in rows, the first seven cards starting the seven piles, or pile by pile. ' +
  'Put "Order: rows" or "Order: piles" above it. If each line is a pile, put "Talon:" before the deck.';

/** 52 cards and nothing else. Programs differ on how to deal them, so the file must say. */
export const bareList: DealFormat = {
  name: 'a list of cards',
  toldBy: 'cards',
  orders: ['rows', 'piles'],
  extent: listExtent,

  read(lines, { order, game }) {
    if (!order) {
      const subject = game ? 'a bare list of 52 cards' : UNKNOWN_GAME;
      return refuseAt(itemAt(lines, 0).number, `${subject} ${UNKNOWN_ORDER}`);
    }
    const words = wordsOfList(lines);
    // With every card in the deck, the usual check names those that are missing or doubled.
    return ok(
      words.length === Card.all.length ? dealList(words, order) : layoutOf({ deck: words, table: [] }),
    );
  },
};
