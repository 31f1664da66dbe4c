import { cheapest, upTo } from '../basics/lists.js';
import { collect, ok, type Result } from '../basics/result.js';
import { quote } from '../basics/text.js';
import { Card, SUITS } from '../cards/card.js';
import { cardCode, parseRank, parseSuit } from '../cards/notation.js';
import type { LayoutLine } from '../engine/formats.js';
import { SUIT_PILES } from '../engine/pile.js';
import { pilesAt, type Position, suitHeight } from '../engine/position.js';
import { cardOfWord, layoutLine, type PlacedCard, refuseAt, type Word } from './layout.js';

/* The suit piles in a layout. */

export const SUIT_PILE_LABELS = ['foundations', 'foundation', 'founds'];

/** Each is given by its top card, as `H-2` or `2H`. */
export function readSuitPiles(line: LayoutLine | undefined): Result<PlacedCard[][]> {
  if (!line) return ok([]);
  if (line.words.length > SUITS.length) return refuseAt(line.number, 'there are only four suit piles.');
  return collect(line.words, (word, index) => {
    const number = line.lines?.[index] ?? line.number;
    const [, suitText = '', rankText = ''] = /^(.+)-(.+)$/.exec(word) ?? [];
    const top = cardOfWord(word)?.isKnown ? cardOfWord(word) : undefined;
    const suit = top?.suit ?? parseSuit(suitText);
    const height = top?.rank ?? (rankText === '0' ? 0 : parseRank(rankText));
    if (suit === undefined || height === undefined) {
      return refuseAt(number, `${quote(word)} is not a suit pile. Write H-2, or H-0 for an empty one.`);
    }
    return ok(
      upTo(height).map((below) => ({ card: Card.of(below + 1, suit), isFaceDown: false, line: number })),
    );
  });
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
    return refuseAt(extra.line, `${quote(extra.text)} does not belong on the suit pile of ${top}.`);
  }
  return missing ? refuseAt(word.line, `${missing} is missing from the suit pile of ${top}.`) : ok(word);
}

/** From the top card of each, or nothing for an empty one. */
export function suitPilesLine(tops: ReadonlyArray<Word | undefined>): LayoutLine {
  const empty = { text: 'C-0', line: tops.find(Boolean)?.line ?? 1 };
  return layoutLine(tops.map((top) => top ?? empty));
}

/** No line while they are all empty. */
export function writeSuitPiles(position: Position): string[] {
  const unstarted = SUITS.filter((suit) => suitHeight(position, suit) === 0);
  if (unstarted.length === SUITS.length) return [];
  const words = pilesAt(position, SUIT_PILES).map(({ top }) =>
    top ? `${top.suit}-${cardCode(top).charAt(0)}` : `${unstarted.shift()}-0`,
  );
  return [`Foundations: ${words.join(' ')}`];
}
