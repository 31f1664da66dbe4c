import { itemAt } from '../../basics/lists.js';
import { refuse } from '../../basics/result.js';
import { quote } from '../../basics/text.js';
import { Card } from '../../cards/card.js';
import { parseRank } from '../../cards/notation.js';
import { type DealFormat, type Hints, type Lines, SIGNS, type TextLine } from '../../engine/formats.js';
import type { GameKind } from '../../engine/game.js';
import { isProse, layoutAt } from '../layout-extent.js';
import { contentLines, splitLine } from '../layout-text.js';
import { linesWhile, refuseAt } from '../layout.js';
import { jsonAt } from '../solvitaire-json.js';
import { type Note, noteOn } from './deal-notes.js';

/** The lines of one deal in a file, and the format that they are in. They are not read yet. */
export type FoundDeal = {
  /** Nothing for lines that look like a deal, but of no game. */
  readonly kind: GameKind | undefined;
  readonly format: DealFormat;
  readonly lines: Lines;
  readonly notes: readonly Note[];
  /** Whether `export` wrote it. */
  readonly isExport: boolean;
  /** Lines near it that may be deals by their numbers, and may be titles. */
  readonly numbers: Lines;
};

export const EXPORT_MARK = '# Exported by solitaire';
/** An export may have its rules in that comment. It is then read as a line that starts "Exported Rules:". */
const RULES_IN_MARK = /# Exported by solitaire\. (?=Rules:)/g;
const MARKED_RULES = 'Exported ';
const PYSOL_NUMBER = /^[ \t]*#(?=\d{20}[ \t]*$)/gm;
const DEAL_NUMBER = /^\W*(?:(?:game|deal|seed|number|no)\W*){0,2}\d[\d,]*\W*$/i;
const LONGEST_LINE = 4000;

/** The lines of a text that may say something about a deal. */
export function dealLines(text: string, mayHashesBeCards = false): Lines {
  const uncovered = text.replace(RULES_IN_MARK, MARKED_RULES).replace(PYSOL_NUMBER, 'Game: ');
  return contentLines(uncovered, mayHashesBeCards);
}

/** Lines that no deal runs out of. Each export starts one. */
type Section = { readonly lines: TextLine[]; readonly notes: Note[]; readonly isExport: boolean };

function* sectionsOf(lines: Lines, games: readonly GameKind[]): Generator<Section> {
  let section: Section = { lines: [], notes: [], isExport: false };
  for (const line of lines) {
    if (
      line.text.startsWith(`${MARKED_RULES}Rules:`) ||
      line.above?.some((comment) => comment.includes(EXPORT_MARK))
    ) {
      yield section;
      section = { lines: [], notes: [], isExport: true };
    }
    const note = line.text.length > LONGEST_LINE ? undefined : noteOn(line, games);
    if (note) section.notes.push(note);
    else section.lines.push(line);
  }
  yield section;
}

export function hintsOf({ notes, isExport }: Pick<FoundDeal, 'notes' | 'isExport'>, named?: GameKind): Hints {
  return notes.reduce(withNote, { isExport, game: named?.name });
}

const withNote = (hints: Hints, note: Note): Hints =>
  note.about === 'order'
    ? { ...hints, order: note.order }
    : { ...hints, game: note.kind?.name ?? hints.game };

/**
 * Each deal of a text, in any of the games' formats. Titles and verdicts between them are passed over.
 * A note belongs to the deal that it stands in or above. Below one, it is that deal's if it is parted from the next.
 */
export function* findDeals(text: Lines, games: readonly GameKind[], named?: GameKind): Generator<FoundDeal> {
  const labels = new Map(games.flatMap(({ layoutLabels }) => [...layoutLabels]));
  const dealAt = dealFinder(games);
  let last: FoundDeal | undefined;
  let numbers: TextLine[] = [];
  for (const section of sectionsOf(text, games)) {
    const { lines, notes } = section;
    let { isExport } = section;
    let hints = hintsOf({ notes: [], isExport }, named);
    // The notes before `taken` have their deal, and those before `seen` are among the hints.
    let [taken, seen] = [0, 0];
    for (let index = 0; index < lines.length;) {
      const line = itemAt(lines, index);
      for (let note = notes[seen]; note && note.line.number < line.number; note = notes[++seen]) {
        hints = withNote(hints, note);
      }
      // No deal has such a line, and the formats are spared it.
      const isHuge = line.text.length > LONGEST_LINE;
      const isNumber = !isHuge && namesADeal(line, games);
      const found =
        (isHuge ? undefined : dealAt(lines, index, hints)) ??
        (isHuge || !isProse(line, labels)
          ? { kind: undefined, format: UNREADABLE, lines: [line] }
          : undefined);
      index += found?.lines.length ?? 1;
      if (!found) {
        if (isNumber) numbers.push(line);
        continue;
      }
      const end = itemAt(found.lines, -1).number;
      while ((notes[seen]?.line.number ?? Infinity) < end) seen++;
      if (seen === taken) seen += notesBelow(notes, seen, end, lines[index]);
      if (last) yield last;
      last = { ...found, notes: notes.slice(taken, seen), isExport, numbers };
      [taken, numbers, isExport, hints] = [seen, [], false, { game: named?.name }];
    }
    if (last && lines.length > 0 && !isExport) {
      last = { ...last, notes: [...last.notes, ...notes.slice(taken)] };
    }
  }
  if (last) yield { ...last, numbers: [...last.numbers, ...numbers] };
  else if (numbers.length > 0) {
    yield {
      kind: undefined,
      format: ONLY_NUMBERS,
      lines: numbers.slice(0, 1),
      notes: [],
      isExport: false,
      numbers: [],
    };
  }
}

