import { KING } from '../../../cards/card.js';
import type { DealFormat, Lines } from '../../../engine/formats.js';
import { cardCount, isPile, labelOf, labelsUsed, wholeDeckAt } from '../../../notation/layout-extent.js';
import { parseLayout } from '../../../notation/layout-text.js';
import { linesWhile } from '../../../notation/layout.js';
import { LAYOUT_LABELS } from '../rules/layout.js';
import { PILE_COUNT } from '../rules/position.js';

/** So that a layout with a pile or two too many or too few is told so. */
const SPARE_PILES = 2;
/** Those that are dealt to the table, which are more than one deck. */
const FEWEST_CARDS = 54;

/** A "Talon:" line with ten piles. A faulty layout is told by its two decks, or by the game's name. */
export const SPIDER_LAYOUT: DealFormat = {
  orders: ['piles'],
  extent(lines, first, { game }) {
    const own = blockAt(lines, first);
    const piles = pileCountOf(own);
    const hasTalon = labelsUsed(own, LAYOUT_LABELS).includes('Talon');
    if (Math.abs(piles - PILE_COUNT) > (hasTalon ? SPARE_PILES : 0)) return 0;
    if (game === 'spider') return own.length;
    const fits = (hasTalon && piles === PILE_COUNT) || cardCount(own) >= FEWEST_CARDS;
    return fits && !startsWithOneDeck(own) ? own.length : 0;
  },
  read: (lines) => parseLayout(lines, LAYOUT_LABELS),
};

const pileCountOf = (lines: Lines): number => lines.filter((line) => isPile(line, LAYOUT_LABELS)).length;

/** Piles, with each label once before or after them. Ten piles that hold every card are the last. */
function blockAt(lines: Lines, first: number): Lines {
  const labels = new Set<string>();
  const hasLabelsLast = isPile(lines[first], LAYOUT_LABELS);
  let piles = 0;
  return linesWhile(lines, first, PILE_COUNT + SPARE_PILES + LAYOUT_LABELS.size, (line, offset) => {
    const label = labelOf(line, LAYOUT_LABELS);
    const isWhole = piles === PILE_COUNT && cardCount(lines.slice(first, first + offset)) % KING === 0;
    if (label !== undefined) {
      const startsAnother = !hasLabelsLast && piles > 0 && isPile(lines[first + offset + 1], LAYOUT_LABELS);
      return !startsAnother && labels.size < labels.add(label).size;
    }
    // An empty pile that is followed by no other starts no deal.
    const isSurplus = cardCount([line]) === 0 && !isPile(lines[first + offset + 1], LAYOUT_LABELS);
    if (!isPile(line, LAYOUT_LABELS) || (isWhole && !isSurplus) || (hasLabelsLast && labels.size > 0)) {
      return false;
    }
    piles++;
    return true;
  });
}

/** Then it is a deal of another game, and the rest is whatever follows that in the file. */
function startsWithOneDeck(lines: Lines): boolean {
  const deck = wholeDeckAt(lines, 0);
  return deck.length > 0 && pileCountOf(deck) > 2 && cardCount(deck) < cardCount(lines);
}
