import { counted, listed } from '../../../basics/text.js';
import type { PileDisplay } from '../../../engine/game.js';
import type { Position } from '../../../engine/position.js';
import { topCell } from '../../shared/board-text.js';
import { printTiers } from '../../shared/tiers-text.js';
import { displayTiers } from '../../shared/tiers.js';
import { POINTS_FOR_PEAKS, pointsForCard } from './moves.js';
import type { TriPeaksRules } from './options.js';
import { PEAKS, ROW_LENGTHS } from './peaks.js';
import { deckOf, discardOf, type TriPeaksPosition } from './position.js';

/** The deck and the discard lie under the middle of the peaks. */
export const DISPLAY: PileDisplay[] = [
  { row: ROW_LENGTHS.length, column: 3.5, depth: 1, emptySign: 'spent' },
  { row: ROW_LENGTHS.length, column: 5.5, depth: 1 },
  ...displayTiers(PEAKS),
];

export const figures = ({ streak }: TriPeaksPosition): Array<{ name: string; value: number }> => [
  { name: 'Streak', value: streak },
  { name: 'Next card', value: pointsForCard(streak + 1) },
];

export const printBoard = (position: Position): string[] => [
  ...printTiers(PEAKS, position),
  `Deck: ${counted(deckOf(position).cards.length, 'card')}`,
  `Discard: ${topCell(discardOf(position))}`,
];

const kingAndAce = ({ wrap }: TriPeaksRules): string => `King and ace are ${wrap ? '' : 'not '}neighbours.`;

export const explain = (rules: TriPeaksRules): string[] => [
  'TriPeaks: move every card of the three peaks to the discard.',
  `A card that nothing covers can go there if it is one rank above or below the top card, in any suit. ${kingAndAce(rules)}` +
    (rules.open ? '' : ' A face-down card turns over once nothing covers it.'),
  'Draw from the deck for a new top card. You go through the deck only once.',
  `Score: the cards of a streak earn ${[1, 2, 3].map(pointsForCard).join(', ')} and so on, and a draw ends the streak. ` +
    `The peaks earn ${listed(POINTS_FOR_PEAKS.map(String), 'and')}, in the order in which you clear them.`,
];

export const inBrief = (rules: TriPeaksRules): string[] => [
  'Clear the three peaks onto the discard, one rank up or down.',
  `Suits do not matter. ${kingAndAce(rules)}`,
  'Draw when nothing plays. Long streaks score most.',
];
