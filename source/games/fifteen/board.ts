import { cardCell } from '../../cards/notation.js';
import type { PileDisplay } from '../../engine/game.js';
import type { Position } from '../../engine/position.js';
import { isFinished } from './piles.js';
import { PILE_CAPACITY, type FifteenRules } from './rules.js';

const MOST_IN_A_ROW = 8;
const CELL_WIDTH = 5;

export function display({ piles }: Position, rules: FifteenRules): PileDisplay[] {
  const columns = Math.ceil(piles.length / Math.ceil(piles.length / MOST_IN_A_ROW));
  return piles.map((pile, index) => ({
    row: Math.floor(index / columns),
    column: index % columns,
    depth: PILE_CAPACITY,
    isFinished: isFinished(pile),
    marksExit: rules.piles === 'queue',
  }));
}

export function printBoard({ piles }: Position): string[] {
  return piles.map((pile) => {
    const cells = pile.cards.map((card) => cardCell(card).padEnd(CELL_WIDTH));
    return `${pile.address.padStart(2)}: ${cells.join(' ').trimEnd() || 'empty'}`;
  });
}
