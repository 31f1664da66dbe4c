import type { Card } from '../../cards/card.js';
import type { Game } from '../../engine/game.js';
import { cardMoved, DRAW } from '../../engine/move.js';
import { DISCARD } from '../../engine/pile.js';
import { pilesAt, type Position } from '../../engine/position.js';
import { positionKey } from '../../match/position-key.js';
import { moveBack, type Step, stepsFrom } from '../advice/steps.js';

/* What a player can decide in a position, and what is only a shuffle. */

/** The positions that drawing passes through, if it comes round to this one again. */
export function drawingCircle(game: Game, start: Position): Position[] | undefined {
  const circle: Position[] = [];
  const sizes = ({ piles }: Position): string => `${piles.map(({ cards }) => cards.length)}`;
  const startSizes = sizes(start);
  let recycles = 0;
  for (let next = game.play(start, DRAW); next.ok && recycles < 2;) {
    const { position, events } = next.value;
    if (sizes(position) === startSizes && positionKey(game, position) === positionKey(game, start)) {
      return circle;
    }
    circle.push(position);
    recycles += Number(events.some(({ kind }) => kind === 'recycled'));
    next = game.play(position, DRAW);
  }
  return undefined;
}

/** A draw is taken back by drawing on, round the deck. */
export const isShuffle = (game: Game, step: Step): boolean =>
  (step.move.kind === 'draw' ? drawingCircle(game, step.before) : moveBack(game, step)) !== undefined;

export type Options = { readonly position: Position; readonly decisions: Step[]; readonly shuffles: Step[] };

/** Where drawing comes round again, playing any card of the deck is one of the decisions, and no draw is listed. */
export function optionsAt(game: Game, position: Position): Options {
  const circle = drawingCircle(game, position);
  const steps = stepsFrom(game, position).filter(({ move }) => !circle || move.kind !== 'draw');
  const shuffles = steps.filter((step) => isShuffle(game, step));
  const fromDeck = (circle ?? []).flatMap((drawn) => stepsFromDiscard(game, drawn));
  return {
    position,
    decisions: [...steps.filter((step) => !shuffles.includes(step)), ...fromDeck],
    shuffles,
  };
}

export const hasTaker = (position: Position, card: Card): boolean =>
  position.piles.some((pile) => pile.mayLand(card, 1, position).ok);

function stepsFromDiscard(game: Game, position: Position): Step[] {
  const card = pilesAt(position, DISCARD)[0]?.top;
  if (!card || !hasTaker(position, card)) return [];
  return stepsFrom(game, position).filter((step) => cardOf(step) === card);
}

const MOST_IN_REACH = 5;

/** The options here, and in the first few positions that shuffles lead to. */
export function* inReach(game: Game, start: Position): Generator<Options> {
  const reached = [start];
  const keys = new Set<string>();
  for (const position of reached) {
    const options = optionsAt(game, position);
    yield options;
    keys.add(positionKey(game, position));
    for (const shuffle of options.shuffles) {
      if (reached.length === MOST_IN_REACH) break;
      const key = positionKey(game, shuffle.position);
      if (!keys.has(key)) reached.push(shuffle.position);
      keys.add(key);
    }
  }
}

/** Moves of one card are one idea, wherever it goes. Nothing for a draw. */
export const cardOf = ({ move, before }: Step): Card | undefined =>
  move.kind === 'draw' ? undefined : cardMoved(before, move);

export const countCards = (steps: readonly Step[]): number => new Set(steps.map(cardOf)).size;
