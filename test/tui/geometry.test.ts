import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pileViews } from '../../source/match/view.js';
import { hitTest, layOut } from '../../source/tui/table/geometry.js';
import { heightOf } from '../../source/tui/table/pieces.js';
import { boardRect } from '../../source/tui/table/regions.js';
import { fifteenWith, fixture, freecellWith, klondikeWith, positionOf } from '../support/games.js';
import { freecellLayout } from '../support/sessions.js';
import { randomWalk } from '../support/solving.js';
import { spiderAt, spiderWith, TALL_AND_MIXED, TALL_IN_RUNS } from '../support/spider.js';

const viewsOf = pileViews;
const walked = (game) =>
  [0, 40, 200].map((length) => viewsOf(game, randomWalk(game, game.deal(1n), length, 1).at(-1)));
const TABLES = [
  viewsOf(klondikeWith(), positionOf(klondikeWith(), fixture('tallest.layout'))),
  ...[
    klondikeWith({ draw: '3' }),
    fifteenWith(),
    fifteenWith({ ranks: '3' }),
    fifteenWith({ piles: 'queue' }),
    freecellWith(),
    freecellWith({ cells: '8' }),
    spiderWith(),
    spiderWith({ suits: '4' }),
  ].flatMap(walked),
  ...[TALL_AND_MIXED, TALL_IN_RUNS].map((pile) =>
    viewsOf(spiderWith({ suits: '4' }), spiderAt({ table: [pile] }).position),
  ),
];

/** A pile that is left a single row has room only for its top card. */
const shownOf = ({ cards, depth }, pieces) => (depth > 1 && pieces.length === 1 ? cards.slice(-1) : cards);

test('at any size that fits, every card is in sight or in a fold, and a click on its name finds it', () => {
  const size = fc.record({
    columns: fc.integer({ min: 30, max: 220 }),
    rows: fc.integer({ min: 10, max: 70 }),
  });
  fc.assert(
    fc.property(fc.constantFrom(...TABLES), size, fc.nat(4), (piles, screen, coveredRows) => {
      const geometry = layOut(piles, screen, coveredRows);
      expect(geometry !== undefined || screen.columns < 40 || screen.rows < 24).toBe(true);
      if (!geometry) return;
      const board = boardRect(screen);
      for (const [pile, { pieces }] of geometry.piles.entries()) {
        expect(pieces.flatMap(({ card, folded }) => card ?? folded ?? []).join()).toBe(
          shownOf(piles[pile], pieces).join(),
        );
        expect(pieces.at(-1).card).toBe(piles[pile].cards.at(-1));
        for (const { x, y, shape, card } of pieces) {
          expect(
            x >= 1 &&
              x + shape.width <= board.width &&
              y >= board.y &&
              y + heightOf(shape) <= board.y + board.height - coveredRows,
          ).toBe(true);
          if (card) expect(hitTest(geometry, x + 1, y + Number(shape.hasCap))).toMatchObject({ pile, card });
        }
      }
    }),
    { seed: 5, numRuns: 900 },
  );
});

test('a fold takes buried cards before those that can be picked up, and keeps the head of a build', () => {
  const rowsOf = (game, layout, pile) =>
    layOut(viewsOf(game, positionOf(game, layout)), { columns: 44, rows: 11 })
      .piles.at(pile)
      .pieces.map(({ card, folded }) => card ?? (folded ? `+${folded.length}` : 'back'))
      .join(' ');
  expect([
    rowsOf(freecellWith(), freecellLayout({ table: ['2C KD 4S QD 9S 8H 7S 6H'] }), -8),
    rowsOf(klondikeWith(), fixture('tallest.layout'), -1),
  ]).toEqual(['2C +3 9S 8H 7S 6H', 'back KS +9 3S 2H AS']);
});

test.each(['1', '3', '4', '5', '8'])('a gap parts %s cells from the suit piles at every width', (cells) => {
  const game = freecellWith({ cells });
  const piles = viewsOf(game, game.deal(1n));
  const first = Number(cells);
  for (let columns = 40; columns <= 200; columns++) {
    const lefts = layOut(piles, { columns, rows: 35 }).piles.map(({ pieces }) => pieces[0].x);
    const step = lefts[first + 1] - lefts[first];
    expect(lefts[first] - lefts[first - 1]).toBeGreaterThanOrEqual(step + 3);
  }
});

test('cards grow with the terminal', () => {
  const widthAt = (columns, rows) => layOut(TABLES[0], { columns, rows }).cardAloft.width;
  expect([
    widthAt(50, 24),
    widthAt(80, 24),
    widthAt(100, 34),
    widthAt(140, 45),
    widthAt(200, 55),
    widthAt(40, 24),
  ]).toEqual([5, 7, 9, 13, 17, 4]);
});
