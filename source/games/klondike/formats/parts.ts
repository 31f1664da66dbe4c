import { itemAt, upTo } from '../../../basics/lists.js';
import type { Layout, Order } from '../../../engine/formats.js';
import { layoutLine, turnedDown, type Word } from '../../../notation/layout.js';
import { suitPilesLine } from '../../../notation/suit-piles.js';
import { TABLE_PILE_COUNT } from '../rules/position.js';

/** The cards of each pile as a reader finds them: bottom to top, and the deck in the order of drawing. */
export type Parts = {
  readonly deck: readonly Word[];
  readonly discard?: readonly Word[];
  /** The top card of each, or nothing for an empty one. */
  readonly suitTops?: ReadonlyArray<Word | undefined>;
  readonly table: ReadonlyArray<readonly Word[]>;
};

export function layoutOf({ deck, discard = [], suitTops = [], table }: Parts): Layout {
  return {
    labelled: new Map([
      ['Talon', layoutLine(deck)],
      ['Waste', layoutLine(discard)],
      ['Foundations', suitPilesLine(suitTops)],
    ]),
    piles: table.map((pile) => layoutLine(pile)),
  };
}

const TRIANGLE = upTo(TABLE_PILE_COUNT).flatMap((pile) => upTo(pile + 1).map((row) => ({ pile, row })));

/** Where each of the first 28 cards goes. */
export const DEALING_ORDERS = { rows: TRIANGLE.toSorted((a, b) => a.row - b.row), piles: TRIANGLE };

/** A fresh deal from a list of 52 cards. */
export function dealList(cards: readonly Word[], order: Order = 'rows'): Layout {
  const table = upTo(TABLE_PILE_COUNT).map((): Word[] => []);
  for (const [index, { pile, row }] of DEALING_ORDERS[order].entries()) {
    const card = itemAt(cards, index);
    itemAt(table, pile).push(row < pile ? turnedDown(card) : card);
  }
  return layoutOf({ table, deck: cards.slice(TRIANGLE.length) });
}
