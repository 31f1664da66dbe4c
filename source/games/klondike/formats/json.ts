import * as v from 'valibot';
import { groupedBy, itemAt } from '../../../basics/lists.js';
import { andThen, collect, mapResult, ok, refuse, type Result } from '../../../basics/result.js';
import { quote } from '../../../basics/text.js';
import { RANK_NAMES } from '../../../cards/card.js';
import { type DealFormat, type Lines, turnedDown, type Word } from '../../../engine/deal-format.js';
import type { Game } from '../../../engine/game.js';
import { atLine, cardOfWord } from '../../../engine/layout.js';
import { Pile } from '../../../engine/pile.js';
import { deckOf, discardOf, type KlondikePosition, suitPilesOf, tablePilesOf } from '../position.js';
import { readRules } from '../rules.js';
import { layoutOf, topOfSuitPile } from './parts.js';

const TABLE_KEY = /["“”']tableau[ _]piles["“”']/i;
const MOST_LINES = 400;

const Cards = v.array(v.string());
const SuitPiles = v.optional(v.union([v.array(Cards), Cards]));
const Schema = v.object({
  'tableau piles': v.array(Cards),
  stock: v.optional(Cards, []),
  waste: v.optional(Cards, []),
  foundation: SuitPiles,
  foundations: SuitPiles,
});

/** Every array is bottom to top, and a lower-case suit in the table means face down. */
export const json: DealFormat = {
  name: "Solvitaire's JSON",

  extent(lines, first) {
    if (!lines[first]?.text.trimStart().startsWith('{')) return 0;
    const rest = lines.slice(first, first + MOST_LINES);
    let depth = 0;
    const last = rest.findIndex(
      ({ text }) => (depth += text.split('{').length - text.split('}').length) <= 0,
    );
    const own = last < 0 ? rest : rest.slice(0, last + 1);
    return own.some(({ text }) => TABLE_KEY.test(text)) ? own.length : 0;
  },

  read: (lines) =>
    andThen(parseFields(lines), (fields) => {
      const suitPiles = fields.foundation ?? fields.foundations ?? [];
      const flat = suitPiles.filter((each) => typeof each === 'string').map(wordOf);
      const nested = suitPiles.filter((each) => typeof each !== 'string').map((pile) => pile.map(wordOf));
      const bySuit = groupedBy(flat, ({ text }) => cardOfWord(text)?.suit).values();
      return mapResult(collect([...nested, ...bySuit], topOfSuitPile), (suitTops) =>
        layoutOf({
          deck: fields.stock.map(wordOf).reverse(),
          discard: fields.waste.map(wordOf),
          suitTops,
          table: fields['tableau piles'].map((pile) =>
            pile.map(wordOf).map((word) => (/[cdhs]$/.test(word.text) ? turnedDown(word) : word)),
          ),
        }),
      );
    }),

  export: { word: 'json', write: (game, position) => writeJson(game, position as KlondikePosition) },
};

/** Each card's string gains the number of its line, which JSON.parse would lose. */
function parseFields(lines: Lines): Result<v.InferOutput<typeof Schema>> {
  const { number: first } = itemAt(lines, 0);
  const numbered = lines.map(({ number, text }) =>
    text
      .replace(/[“”']/g, '"')
      .replace(TABLE_KEY, '"tableau piles"')
      .replace(/"([^"]*)"(\s*:)?/g, (whole, content: string, colon?: string) =>
        colon ? whole : `"${content}@${number}"`,
      ),
  );
  let data: unknown;
  try {
    data = JSON.parse(numbered.join('\n').replace(/,(\s*(?:[\]}]|$))/g, '$1'));
  } catch {
    return atLine(first, refuse('the JSON that starts here is cut off or damaged.'));
  }
  const parsed = v.safeParse(Schema, data, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const [key = ''] = v.getDotPath(parsed.issues[0])?.split('.') ?? [];
  return atLine(
    first,
    refuse(
      `${quote(key)} must list ${key === 'tableau piles' ? 'piles of ' : ''}cards in quotes, such as "7H".`,
    ),
  );
}

function wordOf(tagged: string): Word {
  const [, text = '', line = '1'] = /^(.*)@(\d+)$/s.exec(tagged) ?? [];
  const named = text.trim().replace(/^(?:1[1-3]|1)(?=\D)/, (rank) => itemAt(RANK_NAMES, Number(rank) - 1));
  return { text: named, line: Number(line) };
}

function writeJson(game: Game, position: KlondikePosition): Result<string> {
  if (position.pass > 1 && readRules(game.rules).passes !== Infinity) {
    return refuse('JSON cannot say which pass it is, and passes are limited. A layout can.');
  }
  const names = ({ cards }: Pile, hidden = 0): string =>
    JSON.stringify(
      cards.map((card, index) => card.rankName + (index < hidden ? card.suit.toLowerCase() : card.suit)),
    );
  const table = tablePilesOf(position).map((pile) => `    ${names(pile, pile.faceDown)}`);
  return ok(`{
  "tableau piles": [
${table.join(',\n')}
  ],
  "stock": ${names(deckOf(position))},
  "waste": ${names(discardOf(position))},
  "foundation": [${suitPilesOf(position)
    .map((pile) => names(pile))
    .join(',')}]
}
`);
}
