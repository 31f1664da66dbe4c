import { counted } from '../../../basics/text.js';
import { type Choices, chosen, isOn, oneOf, onOrOff } from '../../../engine/option.js';

export type SpiderRules = {
  /** 1, 2 or 4. */
  readonly suits: number;
  /** Whether a row may be dealt onto empty piles. */
  readonly relaxed: boolean;
};

const suits = oneOf('suits', 'how many suits the two decks have', ['1', '2', '4']);
const relaxed = onOrOff('relaxed', 'let a row be dealt onto empty piles');

export const OPTIONS = [suits, relaxed];
export const SUIT_COUNTS = suits.choices.map(Number);

export const readRules = (choices: Choices): SpiderRules => ({
  suits: Number(chosen(choices, suits)),
  relaxed: isOn(choices, relaxed),
});

export const labelRules = (rules: SpiderRules): string[] => [
  counted(rules.suits, 'suit'),
  ...(rules.relaxed ? ['relaxed'] : []),
];
