import { itemAt, mean } from '../../../basics/lists.js';
import { BoundedMap, entryOf } from '../../../basics/memo.js';
import { FEW_UNSEEN } from '../../../search/fair-coach.js';
import { chanceFrom } from '../../../search/logistic.js';
import { Lookahead, type Outlook } from '../../../search/lookahead.js';
import { Network, readWeights } from '../../../search/network.js';
import { raceOnSamples } from '../../../search/sample-race.js';
import { waysToShow } from '../../../search/samples.js';
import type { KlondikeRules } from '../rules/options.js';
import { cardOfStep } from '../solver/packed.js';
import { type Evidence, signsOf } from './chance.js';
import { costOf } from './costs.js';
import { INPUTS_ON } from './inputs.js';
import { advancesFrom, type Breadth, findPlans, firstAdvance } from './plans.js';
import { QuickSearch } from '../solver/quick/quick-search.js';
import { Samples } from './samples.js';
import type { State } from './state.js';
import { KEEN_ON_PROGRESS, learntFor, roundsFor, sampleRoundsFor, type Style } from './style.js';
import { isPlainWin, LEAST_STAKE, Valuer } from './valuer.js';

export type Manner = {
  /** A hasty coach values its plans at a glance. */
  readonly isHasty?: boolean;
  /** Is told what each estimated chance was worked out from, for fitting them. */
  readonly onEvidence?: (style: Style, evidence: Evidence) => void;
};

/** Far more states than any position has been seen to need. */
const FOR_REAL: Breadth = { plans: 20, states: 300, mostStates: 200_000 };
/** Where passes are few, so many of the best plans are also tried with the cards that they would draw past. */
const PLANS_FILLED_OUT = 4;
const SAMPLES_FOR_A_CHANCE = 96;
const MOST_CONTESTS = 200;

/** `bonus` is what the samples add to the plan's merit. */
type Finalist = { readonly plan: State; readonly outlook: Outlook; readonly bonus: number };

/** The plans from one state. `isComplete` says that there are no others. */
type Contest = {
  readonly finalists: readonly Finalist[];
  readonly plans: readonly State[];
  readonly isComplete: boolean;
};

/** Weighs plans against each other, in one style. */
export class Judge {
  private readonly valuer: Valuer;
  private readonly lookahead: Lookahead<State>;
  private readonly samples: Samples;
  private readonly contests = new BoundedMap<string, Contest>(MOST_CONTESTS);

  constructor(
    private readonly style: Style,
    rules: KlondikeRules,
    private readonly manner: Manner,
    pause: () => void,
  ) {
    const taste = rules.scoring === 'vegas' ? { ...style.taste, progress: KEEN_ON_PROGRESS } : style.taste;
    const valuer = new Valuer(
      new Network(readWeights(learntFor(style)), INPUTS_ON),
      style.hasFewPasses,
      taste,
    );
    this.valuer = valuer;
    this.samples = new Samples(new QuickSearch(style.habits, rules.autoplay), pause);
    this.lookahead = new Lookahead(
      {
        estimate: (plan) => valuer.estimate(plan),
        outcomes: (plan) => waysToShow(plan.unseen, plan.awaited).map((cards) => plan.seeing(cards).settled),
        plansFrom: (state) => this.imaginedPlans(state),
        ending: (state) => valuer.ending(state),
        // With free recycles, the place in the deck is no part of what a state is worth.
        merit: (plan, outlook) => valuer.merit(plan, outlook, style.hasFewPasses ? plan.draws : 0),
        keyOf: (plan) => plan.key,
      },
      pause,
    );
  }

  /** The best first, as they go from the real place in the deck. */
  *plansFrom(root: State): Generator<State> {
    const { finalists, plans } = this.contest(root);
    const fromHere = (plan: State): State => root.afterAll(plan.steps) ?? plan;
    const merit = ({ plan, outlook, bonus }: Finalist): number =>
      this.merit(plan, outlook, plan.draws) + bonus;
    yield* finalists
      .map((finalist) => ({ ...finalist, plan: fromHere(finalist.plan) }))
      .sort((a, b) => merit(b) - merit(a))
      .map(({ plan }) => plan);
    for (const plan of plans) yield fromHere(plan);
  }

  /** Whether it is proven that no card can be seen any more. */
  isDeadEnd(root: State): boolean {
    const { plans, isComplete } = this.contest(root);
    return plans.length === 0 && isComplete;
  }

