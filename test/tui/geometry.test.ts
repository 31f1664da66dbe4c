import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pileViews } from '../../source/match/view.js';
import { hitTest, layOut } from '../../source/tui/table/geometry.js';
import { heightOf } from '../../source/tui/table/pieces.js';
import { boardRect } from '../../source/tui/table/regions.js';
import { fifteenWith, fixture, klondikeWith, positionOf } from '../support/games.js';
import { randomWalk } from '../support/solving.js';

const viewsOf = pileViews;
const walked = (game) =>
  [0, 40, 200].map((length) => viewsOf(game, randomWalk(game, game.deal(1n), length, 1).at(-1)));
const TABLES = [
  viewsOf(klondikeWith(), positionOf(klondikeWith(), fixture('tallest.layout'))),
  ...[klondikeWith({ draw: '3' }), fifteenWith(), fifteenWith({ ranks: '3' })].flatMap(walked),
];

test('at any size that fits, every card is on the table, and a click on its name finds it', () => {
  const size = fc.record({
    columns: fc.integer({ min: 30, max: 220 }),
    rows: fc.integer({ min: 10, max: 70 }),
  });
  fc.assert(
    fc.property(fc.constantFrom(...TABLES), size, (piles, screen) => {
      const geometry = layOut(piles, screen);
      expect(geometry !== undefined || screen.columns < 40 || screen.rows < 24).toBe(true);
      if (!geometry) return;
      const board = boardRect(screen);
      for (const [pile, { pieces }] of geometry.piles.entries()) {
        expect(pieces.flatMap(({ card }) => card ?? [])).toEqual(piles[pile].cards);
        for (const { x, y, shape, card } of pieces) {
          expect(
            x >= 1 &&
              x + shape.width <= board.width &&
              y >= board.y &&
              y + heightOf(shape) <= board.y + board.height,
          ).toBe(true);
          if (card) expect(hitTest(geometry, x + 1, y + Number(shape.hasCap))).toMatchObject({ pile, card });
        }
      }
    }),
    { seed: 5, numRuns: 600 },
  );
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
