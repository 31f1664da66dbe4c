import { allowed, collect, ok, refuse, within, type Result } from '../basics/result.js';
import { listed, quote, splitLines, withoutInvisibles } from '../basics/text.js';
import { Card, UNKNOWN_CARD } from '../cards/card.js';
import { cardCode, parseCard } from '../cards/notation.js';

/** A layout file split into lines and words. What they mean is up to the game. */
export type Layout = {
  readonly labelled: ReadonlyMap<string, LayoutLine>;
  readonly piles: readonly LayoutLine[];
};
export type LayoutLine = {
  readonly number: number;
  readonly words: readonly string[];
  /** How many of the words stand before a `==>`. */
  readonly beforeArrow?: number;
};
export type PlacedCard = { readonly card: Card; readonly isFaceDown: boolean; readonly line: number };

const LABEL = /^["']?([^:,;]*):(.*)$/s;
const MOST_MISSING_NAMED = 8;

export function parseLayout(text: string, labels: ReadonlyMap<string, string>): Result<Layout> {
  const labelled = new Map<string, LayoutLine>();
  const piles: LayoutLine[] = [];
  for (const [index, raw] of splitLines(text).entries()) {
    const content = withoutInvisibles(raw).replace(/#.*/s, '').trim();
    const [, spelling, rest = content] = LABEL.exec(content) ?? [];
    const line = { number: index + 1, words: splitWords(rest), beforeArrow: countBeforeArrow(rest) };
    const label = labels.get(spelling?.trim().toLowerCase() ?? '');
    const isBareOrNumbered = /^\d*\s*$/.test(spelling ?? '');
    if (spelling === undefined && line.words.length === 0) continue;
    if (label !== undefined) {
      if (labelled.has(label)) return refuse(`line ${line.number}: there is already a ${label} line.`);
      labelled.set(label, line);
    } else if (
      labelled.size + piles.length === 0 &&
      isTitle(line, isBareOrNumbered) &&
      !holdsCards(content)
    ) {
      continue;
    } else if (isBareOrNumbered) {
      piles.push(line);
    } else {
      return refuse(`line ${line.number}: a layout has no line called ${quote(spelling ?? '')}.`);
    }
  }
  return labelled.size + piles.length === 0 ? refuse('it holds no cards.') : ok({ labelled, piles });
}

const splitWords = (text: string): string[] =>
  text
    .replace(/==>|<==/g, ' ')
    .split(/[\s,;"']+/)
    .filter((word) => word !== '');

const countBeforeArrow = (text: string): number => splitWords(/^.*?(?===>)/.exec(text)?.[0] ?? '').length;

/** Cards as other programs run them together: three digits each, or a rank and a suit. */
const RUN_OF_CARDS = /(?:(?:0[1-9]|1[0-3])[1-4][\s,]*){7}|(?:(?:10|[2-9atjqk])[cdhs♣♦♥♠]\W*){4}/i;
/** They spell cards, but in a title they are words. */
const WORDS_LIKE_CARDS = /^[Aa][cdhs]$/;

const holdsCards = (text: string): boolean =>
  RUN_OF_CARDS.test(text) ||
  text.split(/[^\w♣♦♥♠]+/).filter((word) => parseCard(word) && !WORDS_LIKE_CARDS.test(word)).length > 1;

/** Mostly not cards, so that a first pile with one typo is reported and not skipped. */
function isTitle({ words }: LayoutLine, couldBePile: boolean): boolean {
  if (isEmptyPile(words)) return !couldBePile;
  return words.filter((word) => parseCard(unbracketed(word))).length * 2 < words.length;
}

const unbracketed = (word: string): string => word.replace(/^<(.*)>$/, '$1');
const isEmptyPile = (words: readonly string[]): boolean => /^(empty)?$/i.test(words.join(' '));

export const atLine = <T>(line: number, result: Result<T>): Result<T> => within(`line ${line}`, result);

/** The cards of a line; none if the line is absent. */
export function cardsOfLine(line: LayoutLine | undefined): Result<PlacedCard[]> {
  if (!line || isEmptyPile(line.words)) return ok([]);
  return collect(line.words, (word) => {
    const card = unbracketed(word) === UNKNOWN_CARD ? Card.unknown() : parseCard(unbracketed(word));
    return card
      ? ok({ card, isFaceDown: word.startsWith('<'), line: line.number })
      : atLine(line.number, refuse(`${quote(word)} is not a card.`));
  });
}

/** Every card of the deck must be placed, and only once. An unknown card stands for any that is not. */
export function checkWholeDeck(placed: readonly PlacedCard[], deck: readonly Card[]): Result<undefined> {
  const lines = new Map<Card, number>();
  const missing = deck.filter((card) => !placed.some((each) => each.card === card)).map(String);
  const unknown = placed.filter(({ card }) => !card.isKnown).length;
  for (const { card, line } of placed.filter((each) => each.card.isKnown).sort((a, b) => a.line - b.line)) {
    if (!deck.includes(card)) return atLine(line, refuse(`${card} is not in this game's deck.`));
    const earlier = lines.get(card);
    if (earlier !== undefined) {
      const swappedFor = missing.length > 0 && unknown === 0 ? ` ${describeMissing(missing)}` : '';
      return atLine(line, refuse(`${card} is given twice (also on line ${earlier}).${swappedFor}`));
    }
    lines.set(card, line);
  }
  if (missing.length === unknown) return allowed;
  return refuse(
    unknown === 0
      ? describeMissing(missing)
      : `it has ${placed.length} cards, counting the unknown ones, not ${deck.length}.`,
  );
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
