import { toGive } from '../../../basics/phrases.js';
import { counted } from '../../../basics/text.js';
import { explainPasses } from '../../shared/passes.js';
import type { KlondikeRules } from './options.js';
import { POINTS, recycleCost } from './scoring.js';

export function explain(rules: KlondikeRules): string[] {
  return [
    'Klondike: move all 52 cards to the four suit piles, each from ace up to king.',
    'On the seven table piles, build downwards in alternating colours: a red 6 goes on a black 7. ' +
      'Any face-up card moves with all the cards on it. Only a king may fill an empty pile. ' +
      'A face-down card turns over once nothing covers it. A card may come back down from a suit pile.',
    `Draw from the deck ${rules.draw === 1 ? 'one card' : 'three cards'} at a time; ` +
      `only the top card of the discard can be played. ${explainPasses(rules.passes)}`,
    ...explainScoring(rules),
    ...(rules.autoplay
      ? ['Autoplay sends a card to its suit pile once the table can no longer need it.']
      : []),
  ];
}

export const inBrief = ({ draw, passes }: KlondikeRules): string[] => [
  'Move every card to the suit piles, from ace up to king.',
  'On the table, build down in alternating colours: red 6 on black 7.',
  `Only a king fills an empty pile. Draw ${counted(draw, 'card')} at a time${passes === Infinity ? '' : `, for ${passes === 1 ? '1 pass' : `${passes} passes`}`}.`,
];

function explainScoring(rules: KlondikeRules): string[] {
  const { start, toSuitPile, fromSuitPile, discardToTable, turnOver } = POINTS[rules.scoring];
  const { free, points } = recycleCost(rules);
  const suitPiles = `+${toSuitPile} for a card to a suit pile, ${fromSuitPile} for taking one back`;
  switch (rules.scoring) {
    case 'standard':
      return [
        `Score: ${suitPiles}, +${discardToTable} from the discard to the table, +${turnOver} for turning a card over, ` +
          `-${points} for each recycle${free > 0 ? ` after the first ${free}` : ''}. It never falls below 0.`,
      ];
    case 'vegas':
      return [
        `Vegas score: start at ${start}, ${suitPiles}. Scores add up to a balance, shown by ${toGive('stats')}.`,
      ];
    case 'none':
      return [];
  }
}
