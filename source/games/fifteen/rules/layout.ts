import { collect, mapResult, refuse, type Result } from '../../../basics/result.js';
import { Card, KING } from '../../../cards/card.js';
import type { DealFormat, Labels, Layout } from '../../../engine/formats.js';
import type { Choices } from '../../../engine/option.js';
import { cardCount, layoutAt } from '../../../notation/layout-extent.js';
import { parseLayout } from '../../../notation/layout-text.js';
import {
  cardOfWord,
  cardsOf,
  cardsOfLine,
  checkFaceUp,
  checkWholeDeck,
  refuseAt,
} from '../../../notation/layout.js';
import { FEWEST_RANKS, type FifteenRules, PILE_CAPACITY, SPARE_PILES } from './options.js';

export const NO_LABELS: Labels = new Map();

/** More piles than this that hold too many cards are no slip. */
const MOST_OVERFULL_PILES = 2;

/** No label marks these layouts out, only their short piles, so every other format is tried first. */
export const LAYOUT: DealFormat = {
  toldBy: 'nothing',
  orders: ['piles'],
  extent(lines, first) {
    const own = layoutAt(
      lines,
      first,
      NO_LABELS,
      KING + SPARE_PILES,
      (cards) => cards / PILE_CAPACITY + SPARE_PILES,
    );
    const overfull = own.filter((line) => cardCount([line]) > PILE_CAPACITY).length;
    return overfull <= MOST_OVERFULL_PILES && (own.length > 1 || own.length === lines.length - first)
      ? own.length
      : 0;
  },
  read: (lines) => parseLayout(lines, NO_LABELS),
};

export function rulesOfLayout(layout: Layout): Choices {
  const words = layout.piles.flatMap((line) => line.words);
  const highest = words.reduce((rank, word) => Math.max(rank, cardOfWord(word)?.rank || 0), FEWEST_RANKS);
  return { ranks: String(highest) };
}

export function readLayout(layout: Layout, rules: FifteenRules): Result<Card[][]> {
  const piles = collect(layout.piles, cardsOfLine);
  if (!piles.ok) return piles;
  const placed = piles.value.flat();
  const faceUp = checkFaceUp(placed, 'is a Fifteen Puzzle');
  if (!faceUp.ok) return faceUp;
  const extra = piles.value.map((pile) => pile[PILE_CAPACITY]).find((each) => each !== undefined);
  if (extra) {
    return refuseAt(extra.line, `${extra.card} is one too many: a pile holds ${PILE_CAPACITY} cards.`);
  }
  const deck = Card.all.filter((card) => card.rank <= rules.ranks);
  const whole = checkWholeDeck(placed, deck);
  const room = rules.ranks + SPARE_PILES;
  if (whole.ok && layout.piles.length > room) {
    return refuse(`${rules.ranks} ranks are played in ${room} piles, not ${layout.piles.length}.`);
  }
  return mapResult(whole, () => piles.value.map(cardsOf));
}
