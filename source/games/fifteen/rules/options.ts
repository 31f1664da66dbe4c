import { KING } from '../../../cards/card.js';
import { type Choices, chosen, isOn, oneOf, onOrOff, wholeNumber } from '../../../engine/option.js';

export type FifteenRules = {
  readonly piles: 'stack' | 'queue';
  readonly relaxed: boolean;
  readonly ranks: number;
};

export const PILE_CAPACITY = 4;
export const SPARE_PILES = 2;
export const FEWEST_RANKS = 2;

const piles = oneOf('piles', 'whether the top or the bottom card leaves', ['stack', 'queue']);
const relaxed = onOrOff('relaxed', 'any pile with room takes any card');
const ranks = wholeNumber(
  'ranks',
  `a smaller deck, from ${FEWEST_RANKS} to ${KING} ranks`,
  [FEWEST_RANKS, KING],
  KING,
);

export const OPTIONS = [piles, relaxed, ranks];

export const readRules = (choices: Choices): FifteenRules => ({
  piles: chosen(choices, piles) as FifteenRules['piles'],
  relaxed: isOn(choices, relaxed),
  ranks: Number(chosen(choices, ranks)),
});

export const labelRules = (rules: FifteenRules): string[] => [
  rules.piles,
  ...(rules.relaxed ? ['relaxed'] : []),
  ...(rules.ranks < KING ? [`${rules.ranks} ranks`] : []),
];
