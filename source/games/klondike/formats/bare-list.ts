import { itemAt } from '../../../basics/lists.js';
import { ok, refuse } from '../../../basics/result.js';
import { Card } from '../../../cards/card.js';
import { parseCard } from '../../../cards/notation.js';
import { type DealFormat, wordsOn } from '../../../engine/deal-format.js';
import { splitWords } from '../../../engine/layout-text.js';
import { atLine, cardOfWord } from '../../../engine/layout.js';
import { dealList, layoutOf } from './parts.js';

const ORDER_LINE = /^\W*order\W*:\s*(?:in |by )?(row|pile)/i;
/** A few short piles could be a whole deck too. */
const SHORT_PILES = { mostCards: 4, mostLines: 15 };

const AMBIGUOUS =
  'a bare list of 52 cards could be dealt in rows, the first seven cards starting the seven piles, or pile by pile. ' +
  'Put "Order: rows" or "Order: piles" above it. If each line is a pile, put "Talon:" before the deck.';

/** 52 cards and nothing else. Programs differ on how to deal them, so the file must say. */
export const bareList: DealFormat = {
  name: 'a list of cards',
  doubt: 1,

  extent(lines, first) {
    const hasOrder = ORDER_LINE.test(lines[first]?.text ?? '');
    const rest = lines
      .slice(first + Number(hasOrder), first + 2 * Card.all.length)
      .map(({ text }) => splitWords(text));
    const end = rest.findIndex((words) => !words.some(cardOfWord));
    const rows = end < 0 ? rest : rest.slice(0, end);
    if (hasOrder) return 1 + rows.length;
    const isPiles =
      rows.length <= SHORT_PILES.mostLines && rows.every(({ length }) => length <= SHORT_PILES.mostCards);
    const cards = rows.flat().map((word) => parseCard(word));
    return !isPiles && cards.length === Card.all.length && new Set(cards).size > Card.all.length - 2
      ? rows.length
      : 0;
  },

  read(lines) {
    const { number, text } = itemAt(lines, 0);
    const [, order] = ORDER_LINE.exec(text) ?? [];
    if (!order) return atLine(number, refuse(AMBIGUOUS));
    const words = lines.slice(1).flatMap((line) => wordsOn(line.number, splitWords(line.text)));
    if (words.length === Card.all.length) {
      return ok(dealList(words, order.toLowerCase() === 'row' ? 'rows' : 'piles'));
    }
    // With every card in the deck, the usual check names those that are missing or doubled.
    return ok(layoutOf({ deck: words, table: [] }));
  },
};
