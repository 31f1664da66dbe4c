import { itemAt, sum } from '../../../basics/lists.js';
import { logitOf, squash } from '../../../search/logistic.js';
import type { KlondikeRules } from '../rules/options.js';
import type { State } from './state.js';

const UNSEEN_IN_A_DEAL = 45;

/**
 * What the chance is worked out from: the learnt value, which is that of a weaker player, and once the deck has been
 * seen the mean worth of the samples, which is that of a player who takes moves back.
 */
export function signsOf({ unseenCount }: State, learnt: number, sampled: number | undefined): number[] {
  const [value, unseen] = [logitOf(learnt), unseenCount / UNSEEN_IN_A_DEAL];
  if (sampled === undefined) return [1, value, unseen, 0, 0, 0, 0];
  return [0, 0, 0, 1, value, unseen, logitOf(sampled)];
}

/** A logistic fit. A `temper` below 1 draws good chances in a little, so that errors in the signs swing them less. */
export function chanceFrom(signs: readonly number[], fit: readonly number[], temper = 1): number {
  const logit = sum(signs.map((sign, index) => sign * itemAt(fit, index)));
  return squash(logit > 0 ? temper * logit : logit);
}

/** The fit gives a loss that gets far some credit, which is too kind to a game that hardly any sample wins. */
export const mostChance = (shareWon: number): number => 0.01 + 1.5 * shareWon;

/** At the deal, with one pass, two, three and more. */
const ODDS_GAINS = { inOnes: [4.6, 2, 1.7, 1.6], inThrees: [8, 3.5, 2.4, 1.8] };

/** It fades as the cards are seen, since a game that gets far could mostly have been won anyway. */
export function oddsGainIfWinnable({ draw, passes }: KlondikeRules, unseen: number): number {
  const gains = draw === 1 ? ODDS_GAINS.inOnes : ODDS_GAINS.inThrees;
  return 1 + (itemAt(gains, Math.min(passes, gains.length) - 1) - 1) * Math.sqrt(unseen / UNSEEN_IN_A_DEAL);
}
