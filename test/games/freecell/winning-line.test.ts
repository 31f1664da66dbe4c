import { expect, test } from 'vitest';
import { Card } from '../../../source/cards/card.js';
import { replay } from '../../../source/engine/legal-moves.js';
import { transfer } from '../../../source/engine/move.js';
import { ChangingTable, isWinningLine } from '../../../source/games/freecell/rules/winning-line.js';
import { freecellWith } from '../../support/games.js';
import { solve } from '../../support/solving.js';

const EVERY_MOVE = Card.all.flatMap((card) => [...'123456789cf'].map((to) => transfer(card, to)));

function winOf(cells, deal) {
  const game = freecellWith({ cells });
  const start = game.deal(deal);
  const { moves } = solve(game, start, { shorten: true });
  expect(moves.length).toBeGreaterThan(52);
  return { game, start, moves };
}

const DEALS = [
  ['0', 5814n],
  ['2', 2n],
  ['4', 1n],
];

test.each(DEALS)(
  'with %s cells, it allows just the moves that the engine does, all along a win',
  (cells, deal) => {
    const { game, start, moves } = winOf(cells, deal);
    for (const position of [start, ...replay(game, start, moves).value]) {
      expect(EVERY_MOVE.filter((move) => new ChangingTable(position).play(move))).toEqual(
        EVERY_MOVE.filter((move) => game.play(position, move).ok),
      );
    }
  },
);

test.each(DEALS)(
  'with %s cells, a win with a move left out or put off is judged as by the engine',
  (cells, deal) => {
    const { game, start, moves } = winOf(cells, deal);
    const lines = moves.flatMap((move, index) => {
      const without = moves.toSpliced(index, 1);
      return [without, without.toSpliced(index + 1, 0, move)];
    });
    const expected = lines.map((line) => {
      const positions = replay(game, start, line);
      return positions.ok && game.isWon(positions.value.at(-1));
    });
    expect(lines.map((line) => isWinningLine(start, line))).toEqual(expected);
    expect(new Set(expected).size).toBe(2);
  },
);
