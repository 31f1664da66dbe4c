import { cheapest, itemAt, mean, sum, upTo } from '../../../basics/lists.js';
import { NO_CARD } from '../solver/card-sets.js';
import { UNLIMITED_RECYCLES } from '../solver/pack.js';
import { cardOfStep, UP } from '../solver/packed.js';
import { costOf } from './costs.js';
import { type Plan, planOf } from './plans.js';
import { Samples } from './samples.js';
import { Situation } from './situation.js';
import type { Style } from './style.js';

/** A plan, with how it went in the samples and what that is worth once its costs are paid. */
export type Candidate = { readonly plan: Plan; readonly cost: number; readonly worth: number };

type Trial = Candidate & { readonly worths: readonly number[] };

const ROUNDS = 4;
/** A plan that is this many standard errors behind the best gets no more samples. */
const CLEARLY_BEHIND = 1.3;
/** Samples that all go alike do not show that the next will: this is as if one of them had differed by so much. */
const UNSEEN_GAP = 0.3;
const FEWEST_FINALISTS = 4;
const SHARE_KEPT = 0.6;
/** Keeps the costs meaningful where every sample is lost. */
const LEAST_WORTH = 0.02;
/** Each unseen draw calls for a new decision, which is seldom a hard one. */
const EFFORT_WHILE_DRAWING = 0.5;

/** Weighs the plans of one situation against each other, on the same sampled deals. */
export class Judge {
  private readonly firstSamples: number;

  constructor(
    private readonly situation: Situation,
    private readonly samples: Samples,
    private readonly style: Style,
  ) {
    const isScouting = !situation.isDeckSeen && situation.start.recycles === UNLIMITED_RECYCLES;
    this.firstSamples = Math.ceil(style.samples * (isScouting ? EFFORT_WHILE_DRAWING : 1));
  }

  private get samplesInPassing(): number {
    return this.firstSamples * 2 ** (ROUNDS - 2);
  }

  /** Races the plans in rounds, so that most searches go to the close calls. Draws to come play no part yet. */
  finalists(plans: readonly Plan[]): { readonly finalists: Candidate[]; readonly beaten: Plan[] } {
    if (plans.length <= 1) {
      return { finalists: plans.map((plan) => ({ plan, cost: 0, worth: NaN })), beaten: [] };
    }
    const byScore = (trials: readonly Trial[]): Trial[] =>
      trials
        .map((trial) => ({ trial, score: this.score(trial, this.drawsWithin(trial.plan)) }))
        .sort((a, b) => b.score - a.score)
        .map(({ trial }) => trial);
    let racing = byScore(this.weigh(plans, this.firstSamples));
    const dropped: Trial[] = [];
    for (let round = 1; round < ROUNDS; round++) {
      const leader = itemAt(racing, 0);
      const kept = racing
        .slice(0, Math.max(FEWEST_FINALISTS, Math.ceil(racing.length * SHARE_KEPT)))
        .filter((trial) => trial === leader || !this.isClearlyBehind(trial, leader));
      if (kept.length === 1) break;
      dropped.unshift(...racing.filter((trial) => !kept.includes(trial)));
      racing = byScore(
        this.weigh(
          kept.map(({ plan }) => plan),
          this.firstSamples * 2 ** round,
        ),
      );
    }
    // A plan that left early is measured against the winner on the samples that they share.
    const winner = itemAt(racing, 0);
    const all = [...racing, ...dropped].map(({ plan, cost, worths }): Candidate => ({
      plan,
      cost,
      worth: winner.worth + mean(worths) - mean(winner.worths.slice(0, worths.length)),
    }));
    return {
      finalists: all.slice(0, FEWEST_FINALISTS),
      beaten: all.slice(FEWEST_FINALISTS).map(({ plan }) => plan),
    };
  }

  private isClearlyBehind(trial: Trial, leader: Trial): boolean {
    const gaps = trial.worths.map((worth, sample) => itemAt(leader.worths, sample) - worth);
    const usual = mean(gaps);
    const error = Math.sqrt(sum(gaps.map((gap) => (gap - usual) ** 2)) + UNSEEN_GAP ** 2) / gaps.length;
    const lead =
      this.score(leader, this.drawsWithin(leader.plan)) - this.score(trial, this.drawsWithin(trial.plan));
    return lead > CLEARLY_BEHIND * error;
  }

  /** The best first, by the draws that each takes from where the deck now stands. */
  rank(finalists: readonly Candidate[]): Plan[] {
    return finalists
      .map((candidate) => {
        const plan = this.fromHere(candidate.plan);
        return { plan, score: this.score(candidate, drawsOf(this.situation, plan)) };
      })
      .sort((a, b) => b.score - a.score)
      .map(({ plan }) => plan);
  }

  /** The plan with the discard's top card taken first, if that is better than drawing past it. */
  withCardInPassing(plan: Plan): Plan | undefined {
    const { situation } = this;
    const root = itemAt(plan.states, 0);
    const { top } = situation.deck.read(root.position, root.place);
    if (top === NO_CARD || plan.steps.some((step) => cardOfStep(step) === top)) return undefined;
    const longer = [top + UP, top].flatMap((step) => planOf(situation, root, [step, ...plan.steps]) ?? []);
    if (longer.length === 0) return undefined;
    const best = cheapest(
      this.weigh([plan, ...longer], this.samplesInPassing),
      (each) => -this.score(each, drawsOf(situation, each.plan)),
    );
    return best?.plan === plan ? undefined : best?.plan;
  }

  /** The plan as it starts from the real place in the deck. With the deck at hand, the nearest card comes first. */
  fromHere(plan: Plan): Plan {
    const { situation } = this;
    const root = { ...itemAt(plan.states, 0), place: situation.start.place };
    let best = planOf(situation, root, plan.steps) ?? plan;
    if (!situation.isDeckAtHand || !situation.isDeckSeen) return best;
    for (let settled = 0; settled < plan.steps.length - 2; settled++) {
      const { steps } = best;
      const orders = upTo(steps.length - 1 - settled).flatMap((offset) => {
        const rest = steps.filter((_, index) => index !== settled + offset);
        return planOf(situation, root, rest.toSpliced(settled, 0, itemAt(steps, settled + offset))) ?? [];
      });
      best =
        cheapest(
          orders,
          (each) => situation.after(itemAt(each.states, settled), itemAt(each.steps, settled)).draws,
        ) ?? best;
    }
    return best;
  }

  private weigh(plans: readonly Plan[], samples: number): Trial[] {
    return this.samples.outcomes(plans, samples).map(({ worths }, index) => {
      const plan = itemAt(plans, index);
      return { plan, cost: costOf(this.situation, plan, this.style.costs), worth: mean(worths), worths };
    });
  }

  private score({ worth, cost }: Candidate, draws: number): number {
    return (worth + LEAST_WORTH) * (1 - cost - draws * this.style.costs.draw);
  }

  private drawsWithin(plan: Plan): number {
    return drawsOf(this.situation, plan);
  }
}

export const drawsOf = (situation: Situation, { steps, states }: Plan): number =>
  sum(steps.map((step, index) => situation.after(itemAt(states, index), step).draws));