/** How many notes follow the end of a deal at once, if a gap then parts them from what comes next. */
function notesBelow(notes: readonly Note[], first: number, end: number, next: TextLine | undefined): number {
  let count = 0;
  while (notes[first + count]?.line.number === end + count + 1) count++;
  return next?.number === end + count + 1 ? 0 : count;
}

type Match = Pick<FoundDeal, 'kind' | 'format' | 'lines'>;

/** The surest signs are tried first. Among equals, the game that was named goes first. */
function dealFinder(
  games: readonly GameKind[],
): (lines: Lines, first: number, hints: Hints) => Match | undefined {
  const doubt = ({ toldBy = 'mark' }: DealFormat): number => SIGNS.indexOf(toldBy);
  const inOrder = (name?: string): Array<Omit<Match, 'lines'>> =>
    [
      { kind: undefined, format: RANKS_ONLY },
      ...games
        .toSorted((a, b) => Number(b.name === name) - Number(a.name === name))
        .flatMap((kind) => kind.formats.map((format) => ({ kind, format }))),
      { kind: undefined, format: OTHER_JSON },
      { kind: undefined, format: unclaimedPiles(games) },
    ].sort((a, b) => doubt(a.format) - doubt(b.format));
  const orders = new Map([undefined, ...games.map(({ name }) => name)].map((name) => [name, inOrder(name)]));
  return (lines, first, hints) => {
    for (const { kind, format } of orders.get(hints.game) ?? []) {
      const length = format.extent(lines, first, hints);
      if (length > 0) return { kind, format, lines: lines.slice(first, first + length) };
    }
    return undefined;
  };
}

function namesADeal({ text }: TextLine, games: readonly GameKind[]): boolean {
  const word = text.toLowerCase().replace(/^\s*(?:(?:game|deal|seed)\s*:?\s*)?/, '');
  const isNumbered = ({ numberings }: GameKind): boolean => !!numberings?.some((each) => each.read(word)?.ok);
  return DEAL_NUMBER.test(text) || (/\d$/.test(word) && games.some(isNumbered));
}

export const notADeal = ({ number, text }: TextLine): string =>
  `line ${number}: ${quote(text.trim())} holds no cards, and is not read. A deal's number goes after --deal or newgame.`;

const refusing = (extent: DealFormat['extent'], reason: (line: TextLine) => string): DealFormat => ({
  extent,
  read: (lines) => refuseAt(itemAt(lines, 0).number, reason(itemAt(lines, 0))),
});

const UNREADABLE: DealFormat = {
  ...refusing(
    () => 1,
    ({ text }) => `${quote(text.trim())} belongs to no deal that can be read.`,
  ),
  toldBy: 'nothing',
};

const MOST_UNCLAIMED_PILES = 15;

function unclaimedPiles(games: readonly GameKind[]): DealFormat {
  const shapes = games.flatMap(({ title, layoutShape }) =>
    layoutShape ? `${title} has ${layoutShape}` : [],
  );
  const extent: DealFormat['extent'] = (lines, first) => {
    const { length } = layoutAt(lines, first, new Map(), MOST_UNCLAIMED_PILES);
    return length > 1 ? length : 0;
  };
  return {
    ...refusing(extent, () => `these piles are those of no game here. ${shapes.join('; ')}.`),
    toldBy: 'nothing',
  };
}

const ONLY_NUMBERS: DealFormat = { ...UNREADABLE, read: (lines) => refuse(notADeal(itemAt(lines, 0))) };

const OTHER_JSON = refusing(
  (lines, first) => jsonAt(lines, first).length,
  () => "this is Solvitaire's JSON, but its piles are those of no game that is played here.",
);

const FEWEST_RANKS = 8;

const RANKS_ONLY = refusing(
  (lines, first) => {
    const ranks: string[] = [];
    const own = linesWhile(lines, first, Card.all.length, ({ text }) => {
      const { words } = splitLine(text);
      return (
        words.length > 0 &&
        words.every((word) => word.length <= 2 && parseRank(word)) &&
        ranks.push(...words) > 0
      );
    });
    return ranks.length >= FEWEST_RANKS && ranks.some((rank) => /\D/.test(rank)) ? own.length : 0;
  },
  () => 'these cards have ranks but no suits. Give each its suit, as in "7H" or "10S".',
);
