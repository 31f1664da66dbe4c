import type { Outlook, Prospects } from '../../../search/lookahead.js';
import type { Network } from '../../../search/network.js';
import { PLACE_COUNT } from '../rules/peaks.js';
import { inputsOf } from './inputs.js';
import type { State } from './state.js';

/** Where the chances are level, it gets as far as it can, which also makes the streaks long. */
const WORTH_OF_PROGRESS = 0.05;

/** TriPeaks as the look ahead needs it, with a network to value a plan at a glance. */
export class Valuer implements Prospects<State> {
  constructor(private readonly network: Network) {}

  estimate(plan: State): Outlook {
    if (plan.isWon) return { chance: 1, progress: 1 };
    if (plan.outlook) return plan.outlook;
    const outputs = this.network.run(inputsOf(plan));
    return (plan.outlook = { chance: outputs[0]!, progress: outputs[1]! });
  }

  /** The cards of a rank share one state, and so the work on it. */
  outcomes(plan: State): State[] {
    if (plan.isWon) return [plan];
    return plan.unseen.flatMap((count, rank) =>
      count > 0 ? new Array<State>(count).fill(plan.seeing(rank)) : [],
    );
  }

  plansFrom(state: State): readonly State[] {
    return state.plans;
  }

  ending({ shape }: State): Outlook {
    return { chance: 0, progress: 1 - shape.places.length / PLACE_COUNT };
  }

  merit(_: State, { chance, progress }: Outlook): number {
    return chance + WORTH_OF_PROGRESS * progress;
  }

  keyOf(plan: State): string {
    return plan.key;
  }
}
