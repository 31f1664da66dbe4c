import { itemAt } from '../basics/lists.js';
import { BoundedMap, entryOf } from '../basics/memo.js';

/** How a game is likely to end: the chance of a win, and the share of the way to one, each from 0 to 1. */
export type Outlook = { readonly chance: number; readonly progress: number };

/** A game with hidden cards, as the look ahead needs it. A plan is the state just before a card is seen. */
export type Prospects<S> = {
  /** At a glance. A chance of 1 is a proof. */
  estimate(plan: S): Outlook;
  /** The states after each way that the cards could show, which are equally likely. */
  outcomes(plan: S): readonly S[];
  /** None if nothing more can be learnt. */
  plansFrom(state: S): readonly S[];
  /** For a state without plans. */
  ending(state: S): Outlook;
  /** The higher, the better, among the plans from one state. */
  merit(plan: S, outlook: Outlook): number;
  keyOf(plan: S): string;
};

export type Rated<S> = { readonly plan: S; readonly outlook: Outlook; readonly merit: number };

/** A round of a race. It looks so many cards ahead, at so many plans, if they were within a margin of the best. */
export type Round = {
  readonly depth: number;
  readonly plans: number;
  readonly margin: number;
  /** It is left out if the leader's chance is above this. */
  readonly mostChance?: number;
};

/** The plans that get a closer look in a state that is itself only imagined. */
const IMAGINED = { plans: 2, margin: 0.04 };
const MOST_REMEMBERED = 20_000;

const leaders = <S>(
  rated: ReadonlyArray<Rated<S>>,
  { plans, margin }: Omit<Round, 'depth'>,
): Array<Rated<S>> => rated.slice(0, plans).filter(({ merit }) => merit >= itemAt(rated, 0).merit - margin);

/** Values a plan as the mean, over the cards that could show, of the best plan after them. */
export class Lookahead<S> {
  private readonly remembered = new BoundedMap<string, Outlook>(MOST_REMEMBERED);

  constructor(
    private readonly prospects: Prospects<S>,
    private readonly pause: () => void,
  ) {}

  outlookOf(plan: S, depth: number): Outlook {
    const { prospects, remembered } = this;
    if (depth === 0) return prospects.estimate(plan);
    return entryOf(remembered, `${depth} ${prospects.keyOf(plan)}`, () => {
      this.pause();
      return meanOf(prospects.outcomes(plan).map((state) => this.bestFrom(state, depth - 1)));
    });
  }

  bestFrom(state: S, depth: number): Outlook {
    const rated = this.rate(this.prospects.plansFrom(state), 0);
    if (rated.length === 0) return this.prospects.ending(state);
    if (depth === 0) return itemAt(rated, 0).outlook;
    let best: Rated<S> | undefined;
    for (const { plan } of leaders(rated, IMAGINED)) {
      const closer = itemAt(this.rate([plan], depth), 0);
      if (closer.outlook.chance === 1) return closer.outlook;
      if (!best || closer.merit > best.merit) best = closer;
    }
    return (best ?? itemAt(rated, 0)).outlook;
  }

  /** The plans that last every round, best first. Most of the work goes to the close calls. */
  race(plans: readonly S[], rounds: readonly Round[], merit = this.prospects.merit): Array<Rated<S>> {
    return rounds.reduce(
      (rated, round) => {
        const kept = leaders(rated, round);
        return kept.length === 1 || itemAt(kept, 0).outlook.chance > (round.mostChance ?? 1)
          ? kept
          : this.rate(
              kept.map(({ plan }) => plan),
              round.depth,
              merit,
            );
      },
      this.rate(plans, 0, merit),
    );
  }

  private rate(plans: readonly S[], depth: number, merit = this.prospects.merit): Array<Rated<S>> {
    return plans
      .map((plan) => {
        const outlook = this.outlookOf(plan, depth);
        return { plan, outlook, merit: merit(plan, outlook) };
      })
      .sort((a, b) => b.merit - a.merit);
  }
}

function meanOf(outlooks: readonly Outlook[]): Outlook {
  let [chance, progress] = [0, 0];
  for (const each of outlooks) {
    chance += each.chance;
    progress += each.progress;
  }
  return { chance: chance / outlooks.length, progress: progress / outlooks.length };
}
