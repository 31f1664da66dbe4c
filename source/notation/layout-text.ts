import { ok, refuse, type Result } from '../basics/result.js';
import { quote, splitLines, withoutInvisibles } from '../basics/text.js';
import { UNKNOWN_CARD } from '../cards/card.js';
import type { Labels, Layout, LayoutLine, Lines, TextLine } from '../engine/formats.js';
import { cardOfWord } from './layout.js';

/* From the text of a layout to its lines and words. */

const LABEL = /^["']?([^:,;]*):(.*)$/s;
const PILE_LABEL = /^(?:(?:table ?pile|pile|column|col|tableau|table) ?)?(\d*)$/;
/** "##" is an unknown card on a line of nothing but cards, and otherwise a comment. */
const HASHES = /(?<![#\w])##(?![#\w])(?=>?[\s,;]*([^\s,;]*))/g;

/** The lines that hold anything but a comment. */
export function contentLines(text: string, mayHashesBeCards = false): TextLine[] {
  const lines: TextLine[] = [];
  let above: string[] | undefined;
  for (const [index, raw] of splitLines(withoutInvisibles(text)).entries()) {
    const content = (mayHashesBeCards ? withUnknownCards(raw) : raw).replace(/#.*/s, '').trimEnd();
    if (/[^\s,;"'`]/.test(content)) {
      lines.push({ number: index + 1, text: content, width: raw.length, above });
      above = undefined;
    } else (above ??= []).push(raw);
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

export function splitLine(text: string): SplitLine {
  const [, spelling, rest = text] = LABEL.exec(text.trim()) ?? [];
  return { spelling: spelling?.trim(), rest, words: splitWords(rest) };
}

export const splitWords = (text: string): string[] =>
  text
    .replace(/==>|<==/g, ' ')
    .split(/[\s,;"'[\]]+/)
    .filter((word) => word !== '');

export const pileNumber = (spelling = ''): string | undefined => PILE_LABEL.exec(spelling.toLowerCase())?.[1];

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

/** From meaning → spellings. */
export const labelsFrom = (spellings: Readonly<Record<string, readonly string[]>>): Labels =>
  new Map(Object.entries(spellings).flatMap(([label, words]) => words.map((word) => [word, label] as const)));
