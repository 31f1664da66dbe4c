import { upTo } from '../basics/lists.js';
import { ok, refuse, type Result } from '../basics/result.js';
import { quote, splitLines, withoutInvisibles } from '../basics/text.js';
import { UNKNOWN_CARD } from '../cards/card.js';
import { parseCard } from '../cards/notation.js';
import type { Lines, TextLine } from './deal-format.js';
import { cardOfWord, isEmptyPile, type Labels, type Layout, type LayoutLine } from './layout.js';

/* From the text of a layout to its lines and words. */

const LABEL = /^["']?([^:,;]*):(.*)$/s;
const PILE_LABEL = /^(?:(?:table ?pile|pile|column|col|tableau|table) ?)?(\d*)$/;
/** "##" is an unknown card on a line of nothing but cards, and otherwise a comment. */
const HASHES = /(?<![#\w])##(?![#\w])(?=>?[\s,;]*([^\s,;]*))/g;

/** The lines that hold anything but a comment. */
export function contentLines(text: string, mayHashesBeCards = false): TextLine[] {
  const lines: TextLine[] = [];
  for (const [index, raw] of splitLines(withoutInvisibles(text)).entries()) {
    const content = (mayHashesBeCards ? withUnknownCards(raw) : raw).replace(/#.*/s, '').trimEnd();
    if (/[^\s,;"'`]/.test(content)) lines.push({ number: index + 1, text: content });
  }
  return lines;
}

function withUnknownCards(line: string): string {
  const marked = line.replace(HASHES, (hashes, next: string) =>
    next === '' || next.includes('#') || cardOfWord(next) ? UNKNOWN_CARD : hashes,
  );
  const { spelling, words } = splitLine(marked.replace(/#.*/s, ''));
  const isComment = spelling === undefined && !cardOfWord(words.at(-1) ?? '')?.isKnown;
  return !isComment && words.every(cardOfWord) ? marked : line;
}

type SplitLine = { readonly spelling: string | undefined; readonly rest: string; readonly words: string[] };

function splitLine(text: string): SplitLine {
  const [, spelling, rest = text] = LABEL.exec(text.trim()) ?? [];
  return { spelling: spelling?.trim(), rest, words: splitWords(rest) };
}

export const splitWords = (text: string): string[] =>
  text
    .replace(/==>|<==/g, ' ')
    .split(/[\s,;"'[\]]+/)
    .filter((word) => word !== '');

const pileNumber = (spelling = ''): string | undefined => PILE_LABEL.exec(spelling.toLowerCase())?.[1];

export function parseLayout(text: string | Lines, labels: Labels): Result<Layout> {
  const labelled = new Map<string, LayoutLine>();
  const piles: Array<LayoutLine & { readonly place: number }> = [];
  for (const { number, text: content } of typeof text === 'string' ? contentLines(text) : text) {
    const { spelling, rest, words } = splitLine(content);
    const line = { number, words, beforeArrow: splitWords(/^.*?(?===>)/.exec(rest)?.[0] ?? '').length };
    const label = labels.get(spelling?.toLowerCase() ?? '');
    const place = pileNumber(spelling);
    if (label !== undefined) {
      if (labelled.has(label)) return refuse(`line ${number}: there is already a ${label} line.`);
      labelled.set(label, line);
    } else if (place !== undefined) piles.push({ ...line, place: Number(place || NaN) });
    else return refuse(`line ${number}: a layout has no line called ${quote(spelling ?? '')}.`);
  }
  if (piles.every(({ place }) => place >= 0)) piles.sort((a, b) => a.place - b.place);
  return ok({ labelled, piles });
}

/** Cards as other programs run them together: three digits each, or a rank and a suit. */
const RUN_OF_CARDS = /(?:(?:0[1-9]|1[0-3])[1-4][\s,]*){7}|(?:(?:10|[2-9atjqk])[cdhs♣♦♥♠]\W*){4}/i;
/** They spell cards, but in a title they are words. */
const WORDS_LIKE_CARDS = /^[Aa][cdhs]$/;

const holdsCards = (text: string): boolean =>
  RUN_OF_CARDS.test(text) ||
  text.split(/[^\w♣♦♥♠]+/).filter((word) => parseCard(word) && !WORDS_LIKE_CARDS.test(word)).length > 1;

type LineKind = { readonly label?: string; readonly isPile: boolean };

/** Half of a pile's words will do, so that a pile with one typo is reported and not skipped. */
function kindOf({ text }: TextLine, labels: Labels): LineKind {
  const { spelling, words } = splitLine(text);
  const label = labels.get(spelling?.toLowerCase() ?? '');
  const isCards = isEmptyPile(words)
    ? pileNumber(spelling) !== undefined
    : words.filter(cardOfWord).length * 2 >= words.length;
  return { label, isPile: label === undefined && isCards };
}

/** A title, a verdict or a remark: a line that can be skipped, as it holds no cards. */
export function isProse(line: TextLine, labels: Labels): boolean {
  const { label, isPile } = kindOf(line, labels);
  return label === undefined && !isPile && !holdsCards(line.text);
}

const MOST_LINES = 200;

/** The lines of the layout that starts here. Surplus piles stay with it, unless they make another whole layout. */
export function layoutAt(lines: Lines, first: number, labels: Labels, pileCount: number): Lines {
  const kinds: LineKind[] = [];
  const kindAt = (offset: number): LineKind | undefined => {
    const line = offset < MOST_LINES ? lines[first + offset] : undefined;
    return line && (kinds[offset] ??= kindOf(line, labels));
  };
  const startsAnother = (offset: number): boolean => {
    let firstPile = offset;
    while (kindAt(firstPile)?.label !== undefined) firstPile++;
    return upTo(pileCount).every((pile) => kindAt(firstPile + pile)?.isPile);
  };
  const opening = lines[first];
  if (!opening || isProse(opening, labels)) return [];
  const seen = new Set<string>();
  let [length, piles] = [0, 0];
  for (let kind = kindAt(0); kind; kind = kindAt(++length)) {
    const { label, isPile } = kind;
    const isRepeated = label !== undefined && seen.has(label);
    const isItsLastLabel = label !== undefined && !isRepeated && kindAt(0)?.isPile === true;
    if (piles >= pileCount && label === undefined && !isPile) break;
    if ((piles >= pileCount || (piles > 0 && isRepeated)) && !isItsLastLabel && startsAnother(length)) break;
    if (label !== undefined) seen.add(label);
    piles += Number(isPile);
  }
  return lines.slice(first, first + length);
}

export const labelsUsed = (lines: Lines, labels: Labels): string[] =>
  lines.flatMap((line) => kindOf(line, labels).label ?? []);

/** From meaning → spellings. */
export const labelsFrom = (spellings: Readonly<Record<string, readonly string[]>>): Labels =>
  new Map(Object.entries(spellings).flatMap(([label, words]) => words.map((word) => [word, label] as const)));
