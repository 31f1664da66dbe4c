import { sum, upTo } from '../basics/lists.js';
import { remembering } from '../basics/memo.js';
import { Card, SUITS } from '../cards/card.js';
import { parseCard } from '../cards/notation.js';
import type { Labels, Lines, TextLine } from '../engine/formats.js';
import { pileNumber, splitLine } from './layout-text.js';
import { cardOfWord, isEmptyPile, linesWhile } from './layout.js';
import { readSuitPiles, SUIT_PILE_LABELS } from './suit-piles.js';

/* Where a layout begins and ends, among titles and other deals. */

const MOST_LINES = 200;
/** The smallest deck has two ranks. */
const FEWEST_CARDS = 2 * SUITS.length;

/** Cards as other programs run them together: three digits each, or a rank and a suit. */
const RUN_OF_CARDS = /(?:(?:0[1-9]|1[0-3])[1-4][\s,]*){7}|(?:(?:10|[2-9atjqk])[cdhs♣♦♥♠]\W*){4}/i;
/** Cards as pictures, or a list of them in words. */
const UNREAD_CARDS = /[\u{1f0a1}-\u{1f0de}]|^\W*(?:\w+ of (?:club|diamond|heart|spade)s\W*){2}/iu;
/** They spell cards, but in a title they are words. */
const WORDS_LIKE_CARDS = /^[Aa][cdhs]$/;

const holdsCards = (text: string): boolean =>
  RUN_OF_CARDS.test(text) ||
  UNREAD_CARDS.test(text) ||
  text.split(/[^\w♣♦♥♠]+/).filter((word) => parseCard(word) && !WORDS_LIKE_CARDS.test(word)).length > 1;

type Content = {
  readonly spelling: string;
  readonly cards: readonly Card[];
  readonly isCards: boolean;
  readonly hasCards: boolean;
};

/** Every format asks about the same few lines in turn, so the latest answers are kept. */
const contentOfText = remembering(readContent, 2 * MOST_LINES);
const contentOf = ({ text }: TextLine): Content => contentOfText(text);

/** Half of a pile's words will do, so that a pile with one typo is reported and not skipped. */
function readContent(text: string): Content {
  const { spelling: typed = '', words } = splitLine(text);
  const spelling = typed.toLowerCase();
  const cards = words.flatMap((word) => cardOfWord(word) ?? []);
  const isCards = isEmptyPile(words) ? pileNumber(spelling) !== undefined : cards.length * 2 >= words.length;
  const suitPiles = SUIT_PILE_LABELS.includes(spelling) ? readSuitPiles({ number: 0, words }) : undefined;
  return {
    spelling,
    cards: suitPiles?.ok ? suitPiles.value.flat().map(({ card }) => card) : cards,
    isCards,
    hasCards: isCards || holdsCards(text),
  };
}

export const labelOf = (line: TextLine, labels: Labels): string | undefined =>
  labels.get(contentOf(line).spelling);

export const labelsUsed = (lines: Lines, labels: Labels): string[] =>
  lines.flatMap((line) => labelOf(line, labels) ?? []);

export const isPile = (line: TextLine | undefined, labels: Labels): boolean =>
  line !== undefined && labelOf(line, labels) === undefined && contentOf(line).isCards;

export const cardCount = (lines: Lines): number => sum(lines.map((line) => contentOf(line).cards.length));

/** A title, a verdict or a remark: a line that can be skipped, as it holds no cards. */
export const isProse = (line: TextLine, labels: Labels): boolean =>
  labelOf(line, labels) === undefined && !contentOf(line).hasCards;

/**
 * The lines of the layout that starts here. A sound one ends with its deck, whatever follows it.
 * `pilesFor` is for a game whose piles depend on the number of its cards.
 */
