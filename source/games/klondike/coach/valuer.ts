import { Card } from '../../../cards/card.js';
import type { Outlook } from '../../../search/lookahead.js';
import type { Network } from '../../../search/network.js';
import { UNLIMITED_RECYCLES } from '../solver/pack.js';
import { cardOfStep, DRAW_STEP, UP } from '../solver/packed.js';
import { inputsOf } from './inputs.js';
import { FAMILIES, SeenStates, waysOn } from './plans.js';
import { NOT_TURNING, type State } from './state.js';

/** What the coach will give up for each of these, as a share of its chance. */
export type Taste = {
  /** For getting all the cards up, beside winning. */
  readonly progress: number;
  /** For a card out of the deck, which need not be drawn again. */
  readonly take: number;
  /** For turning a card over before it draws on, so that the deck's cards find more places. */
  readonly turn: number;
  readonly draw: number;
};

const STATES_FOR_AN_ENDING = 120;
const STATES_FOR_A_LOST_ENDING = 12;
/** Keeps the taste meaningful where the game is all but lost. */
export const LEAST_STAKE = 0.05;
/** More than any taste, so that a proven win is never given up. */
const PROOF = 0.2;

/** Values states at a glance. */
export class Valuer {
  constructor(
    private readonly network: Network,
    private readonly hasFewPasses: boolean,
    private readonly taste: Taste,
  ) {}

  /** For a state that awaits a card. */
  estimate(plan: State): Outlook {
    if (isPlainWin(plan)) return { chance: 1, progress: 1 };
    const outputs = this.network.run(inputsOf(plan, this.hasFewPasses));
    return { chance: outputs[0]!, progress: outputs[1]! };
  }

  /** For a state with nothing left to learn, or no way to learn it. */
  ending(state: State): Outlook {
    const up = mostCardsUp(state, state.unseenCount > 1 ? STATES_FOR_A_LOST_ENDING : STATES_FOR_AN_ENDING);
    return { chance: Number(up === Card.all.length), progress: up / Card.all.length };
  }

  /** For comparing plans that start from one state. */
  merit(plan: State, { chance, progress }: Outlook, draws = plan.draws): number {
    const worth = (chance === 1 ? 1 + PROOF : chance) + this.taste.progress * progress;
    return worth + (chance + LEAST_STAKE) * this.ease(plan, draws);
  }

  /** What the taste makes of a plan, as a share of its chance. */
  ease(plan: State, draws: number): number {
    const { take, turn, draw } = this.taste;
    let first = plan;
    while (first.parent) first = first.parent;
    return (
      take * (first.deck.length - plan.deck.length) + (plan.turning === NOT_TURNING ? 0 : turn) - draw * draws
    );
  }

  /** The plan with those of the cards that it draws past that are better taken. */
  withCardsInPassing(root: State, plan: State): State {
    let best = { plan, merit: this.merit(plan, this.estimate(plan)) };
    for (let here = root, rest = plan.steps; rest[0] !== undefined && rest[0] !== DRAW_STEP;) {
      const goal = cardOfStep(rest[0]);
      const passed: number[] = [];
      if (here.position.isInDeck(goal)) here.forEachInReach((card) => passed.push(card));
      const steps = passed.slice(0, passed.indexOf(goal)).flatMap((card) => [card + UP, card]);
      const taken = steps.find((step) => {
        if (!here.position.allows(step)) return false;
        const longer = here.afterAll([step, ...rest.filter((each) => each !== step)]);
        const merit = longer?.awaitsCard ? this.merit(longer, this.estimate(longer)) : -Infinity;
        if (longer && merit > best.merit) best = { plan: longer, merit };
        return best.plan === longer;
      });
      here = here.after(taken ?? rest[0]);
      rest = taken === undefined ? rest.slice(1) : rest.filter((each) => each !== taken);
    }
    return best.plan;
  }
}

const seen = new SeenStates();

/** With single draws and free recycles, nothing can go wrong once the table is all face up. */
export const isPlainWin = (state: State): boolean =>
  state.draw === 1 && state.recycles === UNLIMITED_RECYCLES && state.unseenCount === state.unseenInDeck;

/** The most cards that a short search gets onto the suit piles without seeing a card, unless only one is unseen. */
export function mostCardsUp(start: State, mostStates: number): number {
  let most = 0;
  const visit = (reached: State): void => {
    if (reached.awaitsCard && reached.unseenCount > 1) return;
    const state = (reached.awaitsCard ? reached.seeing(reached.unseen) : reached).settled;
    if (isPlainWin(state) || state.deck.length + state.unseenCount === 0) most = Card.all.length;
    if (most === Card.all.length || !seen.add(state)) return;
    for (const { position } of FAMILIES.of(state.position)) most = Math.max(most, position.cardsUp);
    for (const next of waysOn(state)) {
      if (most < Card.all.length && seen.size < mostStates) visit(next);
    }
  };
  seen.clear();
  visit(start);
  return most;
}
