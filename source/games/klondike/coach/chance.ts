import { itemAt } from '../../../basics/lists.js';
import { logitOf } from '../../../search/logistic.js';
import type { KlondikeRules } from '../rules/options.js';

const UNSEEN_IN_A_DEAL = 45;

/** What a chance is estimated from. */
export type Evidence = {
  /** The look ahead's chance, which is that of a weaker player. */
  readonly learnt: number;
  /** Once the deck has been seen, the mean worth of the samples, which is that of a player who takes moves back. */
  readonly sampled: number | undefined;
  readonly unseen: number;
};

/** The terms of a logistic fit, with one set for before the deck has been seen and one for after. */
export function signsOf({ learnt, sampled, unseen }: Evidence): number[] {
  const [value, share] = [logitOf(learnt), unseen / UNSEEN_IN_A_DEAL];
  if (sampled === undefined) return [1, value, share, 0, 0, 0, 0];
  return [0, 0, 0, 1, value, share, logitOf(sampled)];
}

/** At the deal, with one pass, two, three and more: about one over the share of the coach's losses that could be won. */
const ODDS_GAINS = { inOnes: [4.6, 2, 1.7, 1.6], inThrees: [8, 3.5, 2.4, 1.8] };

/** It fades as the cards are seen, since a game that gets far could mostly have been won anyway. */
export function oddsGainIfWinnable({ draw, passes }: KlondikeRules, unseen: number): number {
  const gains = draw === 1 ? ODDS_GAINS.inOnes : ODDS_GAINS.inThrees;
  return 1 + (itemAt(gains, Math.min(passes, gains.length) - 1) - 1) * Math.sqrt(unseen / UNSEEN_IN_A_DEAL);
}