export function layoutAt(
  lines: Lines,
  first: number,
  labels: Labels,
  pileCount: number,
  pilesFor: (cards: number) => number = () => pileCount,
): Lines {
  const opening = lines[first];
  if (!opening || isProse(opening, labels)) return [];
  const deck = wholeDeckAt(lines, first);
  if (deck.length === 0) return faultyLayoutAt(lines, first, labels, pileCount);
  const own = [...deck, ...emptyPilesAfter(deck, lines, first, labels, pilesFor(cardCount(deck)))];
  // Too little for another deal, at the end of the text, is a fault in this one.
  const end = first + own.length;
  const rest = linesWhile(
    lines,
    end,
    FEWEST_CARDS,
    (line) => isPile(line, labels) || !!labelOf(line, labels),
  );
  return end + rest.length === lines.length && cardCount(rest) < FEWEST_CARDS ? [...own, ...rest] : own;
}

/** The lines from here that hold each card of a deck once, if any do. Plain piles may lack the higher ranks. */
export function wholeDeckAt(lines: Lines, first: number): Lines {
  const seen = new Set<Card>();
  let [highest, isPlain] = [0, true];
  let small = { length: 0, size: 0 };
  for (let length = 1, line = lines[first]; line && length <= MOST_LINES; line = lines[first + length++]) {
    const { spelling, cards, isCards } = contentOf(line);
    isPlain &&= isCards && pileNumber(spelling) !== undefined;
    if (!isPlain && small.length > 0) return lines.slice(first, first + small.length);
    if (cards.length === 0) continue;
    for (const card of cards) {
      if (card.isKnown && seen.has(card)) return lines.slice(first, first + small.length);
      seen.add(card.isKnown ? card : Card.unknown());
      highest = Math.max(highest, card.rank);
    }
    if (seen.size === Card.all.length) return lines.slice(first, first + length);
    if (isPlain && seen.size >= FEWEST_CARDS && seen.size === highest * SUITS.length) {
      small = { length, size: seen.size };
    }
  }
  return small.size === seen.size ? lines.slice(first, first + small.length) : [];
}

/** The lines without cards that still belong to a layout whose deck is whole. */
function emptyPilesAfter(deck: Lines, lines: Lines, first: number, labels: Labels, pileCount: number): Lines {
  const seen = new Set(labelsUsed(deck, labels));
  const hasLabelsLast = seen.size > 0 && isPile(deck[0], labels);
  let piles = deck.filter((line) => isPile(line, labels)).length;
  return linesWhile(lines, first + deck.length, MOST_LINES, (line) => {
    const { spelling, cards } = contentOf(line);
    const label = labelOf(line, labels);
    if (cards.length > 0) return false;
    // A pile numbered 0 is the first of another deal.
    if (label === undefined) return isPile(line, labels) && spelling !== '0' && piles++ < pileCount;
    return (piles === 0 || hasLabelsLast) && seen.size < seen.add(label).size;
  });
}

/** It ends with its piles. Surplus ones stay with it, unless they make another whole layout. */
function faultyLayoutAt(lines: Lines, first: number, labels: Labels, pileCount: number): Lines {
  const startsAnother = (offset: number): boolean => {
    const heading = linesWhile(lines, first + offset, labels.size, (line) => !!labelOf(line, labels));
    return upTo(pileCount).every((pile) => isPile(lines[first + offset + heading.length + pile], labels));
  };
  const seen = new Set<string>();
  let piles = 0;
  return linesWhile(lines, first, MOST_LINES, (line, offset) => {
    const label = labelOf(line, labels);
    const isRepeated = label !== undefined && seen.has(label);
    const isItsLastLabel = label !== undefined && !isRepeated && isPile(lines[first], labels);
    if (piles >= pileCount && label === undefined && !isPile(line, labels)) return false;
    if ((piles >= pileCount || (piles > 0 && isRepeated)) && !isItsLastLabel && startsAnother(offset)) {
      return false;
    }
    if (label !== undefined) seen.add(label);
    piles += Number(isPile(line, labels));
    return true;
  });
}
