import * as v from 'valibot';
import { groupedBy, itemAt } from '../basics/lists.js';
import { andThen, collect, mapResult, ok, type Result } from '../basics/result.js';
import { quote } from '../basics/text.js';
import { RANK_NAMES } from '../cards/card.js';
import type { DealFormat, Layout, Lines } from '../engine/formats.js';
import type { Choices } from '../engine/option.js';
import { type Pile, SUIT_PILES } from '../engine/pile.js';
import { pilesAt, type Position } from '../engine/position.js';
import { cardOfWord, linesWhile, refuseAt, type Word } from './layout.js';
import { topOfSuitPile } from './suit-piles.js';

/* Solvitaire's JSON, as it reads it and as it prints it. Every list is bottom to top. */

const TABLE = 'tableau piles';
const TABLE_KEY = /["“”']tableau[ _]piles["“”']/i;
/** An empty pile on a line of its own. */
const EMPTY_STRING = /^\s*["“”']{2}\s*,?\s*$/;
const MOST_LINES = 400;

/** Each card's string gains the number of its line, which JSON.parse would lose. */
const Tagged = v.pipe(v.string(), v.transform(wordOf));
const Empty = v.pipe(
  Tagged,
  v.check(({ text }) => text === ''),
  v.transform((): Word[] => []),
);
const Cards = v.union([v.array(Tagged), Empty]);
const CardsOrPiles = v.optional(v.union([v.array(v.union([Cards, Tagged])), Empty]));
const Schema = v.object({
  [TABLE]: v.array(Cards),
  stock: v.optional(Cards),
  waste: v.optional(Cards),
  cells: CardsOrPiles,
  foundation: CardsOrPiles,
  foundations: CardsOrPiles,
});

/** What the text leaves out is undefined. */
export type JsonDeal = {
  readonly table: Word[][];
  readonly stock?: Word[];
  readonly waste?: Word[];
  readonly cells?: Word[][];
  readonly suitTops: Array<Word | undefined>;
};

export type JsonGame = {
  claims(deal: JsonDeal): boolean;
  layoutOf(deal: JsonDeal): Result<Layout>;
  write(position: Position, rules: Choices): Result<string>;
};

/** Every game takes a text that is damaged, as all would say the same of it. */
export const solvitaireJson = ({ claims, layoutOf, write }: JsonGame): DealFormat => ({
  name: "Solvitaire's JSON",
  extent(lines, first) {
    const own = jsonAt(lines, first);
    if (own.length === 0) return 0;
    const deal = parseDeal(own);
    return !deal.ok || claims(deal.value) ? own.length : 0;
  },
  read: (lines) => andThen(parseDeal(lines), layoutOf),
  export: { word: 'json', write },
});

/** A deal holds no object, so the next one that opens is another deal. */
export function jsonAt(lines: Lines, first: number): Lines {
  let isClosed = false;
  const own = linesWhile(lines, first, MOST_LINES, ({ text }, offset) => {
    if (isClosed || text.trimStart().startsWith('{') !== (offset === 0)) return false;
    isClosed = text.includes('}');
    return true;
  });
  return own.some(({ text }) => TABLE_KEY.test(text)) ? own : [];
}

function parseDeal(lines: Lines): Result<JsonDeal> {
  return andThen(parseFields(lines), ({ [TABLE]: table, stock, waste, cells, foundation, foundations }) => {
    const suitPiles = foundation ?? foundations ?? [];
    const loose = suitPiles.flatMap((each) => (Array.isArray(each) ? [] : [each]));
    const piles = suitPiles.filter((each) => Array.isArray(each));
    const bySuit = groupedBy(loose, ({ text }) => cardOfWord(text)?.suit).values();
    return mapResult(collect([...piles, ...bySuit], topOfSuitPile), (suitTops) => ({
      table,
      stock,
      waste,
      cells: cells?.map((cell) => [cell].flat()),
      suitTops,
    }));
  });
}

function parseFields(lines: Lines): Result<v.InferOutput<typeof Schema>> {
  const { number: first } = itemAt(lines, 0);
  const numbered = lines.map(({ number, text, above = [] }) =>
    [...above.filter((line) => number > first && EMPTY_STRING.test(line)), text]
      .join('')
      .replace(/[“”']/g, '"')
      .replace(TABLE_KEY, `"${TABLE}"`)
      .replace(/"([^"]*)"(\s*:)?/g, (whole, content: string, colon?: string) =>
        colon ? whole : `"${content}@${number}"`,
      ),
  );
  let data: unknown;
  try {
    data = JSON.parse(numbered.join('\n').replace(/,(\s*(?:[\]}]|$))/g, '$1'));
  } catch {
    return refuseAt(first, 'the JSON that starts here is cut off or damaged.');
  }
  const parsed = v.safeParse(Schema, data, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [key = ''] = v.getDotPath(parsed.issues[0])?.split('.') ?? [];
  return refuseAt(
    first,
    `${quote(key)} must list ${key === TABLE ? 'piles of ' : ''}cards in quotes, such as "7H".`,
  );
}

function wordOf(tagged: string): Word {
  const [, text = '', line = '1'] = /^(.*)@(\d+)$/s.exec(tagged) ?? [];
  const named = text.trim().replace(/^(?:1[1-3]|1)(?=\D)/, (rank) => itemAt(RANK_NAMES, Number(rank) - 1));
  return { text: named, line: Number(line) };
}

/** Solvitaire takes each of the other fields as one flat list. A lower-case suit in the table means face down. */
export function writeJson(
  position: Position,
  table: readonly Pile[],
  others: Readonly<Record<string, readonly Pile[]>>,
): string {
  const names = (piles: readonly Pile[], hidden = 0): string =>
    JSON.stringify(
      piles
        .flatMap(({ cards }) => cards)
        .map(({ rankName, suit }, index) => rankName + (index < hidden ? suit.toLowerCase() : suit)),
    );
  const fields = [
    `"${TABLE}": [\n${table.map((pile) => `    ${names([pile], pile.faceDown)}`).join(',\n')}\n  ]`,
    ...Object.entries({ ...others, foundations: pilesAt(position, SUIT_PILES) }).map(
      ([key, piles]) => `"${key}": ${names(piles)}`,
    ),
  ];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}
