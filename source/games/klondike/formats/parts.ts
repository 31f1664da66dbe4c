import { cheapest, itemAt, upTo } from '../../../basics/lists.js';
import { ok, refuse, type Result } from '../../../basics/result.js';
import { quote } from '../../../basics/text.js';
import { Card } from '../../../cards/card.js';
import { layoutLine, turnedDown, type Word } from '../../../engine/deal-format.js';
import { atLine, cardOfWord, type Layout } from '../../../engine/layout.js';
import { TABLE_PILE_COUNT } from '../position.js';

/** The cards of each pile as a reader finds them: bottom to top, and the deck in the order of drawing. */
export type Parts = {
  readonly deck: readonly Word[];
  readonly discard?: readonly Word[];
  /** The top card of each, or nothing for an empty one. */
  readonly suitTops?: ReadonlyArray<Word | undefined>;
  readonly table: ReadonlyArray<readonly Word[]>;
};

const EMPTY_SUIT_PILE = 'C-0';

export function layoutOf({ deck, discard = [], suitTops = [], table }: Parts): Layout {
  const line = suitTops.find(Boolean)?.line ?? 1;
  return {
    labelled: new Map([
      ['Talon', layoutLine(deck)],
      ['Waste', layoutLine(discard)],
      ['Foundations', layoutLine(suitTops.map((top) => top ?? { text: EMPTY_SUIT_PILE, line }))],
    ]),
    piles: table.map((pile) => layoutLine(pile)),
  };
}

/** Of a suit pile that is given with all its cards, in either order, or by its top card alone. */
export function topOfSuitPile(words: readonly Word[]): Result<Word | undefined> {
  const cards = words.map(({ text }) => cardOfWord(text));
  const highest = cheapest(upTo(words.length), (index) => -(cards[index]?.rank || Infinity));
  const [word, top] = [words[highest ?? 0], cards[highest ?? 0]];
  if (!word || !top?.isKnown || words.length === 1) return ok(word);
  const missing = upTo(top.rank)
    .map((index) => Card.of(index + 1, top.suit))
    .find((card) => !cards.includes(card));
  const extra = words.find(
    (_, index) => cards[index]?.suit !== top.suit || cards.indexOf(cards[index]) < index,
  );
  if (extra) {
    return atLine(extra.line, refuse(`${quote(extra.text)} does not belong on the suit pile of ${top}.`));
  }
  return missing
    ? atLine(word.line, refuse(`${missing} is missing from the suit pile of ${top}.`))
    : ok(word);
}

const TRIANGLE = upTo(TABLE_PILE_COUNT).flatMap((pile) => upTo(pile + 1).map((row) => ({ pile, row })));

/** Where each of the first 28 cards goes. */
export const DEALING_ORDERS = { rows: TRIANGLE.toSorted((a, b) => a.row - b.row), piles: TRIANGLE };
export type DealingOrder = keyof typeof DEALING_ORDERS;

/** A fresh deal from a list of 52 cards. */
export function dealList(cards: readonly Word[], order: DealingOrder = 'rows'): Layout {
  const table = upTo(TABLE_PILE_COUNT).map((): Word[] => []);
  for (const [index, { pile, row }] of DEALING_ORDERS[order].entries()) {
    const card = itemAt(cards, index);
    itemAt(table, pile).push(row < pile ? turnedDown(card) : card);
  }
  return layoutOf({ table, deck: cards.slice(TRIANGLE.length) });
}