  /** The plan with the discard's top card taken first, if that is better than drawing past it. */
  withTopCard(root: State, plan: State): State | undefined {
    // While the deck is being looked through, taking its top card is among the plans.
    if (root.unseenInDeck > 0) return undefined;
    const longer = advancesFrom(root)
      .filter(({ step }) => cardOfStep(step) === root.top)
      .flatMap((taken) => {
        const { steps } = taken;
        const whole = taken.afterAll(plan.steps.filter((step) => !steps.includes(step)));
        return whole?.awaitsCard ? [whole] : [];
      });
    const best = itemAt(
      this.race([...longer, plan], ({ draws }) => draws),
      0,
    ).plan;
    return best === plan ? undefined : best;
  }

  chanceOf(state: State): number {
    const { lookahead, style, manner } = this;
    const isNearEnd = state.unseenCount <= FEW_UNSEEN;
    const depth = isNearEnd ? FEW_UNSEEN : 1;
    const { chance } = state.awaitsCard
      ? lookahead.outlookOf(state, depth)
      : lookahead.bestFrom(state, depth);
    if (isNearEnd || chance === 1) return chance;
    const worths = state.unseenInDeck === 0 ? this.samples.worths(state, SAMPLES_FOR_A_CHANCE) : undefined;
    const evidence = { learnt: chance, sampled: worths && mean(worths), unseen: state.unseenCount };
    manner.onEvidence?.(style, evidence);
    return chanceFrom(signsOf(evidence), learntFor(style).fit);
  }

  /** It is the same for every place in the deck that reaches the same cards, so drawing cannot change it. */
  private contest(here: State): Contest {
    const { contests, style } = this;
    const root = here.with(here.position, here.place);
    return entryOf(contests, `${root.key} ${root.deck}`, () => {
      const { plans, isComplete } = findPlans(root, FOR_REAL);
      const isAnyPlace = root.place === 0 && !style.hasFewPasses;
      const finalists = this.race(
        this.filledOut(root, plans, PLANS_FILLED_OUT),
        (plan) => plan.draws - (isAnyPlace ? firstAdvance(plan).draws : 0),
      );
      return { finalists, plans, isComplete };
    });
  }

  /** The learnt value picks the finalists, and the samples have their say on those. The best comes first. */
  private race(plans: readonly State[], drawsOf: (plan: State) => number): Finalist[] {
    const { samples, style, manner } = this;
    const [first] = plans;
    if (!first) return [];
    const merit = (plan: State, outlook: Outlook): number => this.merit(plan, outlook, drawsOf(plan));
    const rated = this.lookahead.race(
      plans,
      manner.isHasty ? [] : roundsFor(style, first.unseenCount),
      merit,
    );
    const isOpen = !manner.isHasty && itemAt(rated, 0).outlook.chance < 1;
    return raceOnSamples(
      rated.map((each) => ({ plan: each, merit: each.merit })),
      {
        worths: ({ plan }, count) => samples.worths(plan, count),
        weight: style.sampleWeight,
        rounds: isOpen ? sampleRoundsFor(style, first) : [],
      },
    ).map(({ plan, bonus }) => ({ ...plan, bonus }));
  }

  /** Where the samples have most of the say, the costs correct them, and the taste grows to match their weight. */
  private merit(plan: State, outlook: Outlook, draws: number): number {
    const { valuer, style } = this;
    const merit = valuer.merit(plan, outlook, draws);
    if (style.costWeight === 0 || sampleRoundsFor(style, plan).length === 0) return merit;
    const extra = style.sampleWeight * valuer.ease(plan, draws) - style.costWeight * costOf(plan);
    return merit + (outlook.chance + LEAST_STAKE) * extra;
  }

  private imaginedPlans(state: State): State[] {
    if (state.unseenCount <= 1 || isPlainWin(state)) return [];
    return this.filledOut(state, findPlans(state, this.style.imagined).plans, 1);
  }

  private filledOut(root: State, plans: State[], count: number): State[] {
    if (!this.style.hasFewPasses || !plans.some(({ draws }) => draws > 1)) return plans;
    const best = this.lookahead
      .race(plans, [])
      .slice(0, count)
      .map(({ plan }) => plan);
    const longer = best.map((plan) => this.valuer.withCardsInPassing(root, plan));
    return [...plans, ...longer.filter((plan) => !best.includes(plan))];
  }
}
