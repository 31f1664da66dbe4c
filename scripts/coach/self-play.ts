import { cheapest, itemAt, upTo } from '../../source/basics/lists.js';
import { type Dice, microsoftDice, shuffled } from '../../source/basics/random.js';
import { Card } from '../../source/cards/card.js';
import { INPUT_COUNT, INPUTS_ON, inputsOf } from '../../source/games/klondike/coach/inputs.js';
import { type Breadth, findPlans } from '../../source/games/klondike/coach/plans.js';
import { State, UNSEEN } from '../../source/games/klondike/coach/state.js';
import { isPlainWin, type Taste, Valuer } from '../../source/games/klondike/coach/valuer.js';
import { TABLE_PILE_COUNT } from '../../source/games/klondike/rules/position.js';
import { ALL, CARD_IDS, type CardId, idOf } from '../../source/games/klondike/solver/card-sets.js';
import { UNLIMITED_RECYCLES } from '../../source/games/klondike/solver/pack.js';
import { Packed } from '../../source/games/klondike/solver/packed.js';
import type { Outlook } from '../../source/search/lookahead.js';
import { OUTPUTS, type StoredWeights } from '../../source/search/network.js';
import { Learner } from './learner.js';

export type Course = {
  readonly draw: number;
  /** Each game has one of these. */
  readonly recycles: readonly number[];
  readonly games: number;
  readonly taste: Taste;
  readonly breadth: Breadth;
};

const DECK_SIZE = 24;
/** The λ of TD(λ): how much a state learns from what came later, rather than from the next state's value. */
const FORESIGHT = 0.5;
const FIRST_RATE = 0.005;
/** One plan in so many is picked at random, so that bad moves get a value too. */
const WHIM = 40;
const REMEMBERED = 2 ** 15;
const LESSONS_FOR_A_STATE = 1.5;
const REPORTS = 10;

type Turn = { readonly plan: State; readonly outlook: Outlook; readonly bestOutlook: Outlook };

/** Learns a value from games that it plays by that value. Its deals are its own shuffles, and have no numbers. */
export function learnByPlaying(
  course: Course,
  report: (games: number, shareWon: number) => void,
): StoredWeights {
  const hasFewPasses = course.recycles[0] !== UNLIMITED_RECYCLES;
  const roll = microsoftDice(1);
  const learner = new Learner(INPUT_COUNT, INPUTS_ON, microsoftDice(2));
  const valuer = new Valuer(learner.network, hasFewPasses, course.taste);
  const memory = upTo(REMEMBERED).map(() => ({
    inputs: new Int16Array(INPUTS_ON),
    targets: new Float64Array(OUTPUTS),
  }));
  let [stored, wins] = [0, 0];
  for (let game = 1; game <= course.games; game++) {
    const cards = shuffled(Card.all.map(idOf), roll);
    const start = dealt(cards, course.draw, itemAt(course.recycles, game % course.recycles.length));
    const { turns, end } = play(start, cards, valuer, course.breadth, roll);
    let target = end;
    for (const { plan, outlook, bestOutlook } of turns.reverse()) {
      const { inputs, targets } = itemAt(memory, stored++ % REMEMBERED);
      inputs.set(inputsOf(plan, hasFewPasses));
      targets.set([target.chance, target.progress]);
      // What follows a whim says nothing of the states before it.
      const share = outlook === bestOutlook ? FORESIGHT : 0;
      target = {
        chance: share * target.chance + (1 - share) * bestOutlook.chance,
        progress: share * target.progress + (1 - share) * bestOutlook.progress,
      };
    }
    for (let lesson = 0; lesson < turns.length * LESSONS_FOR_A_STATE; lesson++) {
      const { inputs, targets } = itemAt(memory, roll(Math.min(stored, REMEMBERED)));
      learner.learn(inputs, targets, FIRST_RATE * (1 - game / course.games));
    }
    wins += end.chance;
    if (game % (course.games / REPORTS) === 0) {
      report(game, (wins * REPORTS) / course.games);
      wins = 0;
    }
  }
  return learner.stored;
}

function dealt(cards: CardId[], draw: number, recycles: number): State {
  const position = new Packed();
  position.hidden0 = position.hidden1 = ALL;
  const deck = upTo(DECK_SIZE).map(() => UNSEEN);
  return upTo(TABLE_PILE_COUNT).reduce(
    (state, depth) => {
      state.turning = depth;
      return state.seeing(cards.splice(0, 1));
    },
    new State(position, new Int8Array(CARD_IDS), deck, 0, recycles, draw),
  );
}

/** Whichever card is looked at next is the next of `cards`, which is as random as dealing them first. */
function play(
  start: State,
  cards: CardId[],
  valuer: Valuer,
  breadth: Breadth,
  roll: Dice,
): { turns: Turn[]; end: Outlook } {
  const turns: Turn[] = [];
  for (let state = start.settled; ;) {
    const plans = state.unseenCount <= 1 || isPlainWin(state) ? [] : findPlans(state, breadth).plans;
    const plain = cheapest(plans, (plan) => -valuer.merit(plan, valuer.estimate(plan)));
    if (!plain) return { turns, end: valuer.ending(state) };
    const best = plain.draws > 1 ? valuer.withCardsInPassing(state, plain) : plain;
    const plan = roll(WHIM) === 0 ? itemAt(plans, roll(plans.length)) : best;
    const bestOutlook = valuer.estimate(best);
    turns.push({ plan, bestOutlook, outlook: plan === best ? bestOutlook : valuer.estimate(plan) });
    state = plan.seeing(cards.splice(0, plan.awaited)).settled;
  }
}
