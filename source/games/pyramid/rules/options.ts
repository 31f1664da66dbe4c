import { asChoices, type Choices, chosen, isOn, oneOf, onOrOff } from '../../../engine/option.js';
import { passesInWords, passesOption, readPasses, writePasses } from '../../shared/passes.js';

export type PyramidRules = {
  /** Trips through the deck; Infinity if there is no limit. */
  readonly passes: number;
  /** Whether the deck and the discard must go too. */
  readonly clearsAll: boolean;
  /** Whether a card may pair with the only card that covers it. */
  readonly overlap: boolean;
};

const USUAL_PASSES = 3;

const passes = passesOption('trips through the deck (default 3)', `${USUAL_PASSES}`);
const clear = oneOf('clear', 'what must go to win', ['pyramid', 'all']);
const overlap = onOrOff('overlap', 'let a card pair with the only one that covers it');

export const OPTIONS = [passes, clear, overlap];

export const readRules = (choices: Choices): PyramidRules => ({
  passes: readPasses(chosen(choices, passes), USUAL_PASSES),
  clearsAll: chosen(choices, clear) === 'all',
  overlap: isOn(choices, overlap),
});

export const writeRules = (rules: PyramidRules): Choices =>
  asChoices({
    passes: writePasses(rules.passes),
    clear: rules.clearsAll ? 'all' : 'pyramid',
    overlap: rules.overlap,
  });

export const labelRules = (rules: PyramidRules): string[] => [
  ...(rules.passes === USUAL_PASSES ? [] : [passesInWords(rules.passes)]),
  ...(rules.clearsAll ? ['clear all'] : []),
  ...(rules.overlap ? ['overlap'] : []),
];
