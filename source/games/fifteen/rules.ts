import { upTo } from '../../basics/lists.js';
import { ok, type Result } from '../../basics/result.js';
import { KING } from '../../cards/card.js';
import {
  chosen,
  OFF,
  ON,
  oneOf,
  onOrOff,
  parseWholeNumber,
  refuseValue,
  type Choices,
  type Option,
} from '../../engine/option.js';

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
const ranks: Option = {
  name: 'ranks',
  summary: `a smaller deck, from ${FEWEST_RANKS} to ${KING} ranks`,
  usage: 'N',
  choices: upTo(KING - FEWEST_RANKS + 1).map((index) => String(FEWEST_RANKS + index)),
  fallback: String(KING),
  parse(text: string): Result<string> {
    const count = parseWholeNumber(text, FEWEST_RANKS, KING);
    return count ? ok(String(count)) : refuseValue('ranks', `a number from ${FEWEST_RANKS} to ${KING}`, text);
  },
};

export const OPTIONS = [piles, relaxed, ranks];

export const readRules = (choices: Choices): FifteenRules => ({
  piles: chosen(choices, piles) as FifteenRules['piles'],
  relaxed: chosen(choices, relaxed) === ON,
  ranks: Number(chosen(choices, ranks)),
});

export const writeRules = (rules: FifteenRules): Choices => ({
  piles: rules.piles,
  relaxed: rules.relaxed ? ON : OFF,
  ranks: String(rules.ranks),
});

export const labelRules = (rules: FifteenRules): string[] => [
  rules.piles,
  ...(rules.relaxed ? ['relaxed'] : []),
  ...(rules.ranks < KING ? [`${rules.ranks} ranks`] : []),
];
