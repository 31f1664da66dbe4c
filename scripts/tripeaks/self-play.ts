import { cheapest, itemAt, upTo } from '../../source/basics/lists.js';
import { type Dice, microsoftDice, shuffled } from '../../source/basics/random.js';
import { Card, KING } from '../../source/cards/card.js';
import { INPUT_COUNT, INPUTS_ON, inputsOf } from '../../source/games/tripeaks/coach/inputs.js';
import { State, UNSEEN } from '../../source/games/tripeaks/coach/state.js';
import { Valuer } from '../../source/games/tripeaks/coach/valuer.js';
import { COVERS, DECK_SIZE, SHAPES } from '../../source/games/tripeaks/rules/peaks.js';
import { OUTPUTS, type StoredWeights } from '../../source/search/network.js';
import { Learner } from '../coach/learner.js';

/** The λ of TD(λ): how much a plan learns from what came later, rather than from the next plan's value. */
const FORESIGHT = 0.5;
const FIRST_RATE = 0.004;
/** One plan in so many is picked at random, so that bad moves get a value too. */
const WHIM = 40;
const REMEMBERED = 2 ** 15;
const REPORTS = 10;
/** A network that knows nothing draws through the deck, and learns little. So at first it plays what it can. */
const GREEDY_GAMES = 2000;

/** Most games have the usual rules. */
const RULES = [
  ...upTo(6).map(() => ({ wraps: true, isOpen: false })),
  { wraps: false, isOpen: false },
  { wraps: true, isOpen: true },
];

/** Whichever card is looked at next is the next of `ranks`, which is as random as dealing them first. */
export function dealt(ranks: number[], { wraps, isOpen }: (typeof RULES)[number]): State {
  const peaks = COVERS.map((covers) => (isOpen || covers.length === 0 ? (ranks.pop() ?? UNSEEN) : UNSEEN));
  const unseen = upTo(KING + 1).map((rank) => ranks.filter((each) => each === rank).length);
  return new State(
    SHAPES.holding(() => true),
    peaks,
    UNSEEN,
    DECK_SIZE,
    unseen,
    wraps,
  ).seeing(ranks.pop() ?? UNSEEN);
}

export const shuffledRanks = (roll: Dice): number[] => shuffled(Card.all, roll).map(({ rank }) => rank);

/** Learns a value from games that it plays by that value. Its deals are its own shuffles, and have no numbers. */
export function learnByPlaying(
  games: number,
  report: (games: number, shareWon: number) => void,
): StoredWeights {
  const roll = microsoftDice(1);
  const learner = new Learner(INPUT_COUNT, INPUTS_ON, microsoftDice(2));
  const valuer = new Valuer(learner.network);
  const memory = upTo(REMEMBERED).map(() => ({
    inputs: new Int16Array(INPUTS_ON),
    targets: new Float64Array(OUTPUTS),
  }));
  let [stored, wins] = [0, 0];
  for (let game = 1; game <= games; game++) {
    const ranks = shuffledRanks(roll);
    const turns: Array<{ readonly plan: State; readonly best: State }> = [];
    let state = dealt(ranks, itemAt(RULES, game % RULES.length));
    const cost = (plan: State): number =>
      game <= GREEDY_GAMES
        ? plan.shape.places.length - plan.deckLeft
        : -valuer.merit(plan, valuer.estimate(plan));
    while (!state.isWon) {
      const best = cheapest(state.plans, cost);
      if (!best) break;
      const plan = roll(WHIM) === 0 && !best.isWon ? itemAt(state.plans, roll(state.plans.length)) : best;
      turns.push({ plan, best });
      state = plan.isWon ? plan : plan.seeing(ranks.pop() ?? UNSEEN);
    }
    let target = state.isWon ? valuer.estimate(state) : valuer.ending(state);
    wins += target.chance;
    for (const { plan, best } of turns.reverse().filter(({ plan }) => !plan.isWon)) {
      const { inputs, targets } = itemAt(memory, stored++ % REMEMBERED);
      inputs.set(inputsOf(plan));
      targets.set([target.chance, target.progress]);
      // What follows a whim says nothing of the plans before it.
      const [share, own] = [plan === best ? FORESIGHT : 0, valuer.estimate(best)];
      target = {
        chance: share * target.chance + (1 - share) * own.chance,
        progress: share * target.progress + (1 - share) * own.progress,
      };
    }
    for (let lesson = 0; lesson < turns.length; lesson++) {
      const { inputs, targets } = itemAt(memory, roll(Math.min(stored, REMEMBERED)));
      learner.learn(inputs, targets, FIRST_RATE * (1 - game / games));
    }
    if (game % (games / REPORTS) === 0) {
      report(game, (wins * REPORTS) / games);
      wins = 0;
    }
  }
  return learner.stored;
}
