import type { DealFormat, Lines } from '../../../engine/formats.js';
import { labelsUsed, layoutAt } from '../../../notation/layout-extent.js';
import { parseLayout } from '../../../notation/layout-text.js';
import { LAYOUT_LABELS } from '../rules/layout.js';
import { TABLE_PILE_COUNT } from '../rules/position.js';
import { bareList } from './bare-list.js';
import { diagram } from './diagram.js';
import { digits } from './digits.js';
import { json } from './json.js';
import { picture } from './picture.js';

const WITH_A_DECK = ['Talon', 'Waste', 'Pass'];

/** No other game has a deck. Klondike-Solver's arrows are a layout too. */
function layoutFormat(name: string | undefined, fits: (lines: Lines) => boolean): DealFormat {
  return {
    name,
    toldBy: 'piles',
    orders: ['piles'],
    extent(lines, first) {
      const own = layoutAt(lines, first, LAYOUT_LABELS, TABLE_PILE_COUNT);
      return fits(own) && labelsUsed(own, LAYOUT_LABELS).some((label) => WITH_A_DECK.includes(label))
        ? own.length
        : 0;
    },
    read: (lines) => parseLayout(lines, LAYOUT_LABELS),
  };
}

/** A new format is one file, and an entry here. */
export const FORMATS: readonly DealFormat[] = [
  digits,
  json,
  diagram,
  picture,
  layoutFormat("Klondike-Solver's arrows", (lines) => lines.some(({ text }) => text.includes('==>'))),
  layoutFormat(undefined, () => true),
  bareList,
];
