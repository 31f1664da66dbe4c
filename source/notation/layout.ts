import { entryOf } from '../basics/memo.js';
import { allowed, collect, ok, type Refusal, refuse, type Result, within } from '../basics/result.js';
import { inWords, listed, quote } from '../basics/text.js';
import { Card, cardsLeft } from '../cards/card.js';
import { cardCode, parseCard } from '../cards/notation.js';
import type { LayoutLine, Lines, TextLine } from '../engine/formats.js';

export type PlacedCard = { readonly card: Card; readonly isFaceDown: boolean; readonly line: number };

export const cardsOf = (placed: readonly PlacedCard[]): Card[] => placed.map(({ card }) => card);

const MOST_MISSING_NAMED = 8;

export const isEmptyPile = (words: readonly string[]): boolean => /^(empty)?$/i.test(words.join(' '));

/** A card in any one-word spelling, suit first too, or an unknown one; face up or down. */
export function cardOfWord(word: string): Card | undefined {
  const bare = word.replace(/^<(.*)>$/, '$1');
  if (/^(\?\?|xx)$/i.test(bare)) return Card.unknown();
  return parseCard(bare) ?? parseCard(bare.replace(/^(.[\ufe0e\ufe0f]?)(10|.)$/, '$2$1'));
}

export const atLine = <T>(line: number, result: Result<T>): Result<T> => within(`line ${line}`, result);

export const refuseAt = (line: number, reason: string): Result<never> => atLine(line, refuse(reason));

/** The cards of a line; none if the line is absent. */
export function cardsOfLine(line: LayoutLine | undefined): Result<PlacedCard[]> {
  if (!line || isEmptyPile(line.words)) return ok([]);
  return collect(line.words, (word, index) => {
    const [card, number] = [cardOfWord(word), line.lines?.[index] ?? line.number];
    return card
      ? ok({ card, isFaceDown: word.startsWith('<'), line: number })
      : refuseAt(number, `${quote(word)} is not a card.`);
  });
}

/** Every card must be placed as often as the deck holds it. An unknown card stands for any that is not. */
export function checkWholeDeck(placed: readonly PlacedCard[], deck: readonly Card[]): Result<undefined> {
  const lines = new Map<Card, number[]>();
  const missing = cardsLeft(deck, cardsOf(placed)).map(String);
  const unknown = placed.filter(({ card }) => !card.isKnown).length;
  for (const { card, line } of placed.filter((each) => each.card.isKnown).sort((a, b) => a.line - b.line)) {
    if (!deck.includes(card)) return refuseAt(line, `${card} is not in this game's deck.`);
    const earlier = entryOf(lines, card, (): number[] => []);
    if (earlier.length > 0 && earlier.length === deck.filter((each) => each === card).length) {
      const swappedFor = missing.length > 0 && unknown === 0 ? ` ${describeMissing(missing)}` : '';
      return refuseAt(line, `${card} is given ${describeRepeat(earlier)}.${swappedFor}`);
    }
    earlier.push(line);
  }
  if (missing.length === unknown) return allowed;
  return refuse(
    unknown === 0
      ? describeMissing(missing)
      : `it has ${placed.length} cards, counting the unknown ones, not ${deck.length}.`,
  );
}

/** `takenFor` says which game, as in "is a Fifteen Puzzle". */
export function checkFaceUp(placed: readonly PlacedCard[], takenFor: string): Result<undefined> {
  const hidden = placed.find(({ isFaceDown }) => isFaceDown);
  const why = `a layout with no "Talon:" line ${takenFor}, where all cards lie face up`;
  return hidden ? refuseAt(hidden.line, `${hidden.card} is face down, but ${why}.`) : allowed;
}

export const wrongPileCount = (game: string, wanted: number, given: number): Refusal =>
  refuse(`${game} has ${wanted} table piles, not ${given}. Write an empty one as ":".`);

function describeRepeat(earlierLines: readonly number[]): string {
  const { length } = earlierLines;
  return length === 1
    ? `twice (also on line ${earlierLines[0]})`
    : `${inWords(length + 1)} times, but the deck holds ${inWords(length)}`;
}

function describeMissing(cards: readonly string[]): string {
  const more = cards.length - MOST_MISSING_NAMED;
  const names = more > 0 ? [...cards.slice(0, MOST_MISSING_NAMED), `${more} more`] : cards;
  return `${listed(names, 'and')} ${cards.length === 1 ? 'is' : 'are'} missing.`;
}

/** One pile's line: `<7H> TS`, or `:` if it is empty. */
export function writePileLine(cards: readonly Card[], faceDown = 0): string {
  return (
    cards.map((card, index) => (index < faceDown ? `<${cardCode(card)}>` : cardCode(card))).join(' ') || ':'
  );
}

/** The lines from this one on that pass a test, and `most` at most. */
export function linesWhile(
  lines: Lines,
  first: number,
  most: number,
  fits: (line: TextLine, offset: number) => boolean,
): Lines {
  let end = first;
  for (let line = lines[end]; line && end - first < most && fits(line, end - first);) line = lines[++end];
  return lines.slice(first, end);
}

export type Word = { readonly text: string; readonly line: number };

export const wordsOn = (line: number, texts: readonly string[]): Word[] =>
  texts.map((text) => ({ text, line }));

/** A pile whose cards may stand on many lines of the file. */
export const layoutLine = (words: readonly Word[], number = words[0]?.line ?? 1): LayoutLine => ({
  number,
  words: words.map(({ text }) => text),
  lines: words.map(({ line }) => line),
});

export const turnedDown = ({ text, line }: Word): Word => ({ text: `<${text}>`, line });
