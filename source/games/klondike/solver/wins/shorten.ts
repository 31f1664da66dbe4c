import type { Move } from '../../../../engine/move.js';
import { atMostPositions } from '../../../../engine/solution.js';
import { Budget } from '../../../../search/budget.js';
import { Beam } from './beam.js';
import { COMMAND } from './guess.js';
import { DeckReader } from '../deck-reach.js';
import { afterRecycle, type Problem } from '../pack.js';
import { cardOfStep, type Step } from '../packed.js';
import { Search, type Context } from '../search.js';

const WIDTH_IN_DRAW_ONE = 950;
/** In draw 3 a card taken early shifts all the later draws, so a good line can look poor for long. */
const WIDTH_IN_DRAW_THREE = 5000;
/** For the beams that follow the first. */
const LATER_WIDTH = 150;
/** How hard a beam is pulled to the best win so far, in turn. A win that had to be led past a loss has far to go. */
const PULLS = [2 * COMMAND];
const PULLS_AFTER_A_LOSS = [16, 8, 4, 2].map((commands) => commands * COMMAND);
const MOST_ROUNDS = 6;
/** How far the exact search's win is followed before the beam tries again. */
const STEPS_LED = 6;
const POSITIONS_FOR_A_CHECK = 500;

/**
 * A win with fewer commands than the exact search's, which wastes draws. A wide beam looks first, and then narrow ones
 * near the best win so far. All limits count positions, not time, so the result is the same on every machine.
 * `written` gives a win's real moves, or nothing if autoplay spoils it.
 */
export function shorten(
  problem: Problem,
  win: readonly Step[],
  context: Context,
  written: (steps: readonly Step[]) => Move[] | undefined,
): Move[] | undefined {
  const { easier, budget } = context;
  const first = new Beam(
    problem,
    easier,
    problem.deal.draw === 1 ? WIDTH_IN_DRAW_ONE : WIDTH_IN_DRAW_THREE,
  ).run(() => budget.pause());
  let steps = withoutDetours(
    problem,
    first.isWin ? first.steps : ledPastLosses(problem, first.steps, win, context),
  );
  let shortest = written(steps);
  for (const pull of first.isWin ? PULLS : PULLS_AFTER_A_LOSS) {
    const line = new Beam(problem, easier, LATER_WIDTH, { steps, pull }).run();
    const moves = line.isWin ? written(line.steps) : undefined;
    if (moves && moves.length < (shortest?.length ?? Infinity)) [steps, shortest] = [line.steps, moves];
  }
  return shortest;
}

/** The beam plays well but can walk into a loss. The exact search then finds where, and leads past that spot. */
function ledPastLosses(
  problem: Problem,
  lost: readonly Step[],
  win: readonly Step[],
  context: Context,
): Step[] {
  const played: Step[] = [];
  let here = problem;
  let [tried, rest] = [lost, win];
  const play = (steps: readonly Step[]): void => {
    played.push(...steps);
    here = problemAfter(here, steps);
  };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const sound = soundPart(here, tried, context) ?? { length: 0, rest };
    play(tried.slice(0, sound.length));
    rest = withoutDetours(here, sound.rest);
    play(rest.slice(0, STEPS_LED));
    rest = rest.slice(STEPS_LED);
    const line = new Beam(here, context.easier, LATER_WIDTH).run();
    if (line.isWin) return [...played, ...line.steps];
    tried = line.steps;
  }
  return [...played, ...rest];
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
  // Working backwards leaves the earlier steps as they are, and so their positions too.
  const positions = [start];
  for (const step of steps) positions.push(positions.at(-1)!.after(step, deal));
  for (let first = kept.length - 1; first >= 0; first--) {
    const card = cardOfStep(kept[first]!);
    let position = positions[first]!;
    if (position.isBase(card) || position.isInDeck(card)) continue;
    const second = kept.findIndex((step, index) => index > first && cardOfStep(step) === card);
    const isNeedless =
      second >= 0 &&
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
