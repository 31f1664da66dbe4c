import { itemAt, upTo } from '../../../basics/lists.js';
import { collect, mapResult } from '../../../basics/result.js';
import { SUITS } from '../../../cards/card.js';
import type { DealFormat, TextLine } from '../../../engine/formats.js';
import { splitWords } from '../../../notation/layout-text.js';
import { refuseAt, turnedDown, wordsOn } from '../../../notation/layout.js';
import { topOfSuitPile } from '../../../notation/suit-piles.js';
import { layoutOf } from './parts.js';

const PILE_COUNT = 13;
const [DISCARD_LINE, DECK_LINE] = [0, 8];
const NUMBERED = /^[\s"']*(\d+)\s*:(.*)$/s;

const wordsAfterNumber = ({ text }: TextLine): string[] =>
  splitWords((NUMBERED.exec(text)?.[2] ?? '').replaceAll('-', ' -'));

/** Lines 0 to 12, each top card first, with a dash before a face-down card. */
export const diagram: DealFormat = {
  name: "Klondike-Solver's diagram",

  extent(lines, first) {
    if (NUMBERED.exec(lines[first]?.text ?? '')?.[1] !== '0') return 0;
    const rest = lines.slice(first, first + PILE_COUNT);
    const end = rest.findIndex(({ text }, index) => index > 0 && Number(NUMBERED.exec(text)?.[1] ?? 0) === 0);
    const own = end < 0 ? rest : rest.slice(0, end);
    // Other games' piles may be numbered from 0 too, but there are not thirteen with a tall one among them.
    const hasTallPile =
      own.length > DECK_LINE && own.some((line) => wordsAfterNumber(line).length > SUITS.length);
    return hasTallPile || own.some(({ text }) => /[\s:]-\w\w/.test(text)) ? own.length : 0;
  },

  read(lines) {
    const misplaced = upTo(Math.max(lines.length, DECK_LINE + 1)).find(
      (index) => Number(NUMBERED.exec(lines[index]?.text ?? '')?.[1]) !== index,
    );
    if (misplaced !== undefined) {
      return refuseAt(
        (lines[misplaced] ?? itemAt(lines, -1)).number,
        `the diagram has no line "${misplaced}:".`,
      );
    }
    const piles = lines.map((line) =>
      wordsOn(line.number, wordsAfterNumber(line)).map(({ text, line: number }) =>
        text.startsWith('-') ? turnedDown({ text: text.slice(1), line: number }) : { text, line: number },
      ),
    );
    return mapResult(collect(piles.slice(DECK_LINE + 1), topOfSuitPile), (suitTops) =>
      layoutOf({
        deck: itemAt(piles, DECK_LINE),
        discard: itemAt(piles, DISCARD_LINE).toReversed(),
        suitTops,
        table: piles.slice(DISCARD_LINE + 1, DECK_LINE).map((pile) => pile.toReversed()),
      }),
    );
  },
};
