import { SPARE_PILES, type FifteenRules } from './options.js';

export function explain({ piles, relaxed, ranks }: FifteenRules): string[] {
  return [
    `The Fifteen Puzzle: sort ${ranks * 4} face-up cards so that every pile is empty or holds the four cards of one rank. ` +
      `Suits don't matter. You start with ${ranks} mixed piles and ${SPARE_PILES} empty ones.`,
    'Move one card at a time. A pile never holds more than four. ' +
      (relaxed
        ? 'This game is relaxed: any pile with room takes any card.'
        : 'A card goes on an empty pile, or on a card of its own rank: any 7 on any 7.'),
    piles === 'stack'
      ? 'The piles are stacks: only the top card, the last one in, can leave.'
      : 'The piles are queues: only the bottom card, the first one in, can leave. ' +
        'It lies furthest back, under the others, and lands on top of another pile, never its own.',
    'Empty piles are all the room you have, so fill one only with a plan to get it back.',
  ];
}

export const inBrief = ({ piles, relaxed }: FifteenRules): string[] => [
  'Sort the cards into piles of four of one rank.',
  `Move a pile's ${piles === 'stack' ? 'top' : 'bottom'} card ${relaxed ? 'onto any other pile' : 'onto its own rank, or to an empty pile'}.`,
  'A pile holds four at most, so spend the empty ones with care.',
];
