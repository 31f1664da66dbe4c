import { refuse } from '../../../basics/result.js';
import type { Card } from '../../../cards/card.js';
import { LAST_DEAL, PYSOL_DIGITS } from '../../../cards/deal-number.js';
import { FIRST_PYTHON_DEAL, microsoftShuffle, pysolShuffle } from '../../../cards/deck.js';
import type { Layout, Numbering } from '../../../engine/formats.js';
import { wordsOn } from '../../../notation/layout.js';
import { dealInRange, microsoftNumbering } from '../../../notation/numbering.js';
import { layoutOf } from '../rules/layout.js';
import { dealtInRows } from '../rules/position.js';

export const LAST_FREECELL_PRO_DEAL = 2n ** 33n - 1n;

const inRows = (cards: readonly Card[]): Layout => layoutOf(dealtInRows(wordsOn(1, cards.map(String))));

const microsoft = microsoftNumbering(
  (number) => ({ name: `${number}`, layout: inRows(microsoftShuffle(Number(number))) }),
  LAST_FREECELL_PRO_DEAL,
);

/** "#" and twenty digits, as PySolFC shows them. Its first deals are Microsoft's, and keep their plain numbers. */
const pysol: Numbering = {
  example: 'pysol:N',
  read(text) {
    const shown = text.startsWith('#') ? text.replace(/[\s#_.,-]/g, '') : '';
    const isShown = shown.length === PYSOL_DIGITS && /^\d+$/.test(shown);
    const digits = isShown ? shown : /^pysol(?:fc)?[:#]?(.*)$/.exec(text)?.[1];
    return dealInRange(digits, [1n, LAST_DEAL], "PySolFC's deals", (number) => ({
      name: number < FIRST_PYTHON_DEAL ? `${number}` : `pysol:${number}`,
      layout: inRows(pysolShuffle(number)),
    }));
  },
};

const handMade: Numbering = {
  read: (text) =>
    /^#?[-−–][12]$/.test(text)
      ? refuse(
          "Deals -1 and -2 of Microsoft's FreeCell are not shuffled, but laid out by hand so that they cannot be won. " +
            'To try one, bring its cards as a layout.',
        )
      : undefined,
};

export const NUMBERINGS = [microsoft, pysol, handMade];
