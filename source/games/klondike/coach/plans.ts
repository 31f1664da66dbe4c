import { cheapest } from '../../../basics/lists.js';
import { SeenTable } from '../../../search/seen-table.js';
import { Advances } from '../solver/advances.js';
import { bitOf, chainOf, WORD_BITS } from '../solver/card-sets.js';
import { DeckReach } from '../solver/deck-reach.js';
import { Families } from '../solver/family.js';
import { cardOfStep, DRAW_STEP, isUp } from '../solver/packed.js';
import { surelySafe } from '../solver/safe-cards.js';
import { BLIND_DEAL, type State } from './state.js';

/** How far to look: for so many plans, among so many states, or among the most while there is no plan. */
export type Breadth = { readonly plans: number; readonly states: number; readonly mostStates: number };

/** Where the next card is this far off, any way to it will do, and going deep finds one sooner than going wide. */
const STATES_GOING_WIDE = 5000;

export const FAMILIES = new Families(BLIND_DEAL);

export class SeenStates {
  private readonly table = new SeenTable(5, 0);

  get size(): number {
    return this.table.size;
  }

  clear(): void {
    this.table.clear();
  }

  /** False if it was there already. */
  add({ position, recycles, place, showing }: State): boolean {
    const { key, size } = this.table;
    key[0] = position.deck0 | (recycles << WORD_BITS);
    key[1] = position.deck1 | (place << WORD_BITS);
    key[2] = position.bases0;
    key[3] = position.bases1;
    key[4] = position.suits | (showing << 16);
    return this.table.add() === size;
  }
}

/** The state after each move that cannot be undone. With `isLazy`, a deck card waits for the move that needs it. */
export function advancesFrom(state: State, isLazy = false): State[] {
  const { position } = state;
  const advances = new Advances(BLIND_DEAL);
  const family = FAMILIES.of(position);
  const reach = isLazy ? undefined : reachOf(state);
  for (let chain = 0; chain < 2; chain++) {
    const safe = surelySafe(position, chain);
    for (const member of family) {
      advances.addSingleSteps(member, chain, reach, safe);
      if (isLazy) advances.addPlacingsOnDeckCards(member, chain, safe);
    }
  }
  for (let suit = 0; isLazy && suit < 4; suit++) {
    for (const member of family) advances.addRaisingAfterDeckCards(member, suit);
  }
  return advances.trails.map((trail) => state.along(trail));
}

function reachOf(state: State): DeckReach {
  const reach = new DeckReach(0, 0, state.recycles, false);
  state.forEachInReach((card) => {
    if (chainOf(card) === 0) reach.cards0 |= bitOf(card);
    else reach.cards1 |= bitOf(card);
  });
  return reach;
}

const seen = new SeenStates();

/** The shortest ways to see a new card. `isComplete` says that there are no others. */
export function findPlans(root: State, breadth: Breadth): { plans: State[]; isComplete: boolean } {
  const plans: State[] = [];
  const begun = [root];
  const isLazy = root.isDeckAtHand;
  const mayLook = root.unseenInDeck > 0;
  seen.clear();
  seen.add(root);
  for (let oldest = 0; oldest < begun.length;) {
    const mostStates = plans.length > 0 ? breadth.states : breadth.mostStates;
    if (plans.length >= breadth.plans || seen.size > mostStates) return { plans, isComplete: false };
    const state = seen.size > STATES_GOING_WIDE ? begun.pop()! : begun[oldest++]!;
    // Any step but taking a card from the discard could wait until after the draw.
    if (mayLook && state.deck !== state.parent?.deck && state.allows(DRAW_STEP)) {
      plans.push(state.after(DRAW_STEP));
    }
    for (const next of advancesFrom(state, isLazy)) {
      if (!seen.add(next)) continue;
      if (!next.awaitsCard) begun.push(next);
      else if (!plans.some((shorter) => canWait(next, shorter, isLazy))) plans.push(next);
    }
  }
  return { plans, isComplete: true };
}

/** Whether a plan only adds steps to a shorter one that could as well be taken after it, knowing more. */
function canWait({ step, position: mine }: State, shorter: State, isDeckAtHand: boolean): boolean {
  if (step !== shorter.step) return false;
  const theirs = shorter.position;
  const moreTaken = (theirs.deck0 ^ mine.deck0) | (theirs.deck1 ^ mine.deck1);
  const moreCleared = (theirs.bases0 ^ mine.bases0) | (theirs.bases1 ^ mine.bases1);
  const leftOut =
    (mine.deck0 & ~theirs.deck0) |
    (mine.deck1 & ~theirs.deck1) |
    (mine.bases0 & ~theirs.bases0) |
    (mine.bases1 & ~theirs.bases1);
  return leftOut === 0 && (moreTaken === 0 ? moreCleared !== 0 : isDeckAtHand);
}

/**
 * The member of a state's family with the fewest cards up. The coach plans from there, so that moving within
 * a family cannot change its mind, and it cannot go in circles.
 */
export function lowestOf(state: State): State {
  const members = FAMILIES.of(state.position).map(({ position }) => position);
  return state.with(cheapest(members, ({ cardsUp, suits }) => cardsUp * 2 ** 16 + suits) ?? state.position);
}

/** The state after the plan's first step that cannot be undone. */
export function firstAdvance(plan: State): State {
  let first = plan;
  for (let state = plan; state.parent; state = state.parent) {
    const { step, parent } = state;
    if (step === DRAW_STEP || state.deck !== parent.deck || parent.position.isBase(cardOfStep(step))) {
      first = state;
    }
  }
  return first;
}

/** Every advance, and drawing to an unseen card; the nearest first. */
export function waysOn(state: State): State[] {
  const ways = advancesFrom(state);
  if (state.allows(DRAW_STEP)) ways.push(state.after(DRAW_STEP));
  return ways.sort((a, b) => a.draws - b.draws || Number(isUp(b.step)) - Number(isUp(a.step)));
}
