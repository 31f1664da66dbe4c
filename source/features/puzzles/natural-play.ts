import { cheapest, itemAt, sum } from '../../basics/lists.js';
import type { Dice } from '../../basics/random.js';
import type { Game } from '../../engine/game.js';
import type { Position } from '../../engine/position.js';
import { appealOf, type Step } from '../advice/steps.js';
import { inReach, type Options } from './decisions.js';

/* How someone plays who looks only at what a move does at once. */

export const looksNatural = (step: Step): boolean => appealOf(step) > 0;

/** Of moves that gain alike, players take the one that opens the pile with the most hidden cards. */
export function lureOf(step: Step): number {
  const opened = step.events.flatMap((event) =>
    event.kind === 'turned' ? [itemAt(step.before.piles, event.pile)] : [],
  );
  const hidden = sum(opened.map(({ faceDown }) => faceDown));
  return appealOf(step) + hidden / (hidden + 1);
}

/** The most tempting first. */
export const byLure = (steps: readonly Step[]): Step[] => steps.toSorted((a, b) => lureOf(b) - lureOf(a));

const WHIM = 3;

/** A decision, and all those that it was chosen from. */
export type Turn = Step & { readonly options: Options };

/** Decisions by their appeal and a whim, until none is left or `most` are made. */
export function* playNaturally(game: Game, start: Position, roll: Dice, most: number): Generator<Turn> {
  for (let [position, count] = [start, 0]; count < most && !game.isWon(position); count++) {
    const options = nearestWithDecisions(game, position);
    const step = options && cheapest(options.decisions, (each) => -appealOf(each) - roll(WHIM));
    if (!step) return;
    yield { ...step, options };
    ({ position } = step);
  }
}

function nearestWithDecisions(game: Game, position: Position): Options | undefined {
  for (const options of inReach(game, position)) if (options.decisions.length > 0) return options;
  return undefined;
}
