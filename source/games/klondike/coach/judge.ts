import { cheapest, itemAt, mean, sum, upTo } from '../../../basics/lists.js';
import { NO_CARD } from '../solver/card-sets.js';
import { UNLIMITED_RECYCLES } from '../solver/pack.js';
import { cardOfStep, UP } from '../solver/packed.js';
import { costOf } from './costs.js';
import { planOf, type Plan } from './plans.js';
import { Samples } from './samples.js';
import { Situation } from './situation.js';
import type { Style } from './style.js';

/** A plan, with how it went in the samples and what that is worth once its costs are paid. */
export type Candidate = { readonly plan: Plan; readonly cost: number; readonly worth: number };

const ROUNDS = 3;
const FEWEST_FINALISTS = 4;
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

  get lastSamples(): number {
    return this.firstSamples * 2 ** (ROUNDS - 1);
  }

  /** Halves the plans in rounds, so that most searches go to the close calls. Draws to come play no part yet. */
  finalists(plans: readonly Plan[]): { readonly finalists: Candidate[]; readonly beaten: Plan[] } {
    if (plans.length <= 1) {
      return { finalists: plans.map((plan) => ({ plan, cost: 0, worth: NaN })), beaten: [] };
    }
    let kept = this.weigh(plans, this.firstSamples);
    const beaten: Plan[] = [];
    for (let round = 1; round < ROUNDS; round++) {
      const ranked = kept
        .toSorted((a, b) => this.score(b, this.drawsWithin(b.plan)) - this.score(a, this.drawsWithin(a.plan)))
        .map(({ plan }) => plan);
      const count = Math.max(FEWEST_FINALISTS, Math.ceil(ranked.length / 2));
      beaten.unshift(...ranked.slice(count));
      kept = this.weigh(ranked.slice(0, count), this.firstSamples * 2 ** round);
    }
    return { finalists: kept, beaten };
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
      this.weigh([plan, ...longer], this.lastSamples),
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

  private weigh(plans: readonly Plan[], samples: number): Candidate[] {
    return this.samples.outcomes(plans, samples).map(({ worths }, index) => {
      const plan = itemAt(plans, index);
      return { plan, cost: costOf(this.situation, plan, this.style.costs), worth: mean(worths) };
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
