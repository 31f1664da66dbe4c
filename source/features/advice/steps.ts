import { itemAt, sum } from '../../basics/lists.js';
import { unwrap } from '../../basics/result.js';
import type { Card } from '../../cards/card.js';
import type { Played, Travel } from '../../engine/events.js';
import type { Game } from '../../engine/game.js';
import { isSpareEmptyPile, legalMoves } from '../../engine/legal-moves.js';
import type { Move } from '../../engine/move.js';
import { DISCARD, type Pile, SUIT_PILES } from '../../engine/pile.js';
import type { Position } from '../../engine/position.js';
import { positionKey } from '../../match/position-key.js';

/* A decision is a move that cannot be taken straight back. Any other move is a shuffle. */

/** A move, the position that it is made in, and what comes of it. */
export type Step = Played & { readonly move: Move; readonly before: Position };

export const stepOf = (game: Game, before: Position, move: Move): Step => ({
  move,
  before,
  ...unwrap(game.play(before, move)),
});

/** Of empty piles that are alike, only the first is tried. */
export const stepsFrom = (game: Game, position: Position): Step[] =>
  legalMoves(game, position)
    .filter((move) => move.kind !== 'transfer' || !isSpareEmptyPile(position, move))
    .map((move) => stepOf(game, position, move));

/** The move of cards that takes this one straight back, if there is one. */
export function moveBack(game: Game, { before, position, events }: Step): Move | undefined {
  const travel = itemAt(events, 0);
  if (events.length > 1 || travel.kind !== 'moved') return undefined;
  const { cards, from } = travel;
  // Asking the pile first spares most moves the search for a way back.
  if (!itemAt(position.piles, from).mayLand(itemAt(cards, 0), cards.length, position).ok) return undefined;
  const key = positionKey(game, before);
  return legalMoves(game, position).find(
    (back) =>
      back.kind === 'transfer' &&
      cards.includes(back.card) &&
      positionKey(game, stepOf(game, position, back).position) === key,
  );
}

const APPEAL = { turnsCard: 4, goesUp: 3, builds: 2, emptiesPile: 2, leavesDiscard: 1, freesCard: 1 };

/** What a move is seen to gain. It is 0 for one that parks a card to no purpose, or takes it off its suit pile. */
export const appealOf = ({ events, position }: Step): number =>
  sum(
    events.map((event) =>
      event.kind === 'turned' ? APPEAL.turnsCard : event.kind === 'moved' ? gainOf(event, position) : 0,
    ),
  );

function gainOf({ from, to, onto }: Travel, after: Position): number {
  const [source, target] = [itemAt(after.piles, from), itemAt(after.piles, to)];
  if (source.address === SUIT_PILES) return 0;
  const landing = target.address === SUIT_PILES ? APPEAL.goesUp : onto ? APPEAL.builds : 0;
  if (source.address === DISCARD) return landing || APPEAL.leavesDiscard;
  if (!source.top) return landing && landing + APPEAL.emptiesPile;
  return landing + (hasHome(source.top, source, after) ? APPEAL.freesCard : 0);
}

const hasHome = (card: Card, source: Pile, position: Position): boolean =>
  position.piles.some(
    (pile) =>
      pile !== source && (!pile.isEmpty || pile.address === SUIT_PILES) && pile.mayLand(card, 1, position).ok,
  );
