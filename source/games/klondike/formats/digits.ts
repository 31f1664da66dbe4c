import { itemAt, upTo } from '../../../basics/lists.js';
import { toGive } from '../../../basics/phrases.js';
import { collect, mapResult, ok, refuse, type Result } from '../../../basics/result.js';
import { Card, RANK_NAMES, SUITS, UNKNOWN_CARD } from '../../../cards/card.js';
import type { DealFormat, TextLine } from '../../../engine/formats.js';
import { refuseAt, type Word, wordsOn } from '../../../notation/layout.js';
import {
  cardsOnSuitPiles,
  deckOf,
  discardOf,
  type KlondikePosition,
  tablePilesOf,
} from '../rules/position.js';
import { DEALING_ORDERS, dealList } from './parts.js';

const DIGITS_IN_A_DEAL = 156;
/** Fewer cards than the first row are more likely a date or a score. */
const FEWEST_DIGITS = 21;
const UNKNOWN_DIGITS = /^(?:000|\?\?\?)$/;

/** What people post round the digits: the command that solves them, a label, quotes and other flags. */
const LEAD = /^.*(?:[/-]d(?:eck)?|\b(?:deal|digits|deck)(?: ?\d{1,6})? ?[:=])\s*(?=["'“”`]?\d{3})/i;
const FLAGS = /\s[/-][a-z].*$/i;
/** MinimalKlondike takes the deal last, after flags with values, of which -D is the draw. */
const COMMAND = /^(?:.*\s)?-[a-z]\s*(?:\d{1,12}|"[^"]*")\s+(?=["'“”`]?\d{21})/i;
const DRAW_FLAG = /(?:^|\s)(?:[/-](?:dc|draw)\s*|-d\s*(?=\d\s))(\d+)\b/i;

function digitsOn({ text }: TextLine): string | undefined {
  const bare = text
    .replace(COMMAND, '')
    .replace(LEAD, '')
    .replace(FLAGS, '')
    .replace(/[\s,;"'“”‘’`\\]/g, '');
  return /^\d[\d?]*$|^\?{3}[\d?]*$/.test(bare) ? bare : undefined;
}

/** Three digits a card, dealt in rows. A deal that is cut short ends in unknown cards. */
export const digits: DealFormat = {
  name: "Klondike-Solver's digits",

  extent(lines, first) {
    let [length, count] = [0, 0];
    for (let line = lines[first]; line && count < DIGITS_IN_A_DEAL; line = lines[first + ++length]) {
      const more = digitsOn(line)?.length;
      const isAnotherDeal =
        length > 0 && (more === DIGITS_IN_A_DEAL || LEAD.test(line.text) || COMMAND.test(line.text));
      if (more === undefined || isAnotherDeal) break;
      count += more;
    }
    return count >= FEWEST_DIGITS ? length : 0;
  },

  read(lines) {
    const all = lines.flatMap((line) => wordsOn(line.number, [...(digitsOn(line) ?? '')]));
    const last = itemAt(all, -1).line;
    if (all.length > DIGITS_IN_A_DEAL || all.length % 3 !== 0) {
      return refuseAt(
        last,
        `a deal has ${DIGITS_IN_A_DEAL} digits, three a card, and this has ${all.length}.`,
      );
    }
    const cards = collect(upTo(Card.all.length), (index) => {
      const three = all.slice(3 * index, 3 * index + 3);
      return cardOfDigits(three.map(({ text }) => text).join('') || '000', three[0]?.line ?? last, index);
    });
    const [, draw] = DRAW_FLAG.exec(lines.map(({ text }) => text).join(' ')) ?? [];
    return mapResult(cards, (words) => ({ ...dealList(words), rules: draw ? { draw } : undefined }));
  },

  export: { word: 'digits', write: (position) => writeDigits(position as KlondikePosition) },
};

function cardOfDigits(three: string, line: number, index: number): Result<Word> {
  if (UNKNOWN_DIGITS.test(three)) return ok({ text: UNKNOWN_CARD, line });
  const [rank, suit] = [RANK_NAMES[Number(three.slice(0, 2)) - 1], SUITS[Number(three.charAt(2)) - 1]];
  return rank && suit
    ? ok({ text: rank + suit, line })
    : refuseAt(
        line,
        `card ${index + 1} is "${three}", but a card is a rank from 01 to 13 and a suit from 1 to 4.`,
      );
}

function writeDigits(position: KlondikePosition): Result<string> {
  const table = tablePilesOf(position);
  const isFresh =
    position.pass === 1 &&
    discardOf(position).isEmpty &&
    cardsOnSuitPiles(position) === 0 &&
    table.every((pile, index) => pile.faceDown === index && pile.cards.length === index + 1);
  if (!isFresh) {
    return refuse(
      `digits hold only a fresh deal. ${toGive('restart')} goes back to it, and json holds any position.`,
    );
  }
  const dealt = DEALING_ORDERS.rows.map(({ pile, row }) => itemAt(itemAt(table, pile).cards, row));
  const cards = [...dealt, ...deckOf(position).cards.toReversed()];
  return ok(
    `${cards.map(({ rank, suit }) => `${rank}`.padStart(2, '0') + (SUITS.indexOf(suit) + 1)).join('')}\n`,
  );
}
