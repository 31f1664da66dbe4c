import { itemAt } from '../../../basics/lists.js';
import { cardsIn, LANE_BITS, NO_CARD, setOf } from '../solver/card-sets.js';
import { UNLIMITED_RECYCLES } from '../solver/pack.js';
import { cardOfStep, DRAW_STEP, type Step, UP } from '../solver/packed.js';
import { surelySafe } from '../solver/safe-cards.js';
import { Needs } from './needs.js';
import type { Situation, State } from './situation.js';

/** Steps that end in learning something, or else in the first step that cannot be undone. */
export type Plan = {
  readonly steps: readonly Step[];
  /** The state before each step, and after the last. */
  readonly states: readonly State[];
};

const PLANS = 12;
const USUAL_STATES = 400;
/** Where the next card is this far off, any way to it will do, and going deep finds one sooner than going wide. */
const STATES_GOING_WIDE = 5000;
/** Far more than any position has been seen to need. */
const MOST_STATES = 200_000;
const needs = new Needs();

const lastState = ({ states }: Plan): State => itemAt(states, -1);

/** The shortest plans that show an unseen card. There are none only if no card can be turned over any more. */
export function findPlans(situation: Situation, root: State): Plan[] {
  const ends = (plan: Plan): boolean => teaches(situation, plan);
  const focused = situation.isDeckAtHand && situation.isDeckSeen ? search(situation, root, ends, true) : [];
  return focused.length > 0 ? focused : search(situation, root, ends, false);
}

/** Every way on, for when there is nothing left to learn. */
export const findAdvances = (situation: Situation, root: State): Plan[] =>
  search(situation, root, (plan) => firstAdvance(plan) >= 0, false, Infinity);

/** The index of the first step that cannot be undone. */
export const firstAdvance = ({ steps, states }: Plan): number =>
  steps.findIndex(
    (step, index) => isFromDeck(states[index]!, step) || states[index]!.position.isBase(cardOfStep(step)),
  );

export const isFromDeck = ({ position }: State, step: Step): boolean =>
  step === DRAW_STEP || position.isInDeck(cardOfStep(step));

/** Nothing if a step is not allowed. */
export function planOf(situation: Situation, root: State, steps: readonly Step[]): Plan | undefined {
  const states = [root];
  for (const step of steps) {
    if (!situation.allows(itemAt(states, -1), step)) return undefined;
    states.push(situation.after(itemAt(states, -1), step));
  }
  return { steps, states };
}

function search(
  situation: Situation,
  root: State,
  ends: (plan: Plan) => boolean,
  isFocused: boolean,
  wanted = PLANS,
): Plan[] {
  const plans: Plan[] = [];
  const seen = new Set([situation.keyOf(root)]);
  const begun: Plan[] = [{ steps: [], states: [root] }];
  for (let oldest = 0; oldest < begun.length;) {
    const { steps, states } = seen.size > STATES_GOING_WIDE ? begun.pop()! : begun[oldest++]!;
    for (const step of stepsAfter(situation, { steps, states }, isFocused)) {
      const plan = {
        steps: [...steps, step],
        states: [...states, situation.after(itemAt(states, -1), step)],
      };
      if (ends(plan)) {
        if (wanted === Infinity || !plans.some((shorter) => canWait(situation, plan, shorter))) {
          plans.push(plan);
        }
      } else if (seen.size < seen.add(situation.keyOf(lastState(plan))).size) begun.push(plan);
    }
    if (plans.length >= wanted || seen.size > (plans.length > 0 ? USUAL_STATES : MOST_STATES)) break;
  }
  return plans;
}

export function teaches(situation: Situation, plan: Plan): boolean {
  const step = itemAt(plan.steps, -1);
  if (step === DRAW_STEP) return true;
  if (itemAt(plan.states, -2).position.isBase(cardOfStep(step))) {
    return situation.deal.depth[cardOfStep(step)]! > 0;
  }
  if (situation.isDeckSeen) return false;
  const { position, place } = lastState(plan);
  const { top } = situation.deck.read(position, place);
  return top !== NO_CARD && situation.isUnseen(top);
}

const deckStepsOf = ({ steps, states }: Plan): Step[] =>
  steps.filter((step, index) => isFromDeck(states[index]!, step));

/** Whether a plan only adds steps to a shorter one that could as well be taken after it, knowing more. */
function canWait(situation: Situation, plan: Plan, shorter: Plan): boolean {
  if (
    plan.steps.at(-1) !== shorter.steps.at(-1) ||
    !shorter.steps.every((step) => plan.steps.includes(step))
  ) {
    return false;
  }
  if (situation.isDeckAtHand && situation.isDeckSeen) return true;
  const order = deckStepsOf(plan);
  return deckStepsOf(shorter).every((step, index) => step === order[index]);
}

/** A focused search takes only the steps that work towards freeing a base. */
function stepsAfter(situation: Situation, plan: Plan, isFocused: boolean): Step[] {
  const state = lastState(plan);
  const { position, place, recycles } = state;
  const deck = situation.deck.read(position, place);
  const reach = situation.isDeckSeen ? deck.reach(recycles > 0 ? UNLIMITED_RECYCLES : 0) : undefined;
  const top = deck.top === NO_CARD || situation.isUnseen(deck.top) ? [] : [deck.top];
  const open = [position.open(0), position.open(1)] as const;
  if (isFocused) needs.read(position, ...open);
  const steps = [0, 1].flatMap((chain) => {
    const atHand = reach?.cards(chain) ?? setOf(chain, top);
    const [bases, safe] = [position.bases(chain), surelySafe(position, chain)];
    let raised = position.wanted(chain) & (atHand | (position.table(chain) & open[chain]!));
    let placed =
      (open[chain]! >> LANE_BITS) & (bases | atHand | (position.tops(chain) & ~safe)) & ~(raised & safe);
    if (isFocused) [raised, placed] = [raised & needs.raised(chain), placed & (bases | needs.lanes(chain))];
    return [...cardsIn(chain, raised).map((card) => card + UP), ...cardsIn(chain, placed)];
  });
  // Any other step could wait until after the draw.
  const last = plan.steps.at(-1);
  const hasJustTaken = last === undefined || isFromDeck(itemAt(plan.states, -2), last);
  return !reach && hasJustTaken && situation.mayDraw(state) ? [DRAW_STEP, ...steps] : steps;
}
