import { asChoices, type Choices, chosen, isOn, oneOf } from '../../../engine/option.js';
import { AUTOPLAY } from '../../shared/autoplay.js';
import { AUTO_PASSES, passesInWords, passesOption, readPasses, writePasses } from '../../shared/passes.js';

export type Scoring = 'standard' | 'vegas' | 'none';

export type KlondikeRules = {
  readonly draw: number;
  /** Trips through the deck; Infinity if there is no limit. */
  readonly passes: number;
  readonly scoring: Scoring;
  readonly autoplay: boolean;
};

const draw = oneOf('draw', 'cards turned over at a time', ['1', '3']);
const scoring = oneOf('scoring', 'how points are counted', ['standard', 'vegas', 'none']);

const passes = passesOption('trips through the deck (auto: 1 or 3 in Vegas)', AUTO_PASSES);

export const OPTIONS = [draw, passes, scoring, AUTOPLAY];

export function readRules(choices: Choices): KlondikeRules {
  const rules = {
    draw: Number(chosen(choices, draw)),
    scoring: chosen(choices, scoring) as Scoring,
    autoplay: isOn(choices, AUTOPLAY),
  };
  return { ...rules, passes: readPasses(chosen(choices, passes), usualPasses(rules)) };
}

const usualPasses = (rules: Omit<KlondikeRules, 'passes'>): number =>
  rules.scoring === 'vegas' ? rules.draw : Infinity;

export const writeRules = ({ draw, passes, scoring, autoplay }: KlondikeRules): Choices =>
  asChoices({ draw, passes: writePasses(passes), scoring, autoplay });

export function labelRules(rules: KlondikeRules): string[] {
  return [
    `draw ${rules.draw}`,
    ...(rules.passes === usualPasses(rules) ? [] : [passesInWords(rules.passes)]),
    ...{ standard: [], vegas: ['Vegas'], none: ['no score'] }[rules.scoring],
    ...(rules.autoplay ? ['autoplay'] : []),
  ];
}
