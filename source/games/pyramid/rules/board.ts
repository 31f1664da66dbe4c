import { counted } from '../../../basics/text.js';
import type { PileDisplay } from '../../../engine/game.js';
import { DRAW } from '../../../engine/move.js';
import type { Pile } from '../../../engine/pile.js';
import { topCell } from '../../shared/board-text.js';
import { printTiers } from '../../shared/tiers-text.js';
import { displayTiers } from '../../shared/tiers.js';
import { makeMove } from './moves.js';
import type { PyramidRules } from './options.js';
import { deckOf, discardOf, PYRAMID, type PyramidPosition } from './position.js';

/** The deck and the discard lie in the corner that the pyramid leaves free, and the removed cards in the other. */
export function display(position: PyramidPosition, rules: PyramidRules): PileDisplay[] {
  const emptySign = makeMove(position, DRAW, rules).ok ? 'recycle' : 'spent';
  const pass = rules.passes === Infinity ? undefined : { current: position.pass, limit: rules.passes };
  return [
    { row: 0, column: 0, depth: 1, emptySign, pass, letter: 'a' },
    { row: 0, column: 1, depth: 1 },
    { row: 0, column: PYRAMID.rowLengths.length - 1, depth: 1, isOutOfPlay: true },
    ...displayTiers(PYRAMID),
  ];
}

export function printBoard(position: PyramidPosition, rules: PyramidRules): string[] {
  const [deck, discard] = [deckOf(position), discardOf(position)];
  const withCount = (pile: Pile): string =>
    pile.isEmpty ? topCell(pile) : `${topCell(pile)} (${counted(pile.cards.length, 'card')})`;
  return [
    ...printTiers(PYRAMID, position),
    `Deck: ${withCount(deck)}`,
    `Discard: ${withCount(discard)}`,
    ...(rules.passes === Infinity ? [] : [`Pass: ${position.pass} of ${rules.passes}`]),
  ];
}
