import { andThen, ok, refuse, type Result } from '../../../basics/result.js';
import { type Card, KING } from '../../../cards/card.js';
import { lift } from '../../../engine/move.js';
import type { Address, Pile } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import { topRunOf } from './piles.js';
import { tablePilesOf } from './position.js';

/** On its own suit, the longest run first; then on another suit, the shortest run first; then in a gap. */
export function places(position: Position, card: Card): Result<Address[]> {
  return andThen(lift(position, card), ({ from, cards }) => {
    const takers = tablePilesOf(position).filter(
      (pile) => pile !== from && pile.mayLand(card, cards.length, position).ok,
    );
    const useful = takers.filter((pile) => !pile.isEmpty || cards.length < from.cards.length);
    if (useful.length > 0) {
      return ok(
        useful.sort((a, b) => costOfLanding(card, a) - costOfLanding(card, b)).map(({ address }) => address),
      );
    }
    return refuse(
      takers.length > 0 ? `${card} already heads a pile of its own.` : `No pile takes ${card} right now.`,
    );
  });
}

function costOfLanding(card: Card, pile: Pile): number {
  if (!pile.top) return KING;
  const { length } = topRunOf(pile);
  return pile.top.suit === card.suit ? -length : length;
}

export function defaultPlace(position: Position, card: Card): Result<Address> | undefined {
  if (card.rank !== KING) return undefined;
  const empty = tablePilesOf(position).find((pile) => pile.isEmpty);
  return empty ? ok(empty.address) : refuse(`${card} needs an empty table pile, and there is none.`);
}
