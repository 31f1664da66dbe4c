import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DealFile } from '../../source/features/files/deal-file.js';
import { exporterFor, writeLayoutFile } from '../../source/notation/files/export.js';
import { FREECELL_FORMS, midGames } from '../support/freecell-forms.js';
import { fifteenWith, fixture, freecellWith, klondikeWith, readLayoutFile } from '../support/games.js';
import { WRITERS } from '../support/other-programs.js';
import { ALL_GAMES } from '../support/sessions.js';
import { randomWalk, scaled } from '../support/solving.js';

const CONTEXT = { games: ALL_GAMES, settings: {} };
const read = (text) => readLayoutFile(text, CONTEXT);
/** All that a verdict depends on, which the place of an empty pile is not. */
const dealsIn = (text) =>
  [...new DealFile(text, CONTEXT)].map(({ ok, value }) =>
    ok ? writeLayoutFile(value.game, value.start).replace(/^:\n/gm, '') : 'refused',
  );

const klondike = klondikeWith();
const freecell = freecellWith();
const bare = (game, position) => game.writeLayout(position).join('\n');
const DIGITS = WRITERS.digits(klondike.deal(7n));
const LAYOUT = bare(klondike, klondike.deal(7n));

test('a deal is the same alone and joined to others, in any mix of formats and games', () => {
  const played = (game) => [1, 2].flatMap((seed) => randomWalk(game, game.deal(BigInt(seed)), 40, seed));
  const ownForms = (game, positions = played(game)) => [
    positions.map((position) => writeLayoutFile(game, position)),
    positions.map((position) => bare(game, position)),
  ];
  const boards = [freecell.deal(1n), ...midGames(freecell, 3)];
  const forms = [
    ...[
      klondikeWith({ draw: '3', scoring: 'vegas' }),
      freecellWith({ cells: '2' }),
      freecellWith({ cells: '6' }),
    ].flatMap((game) => ownForms(game)),
    ...['2', '6', '13'].flatMap((ranks) => ownForms(fifteenWith({ ranks, piles: 'queue' }))),
    ...Object.entries(WRITERS).map(([name, write]) =>
      name === 'digits' ? [DIGITS] : played(klondike).map(write),
    ),
    ...Object.values(FREECELL_FORMS).map((write) => boards.map(write)),
    ...['columns', 'piles with blank lines'].map((form) => [
      FREECELL_FORMS[form](boards[0]).replace(/.*\n.*\n/, ''),
    ]),
    [
      `Draw: 3\n${DIGITS}`,
      `Rules: Vegas\n${LAYOUT}`,
      LAYOUT.replace(/<..>/g, '##'),
      `Game: FreeCell\n${bare(freecell, boards[0]).replace(/.*\n/, '').replaceAll('\n', ' ')}`,
    ],
    [fixture('v1/klondike.layout'), fixture('v1/fifteen.layout')],
  ];
  const deal = fc.constantFrom(...forms).chain((texts) => fc.constantFrom(...texts));
  const isSame = (texts, separator) => {
    const joined = texts.join(separator);
    expect(dealsIn(joined), joined).toEqual(texts.flatMap(dealsIn));
  };
  const separators = fc.constantFrom('\n', '\n\n', '\n\nAnother one\n');
  fc.assert(fc.property(fc.array(deal, { minLength: 2, maxLength: 4 }), separators, isSame), {
    seed: 1,
    numRuns: scaled(500),
  });
});

describe('what a file says of its rules', () => {
  const rulesIn = (text) =>
    [...new DealFile(text, CONTEXT)].map(({ value }) => value.game.rulesLabel.join(', '));

  test.each([
    ['Rules: Vegas', 'draw 1, Vegas'],
    ['Draw: 3', 'draw 3'],
    ['Draw 3', 'draw 3'],
    ['Game: Klondike, draw 3', 'draw 3'],
    ['Rules: draw-3, 2 passes, Vegas scoring', 'draw 3, 2 passes, Vegas'],
    ['Scoring: none\nAutoplay: yes', 'draw 1, no score, autoplay'],
  ])('%s is applied, above or below the deal', (note, rules) => {
    expect([...rulesIn(`${note}\n${LAYOUT}`), ...rulesIn(`${DIGITS}\n\n${note}`)]).toEqual([rules, rules]);
  });

  test.each([
    ['Rules: as Grandma played', 'line 1: "as" is not a rule of klondike.'],
    ['Draw: 2', 'line 1: draw takes 1 or 3, not "2".'],
    ['Cells: 2', 'line 1: "cells" is not a rule of klondike.'],
    ['Draw: 3\nRules: --draw 1', 'line 2: draw is "1" here, but "3" above.'],
    ['Game: FreeCell', 'line 1: it names freecell, but the cards are laid out for klondike.'],
    ['Order: rows', 'line 1: "Order: rows" does not fit this deal.'],
  ])('%s is refused', (note, reason) => expect(read(`${note}\n${LAYOUT}`).reason).toBe(reason));

  test('between two deals is for the next, unless a gap parts it from that', () => {
    expect(rulesIn(`${DIGITS}\nDraw: 3\n${DIGITS}\n${DIGITS}`)).toEqual(['draw 1', 'draw 3', 'draw 1']);
    expect(rulesIn(`${DIGITS}\nDraw: 3\n\n${DIGITS}`)).toEqual(['draw 3', 'draw 1']);
  });

  test("beside the digits, as MinimalKlondike's command has them", () => {
    expect(rulesIn(`Klondike.exe -D 3 ${DIGITS}\nKlondike.exe -D 1 -S 5000000 "${DIGITS}"`)).toEqual([
      'draw 3',
      'draw 1',
    ]);
  });
});

describe('nothing that may be a deal passes in silence', () => {
  test.each(['Game: 617', '617', 'ms24', '#00000000000000146692'])('%s', (line) => {
    const told = [...new DealFile(`${LAYOUT}\n${line}\n${DIGITS}`, CONTEXT)].map(
      ({ value }) => value.warning,
    );
    expect(told).toEqual([undefined, expect.stringMatching(/^line 9: .* is not read/)]);
    expect(read(line).reason).toContain('--deal');
  });

  test('ranks without suits', () => {
    expect(
      read(
        bare(freecell, freecell.deal(1n))
          .replace(/.*\n/, '')
          .replace(/[CDHS]/g, ''),
      ).reason,
    ).toContain('no suits');
  });

  test("another game's piles", () => {
    const puzzle = fifteenWith();
    const piles = puzzle.writeLayout(puzzle.deal(1n)).slice(0, 13);
    expect(read(piles.join('\n')).value.remark).toContain('Read as a Fifteen Puzzle');
    expect(read(JSON.stringify({ 'tableau piles': piles.map((pile) => pile.split(' ')) })).reason).toContain(
      'no game',
    );
  });
});

describe.each([
  ['layout', klondike],
  ['digits', klondike],
  ['json', klondike],
  ['json', freecell],
  ['fc-solve', freecell],
])('export as %s', (word, game) => {
  const { write, isOwn } = exporterFor(game.kind, word).value;
  const own = write(game, game.deal(1n)).value;

  test('may replace one whole position in that format, and nothing else', () => {
    const others = [
      own + own,
      own.slice(0, 90),
      `${own}Buy milk\n`,
      `${own}# a note\n`,
      '120,450,300\n125,455,310\n130,460,320\n',
      word === 'digits' ? LAYOUT : DIGITS,
    ];
    expect([own, ...others].filter((text) => isOwn(text, ALL_GAMES))).toEqual([own]);
  });
});
