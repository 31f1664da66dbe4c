import { cardCell } from '../../../cards/notation.js';
import { boardRow } from '../../shared/board-text.js';
import type { PileDisplay } from '../../../engine/game.js';
import type { Position } from '../../../engine/position.js';
import { isFinished } from './piles.js';
import { type FifteenRules, PILE_CAPACITY } from './options.js';

const MOST_IN_A_ROW = 8;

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
  return piles.map((pile) => `${pile.address.padStart(2)}: ${boardRow(pile.cards.map(cardCell)) || 'empty'}`);
}
