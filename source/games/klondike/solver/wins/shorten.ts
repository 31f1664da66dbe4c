import { atMostPositions } from '../../../../engine/solution.js';
import { Budget } from '../../../../search/budget.js';
import { Beam } from './beam.js';
import { DeckReader } from '../deck-reach.js';
import { afterRecycle, type Problem } from '../pack.js';
import { cardOfStep, type Step } from '../packed.js';
import { Search, type Context } from '../search.js';

/** Five times the width would save less than a command. */
const WIDTH = 600;
/** After it has walked into a loss, where it may well do so again. */
const LATER_WIDTH = 150;
const MOST_ROUNDS = 6;
/** How far the exact search's win is followed before the beam tries again. */
const STEPS_LED = 6;
const POSITIONS_FOR_A_CHECK = 500;

/**
 * A win with fewer commands than the exact search's, which wastes draws. The beam plays well but can walk
 * into a loss; the exact search then finds where, and leads past that spot. All limits count positions, not
 * time, so the result is the same on every machine.
 */
export function shorten(problem: Problem, win: readonly Step[], context: Context): Step[] {
  const played: Step[] = [];
  let here = problem;
  let rest = win;
  const play = (steps: readonly Step[]): void => {
    played.push(...steps);
    here = problemAfter(here, steps);
  };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const line = new Beam(here, context.easier, round === 0 ? WIDTH : LATER_WIDTH).run();
    if (line.isWin) return withoutDetours(problem, [...played, ...line.steps]);
    const sound = soundPart(here, line.steps, context) ?? { length: 0, rest };
    play(line.steps.slice(0, sound.length));
    rest = withoutDetours(here, sound.rest);
    play(rest.slice(0, STEPS_LED));
    rest = rest.slice(STEPS_LED);
  }
  return withoutDetours(problem, [...played, ...rest]);
}

type SoundPart = { readonly length: number; readonly rest: readonly Step[] };

/** The longest start of a line after which a win is found quickly, and that win. */
function soundPart(problem: Problem, steps: readonly Step[], context: Context): SoundPart | undefined {
  let found: SoundPart | undefined;
  for (let low = 0, high = steps.length; high - low > 2;) {
    const length = (low + high) >> 1;
    const budget = new Budget(atMostPositions(POSITIONS_FOR_A_CHECK));
    const rest = new Search(problemAfter(problem, steps.slice(0, length)), { ...context, budget }).run();
    if (rest) [low, found] = [length, { length, rest }];
    else high = length;
  }
  return found;
}

function problemAfter(problem: Problem, steps: readonly Step[]): Problem {
  const { deal } = problem;
  const deck = new DeckReader(deal);
  let { start, place, recycles } = problem;
  for (const step of steps) {
    const card = cardOfStep(step);
    if (start.isInDeck(card)) {
      if (!deck.read(start, place).reach(recycles).has(card)) recycles = afterRecycle(recycles);
      place = deal.deckOrder.indexOf(card);
    }
    start = start.after(step, deal);
  }
  return { deal, start, place, recycles };
}

/** Drops each pair of steps that takes a card up and back down, or the reverse, to no purpose. */
export function withoutDetours({ deal, start }: Problem, steps: readonly Step[]): Step[] {
  const kept = [...steps];
  for (let first = kept.length - 1; first >= 0; first--) {
    const card = cardOfStep(kept[first]!);
    const second = kept.findIndex((step, index) => index > first && cardOfStep(step) === card);
    if (second < 0) continue;
    let position = kept.slice(0, first).reduce((before, step) => before.after(step, deal), start);
    const isNeedless =
      !position.isBase(card) &&
      !position.isInDeck(card) &&
      kept.slice(first + 1, second).every((step) => {
        const isLegal = position.allows(step);
        position = position.after(step, deal);
        return isLegal;
      });
    if (!isNeedless) continue;
    kept.splice(second, 1);
    kept.splice(first, 1);
  }
  return kept;
}
