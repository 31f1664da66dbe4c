import { toGive } from '../../../basics/phrases.js';
import { inWords } from '../../../basics/text.js';
import type { FreeCellRules } from './options.js';

export const explain = ({ cells, autoplay }: FreeCellRules): string[] => [
  'FreeCell: build each suit from ace to king on the four suit piles. Every card is face up, so there is no luck. ' +
    'A card never leaves a suit pile.',
  'On the eight table piles, builds go down in alternating colours: a red 6 on a black 7. Any card may fill an empty pile.',
  cells > 0
    ? `A cell holds any one card until you want it again, and you have ${inWords(cells)}. ${toGive('3h c')} puts 3H in one.`
    : 'This game has no cells to park a card in.',
  'A build moves at once if there is room to move it card by card: one more card than there are empty cells, ' +
    'doubled for each empty pile but the one that it goes to.',
  ...(autoplay ? ['Autoplay sends a card up once nothing on the table could need it.'] : []),
];

export const inBrief = ({ cells }: FreeCellRules): string[] => [
  'Move every card to the suit piles, from ace up to king.',
  'On the table, build down in alternating colours: red 6 on black 7.',
  cells > 0 ? 'A cell holds one card, and any card fills an empty pile.' : 'Any card fills an empty pile.',
];
