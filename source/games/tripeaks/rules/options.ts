import { type Choices, isOn, onOrOff } from '../../../engine/option.js';

export type TriPeaksRules = {
  /** Whether a king and an ace are neighbours. */
  readonly wrap: boolean;
  /** Whether the peaks are dealt face up. */
  readonly open: boolean;
};

const wrap = onOrOff('wrap', 'let a king and an ace play on each other', 'part king from ace');
const open = onOrOff('open', 'deal the peaks face up');

export const OPTIONS = [wrap, open];

export const readRules = (choices: Choices): TriPeaksRules => ({
  wrap: isOn(choices, wrap),
  open: isOn(choices, open),
});

export const labelRules = (rules: TriPeaksRules): string[] => [
  ...(rules.wrap ? [] : ['no wrap']),
  ...(rules.open ? ['open'] : []),
];
