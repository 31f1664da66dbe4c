import { inWords } from '../../../basics/text.js';
import type { SpiderRules } from './options.js';
import { POINTS } from './position.js';

export const explain = ({ suits, relaxed }: SpiderRules): string[] => [
  `Spider: make eight runs from king down to ace, each in one suit. The 104 cards come in ${inWords(suits)} ${suits === 1 ? 'suit' : 'suits'}. ` +
    'A finished run leaves the table by itself.',
  `A card goes on ${suits === 1 ? 'a card' : 'any card, of any suit,'} that is one rank higher, or into an empty pile. ` +
    `A run${suits === 1 ? '' : ' of one suit'} that goes down moves together, whole or in part. A king goes only into an empty pile. ` +
    'A face-down card turns over once nothing covers it.',
  'The deck deals five rows, each of them a card onto every pile. ' +
    (relaxed
      ? 'A row may be dealt onto empty piles.'
      : 'No row is dealt while a pile is empty, unless fewer than ten cards are on the table.'),
  `Score: start at ${POINTS.start}, ${POINTS.move} for a move, +${POINTS.run} for a finished run. A deal costs nothing.`,
];

export const inBrief = ({ suits, relaxed }: SpiderRules): string[] => [
  `Make eight runs from king down to ace${suits === 1 ? '' : ', each in one suit'}.`,
  suits === 1
    ? 'A card or a run goes on the next rank up, or into an empty pile.'
    : 'A card goes on the next rank up. Only a run of one suit moves together.',
  `The deck deals a card onto every pile${relaxed ? '' : ', once none is empty'}.`,
];
