import { listed } from '../../../basics/text.js';
import { explainPasses, passesInWords } from '../../shared/passes.js';
import { POINTS } from './moves.js';
import type { PyramidRules } from './options.js';

export const explain = (rules: PyramidRules): string[] => [
  `Pyramid: remove ${rules.clearsAll ? 'all 52 cards' : 'every card of the pyramid'}, in pairs that add up to 13. ` +
    'An ace is 1, a jack 11 and a queen 12. A king is 13, and leaves alone.',
  "Only free cards pair: those of the pyramid that nothing covers, the deck's top card and the discard's." +
    (rules.overlap ? ' A card may also pair with the only card that covers it.' : ''),
  `A draw moves the deck's top card to the discard. ${explainPasses(rules.passes)}`,
  `Score: +${POINTS.removal} for a pair or a king. Clearing a row earns, from the base up, ${listed(POINTS.rows.toReversed().map(String), 'and')}.`,
];

export const inBrief = ({ clearsAll, passes }: PyramidRules): string[] => [
  `Clear ${clearsAll ? 'every card' : 'the pyramid'} by pairing free cards that add up to 13.`,
  'A is 1, J is 11 and Q is 12. A king leaves alone.',
  `The deck's and the discard's top cards are free too${passes === Infinity ? '' : `, for ${passesInWords(passes)}`}.`,
];
