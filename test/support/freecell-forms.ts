import { upTo } from '../../source/basics/lists.js';
import { cardCode } from '../../source/cards/notation.js';
import { replay } from '../../source/engine/legal-moves.js';
import { suitHeight } from '../../source/engine/position.js';
import { cellsOf, columnsOf, suitPilesOf } from '../../source/games/freecell/rules/position.js';
import { randomWalk, solve } from './solving.js';

/* FreeCell boards as people and other programs write them, from the descriptions of their forms. */

const codes = (cards) => cards.map(cardCode);
const names = ({ cards }) => cards.map(String);
const suits = (position) =>
  [...'HCDS'].map((suit) => `${suit}-${'0A23456789TJQK'[suitHeight(position, suit)]}`).join(' ');
const labels = (position) => [
  `Foundations: ${suits(position)}`,
  `Freecells: ${cellsOf(position)
    .map(({ top }) => (top ? cardCode(top) : '-'))
    .join(' ')}`,
];
const rows = (position, cell, separator) =>
  upTo(Math.max(...columnsOf(position).map(({ cards }) => cards.length))).map((row) =>
    columnsOf(position)
      .map(({ cards }) => cell(cards[row]))
      .join(separator),
  );
const flushRight = (card) => `${card ?? ''}`.padStart(3);
const columns = (cell, separator) => (position) =>
  [...labels(position), ...rows(position, cell, separator)].join('\n');
const piles = (write) => (position) =>
  [...labels(position), ...columnsOf(position).map(({ cards }) => write(codes(cards).join(' ')))].join('\n');

function pictureOf(position) {
  const cells = cellsOf(position).map(({ top }) => flushRight(top));
  const dashes = (row) => '--- '.repeat(row.length);
  const [first, second] = [cells.slice(0, 4), cells.slice(4)];
  return [
    '-=-=-=-=-=-=-=-=-=-=-=-\n',
    first.join(' ').padEnd(24) + suits(position).replaceAll('T', '10'),
    dashes(first),
    ...(second.length > 0 ? [second.join(' '), dashes(second)] : []),
    '\n',
    ' -- '.repeat(8),
    ...rows(position, flushRight, ' '),
  ].join('\n');
}

const printed = (pile) => (pile.isEmpty ? '' : names(pile));

export const FREECELL_FORMS = {
  columns: columns((card) => (card ? cardCode(card) : '  '), ' '),
  'columns flush right': columns(flushRight, ' '),
  'columns flush left': columns((card) => `${card ?? ''}`.padEnd(3), '  '),
  'columns from a spreadsheet': columns((card) => card ?? '', ','),
  'columns with tabs': columns((card) => card ?? '', '\t'),
  'piles with colons': piles((line) => `: ${line}`),
  'piles with blank lines': piles((line) => line),
  picture: pictureOf,
  'JSON as read': (position) =>
    JSON.stringify({
      'tableau piles': columnsOf(position).map(names),
      cells: cellsOf(position).map(({ top }) => `${top ?? ''}`),
      foundations: suitPilesOf(position).flatMap(names),
    }),
  'JSON as printed': (position) =>
    JSON.stringify(
      {
        'tableau piles': columnsOf(position).map(printed),
        cells: cellsOf(position).map(printed),
        foundations: suitPilesOf(position).map(printed),
      },
      undefined,
      4,
    ),
};

/** Ten of each deal: from random play, and from the solver's win, which empties piles. */
export const midGames = (game, deals) =>
  upTo(deals).flatMap((index) => {
    const start = game.deal(BigInt(index + 1));
    const walk = randomWalk(game, start, 30, index + 1);
    const win = replay(game, start, solve(game, start).moves).value;
    const spread = (line, count) =>
      upTo(count).map((step) => line[Math.floor(((step + ((index % 7) + 1) / 8) * line.length) / count)]);
    return [...spread(walk, 3), ...spread(win, 7)];
  });

/** No form keeps the order of the suit piles. */
export const boardOf = (position) => [
  suits(position),
  ...[...cellsOf(position), ...columnsOf(position)].map(({ cards }) => cards.join(' ')),
];
