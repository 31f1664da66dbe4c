import { Card } from '../cards/card.js';
import { parseCard } from '../cards/notation.js';
import type { Hints, Lines } from '../engine/formats.js';
import { splitWords } from './layout-text.js';
import { cardOfWord, linesWhile, type Word, wordsOn } from './layout.js';

/** A few short piles could be a whole deck too. */
const SHORT_PILES = { mostCards: 4, mostLines: 15 };

export const wordsOfList = (lines: Lines): Word[] =>
  lines.flatMap(({ number, text }) => wordsOn(number, splitWords(text)));

/** How many lines from here hold 52 cards and nothing else. Under an "Order:" line, a faulty list counts too. */
export function listExtent(lines: Lines, first: number, { order }: Hints): number {
  const rows: string[][] = [];
  let count = 0;
  linesWhile(lines, first, Card.all.length, ({ text }) => {
    const words = splitWords(text);
    if (count >= Card.all.length || !words.some(cardOfWord)) return false;
    count += words.length;
    return rows.push(words) > 0;
  });
  if (order) return rows.length;
  const isPiles =
    rows.length <= SHORT_PILES.mostLines && rows.every(({ length }) => length <= SHORT_PILES.mostCards);
  const isDeck = count === Card.all.length && new Set(rows.flat().map(parseCard)).size > Card.all.length - 2;
  return isDeck && !isPiles ? rows.length : 0;
}
