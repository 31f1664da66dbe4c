import { ok, type Result } from '../../../basics/result.js';
import {
  asChoices,
  type Choices,
  chosen,
  isOn,
  oneOf,
  type Option,
  parseWholeNumber,
  refuseValue,
} from '../../../engine/option.js';
import { AUTOPLAY } from '../../shared/autoplay.js';

export type Scoring = 'standard' | 'vegas' | 'none';

export type KlondikeRules = {
  readonly draw: number;
  /** Trips through the deck; Infinity if there is no limit. */
  readonly passes: number;
  readonly scoring: Scoring;
  readonly autoplay: boolean;
};

const UNLIMITED = 'unlimited';
/** Leaves the limit to the scoring. */
const AUTO = 'auto';
export const MOST_PASSES = 999_999_999;

const draw = oneOf('draw', 'cards turned over at a time', ['1', '3']);
const scoring = oneOf('scoring', 'how points are counted', ['standard', 'vegas', 'none']);

const passes: Option = {
  name: 'passes',
  summary: 'trips through the deck (auto: 1 or 3 in Vegas)',
  usage: `N|${UNLIMITED}`,
  choices: [AUTO, UNLIMITED, '1', '2', '3'],
  fallback: AUTO,
  parse(text: string): Result<string> {
    const word = text.toLowerCase();
    if (word === AUTO || word === UNLIMITED) return ok(word);
    const count = parseWholeNumber(text, 1, MOST_PASSES);
    return count
      ? ok(String(count))
      : refuseValue('passes', `a number from 1 up, ${UNLIMITED} or ${AUTO}`, text);
  },
};

export const OPTIONS = [draw, passes, scoring, AUTOPLAY];

export function readRules(choices: Choices): KlondikeRules {
  const rules = {
    draw: Number(chosen(choices, draw)),
    scoring: chosen(choices, scoring) as Scoring,
    autoplay: isOn(choices, AUTOPLAY),
  };
  const limit = chosen(choices, passes);
  if (limit === AUTO) return { ...rules, passes: usualPasses(rules) };
  return { ...rules, passes: limit === UNLIMITED ? Infinity : Number(limit) };
}

const usualPasses = (rules: Omit<KlondikeRules, 'passes'>): number =>
  rules.scoring === 'vegas' ? rules.draw : Infinity;

export const writeRules = ({ draw, passes, scoring, autoplay }: KlondikeRules): Choices =>
  asChoices({ draw, passes: passes === Infinity ? UNLIMITED : passes, scoring, autoplay });

export function labelRules(rules: KlondikeRules): string[] {
  const limit = rules.passes === 1 ? '1 pass' : `${writeRules(rules).passes} passes`;
  return [
    `draw ${rules.draw}`,
    ...(rules.passes === usualPasses(rules) ? [] : [limit]),
    ...{ standard: [], vegas: ['Vegas'], none: ['no score'] }[rules.scoring],
    ...(rules.autoplay ? ['autoplay'] : []),
  ];
}
