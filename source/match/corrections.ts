import { groupedBy } from '../basics/lists.js';
import { collect, mapResult, ok, refuse, type Result } from '../basics/result.js';
import type { Card } from '../cards/card.js';
import { unnamedCards } from '../engine/knowledge.js';
import type { Address } from '../engine/pile.js';
import { cardFor, hasRepeats, type Position } from '../engine/position.js';

/* Mending the name of a card that the player gave wrongly. */

/** A card by its face. Where cards repeat, its pile and how far down it lies tell it from its doubles. */
export type CardSpot = { readonly card: Card; readonly pile?: Address; readonly depth?: number };

/** If `right` has a place, or no such card is left unnamed, the two cards change names. */
export type Correction = { readonly wrong: CardSpot; readonly right: CardSpot };

export type Located = { readonly card: Card; readonly pileName: string; readonly spot: CardSpot };

/** Each card of the position that fits, with the spot that fits it alone. The top of a pile has depth 1. */
export function cardsAt(position: Position, wanted: CardSpot): Located[] {
  return [...groupedBy(position.piles, ({ address }) => address)].flatMap(([pile, piles]) =>
    piles
      .flatMap(({ cards, name }) => cards.map((card) => ({ card, pileName: name })))
      .reverse()
      .flatMap(({ card, pileName }, index) => {
        const depth = index + 1;
        const fits =
          card.isLike(wanted.card) && (wanted.pile ?? pile) === pile && (wanted.depth ?? depth) === depth;
        const spot = hasRepeats(position) ? { card: wanted.card, pile, depth } : { card: wanted.card };
        return fits ? [{ card, pileName, spot }] : [];
      }),
  );
}

export const isSwap = (position: Position, { card, pile }: CardSpot): boolean =>
  pile !== undefined || !unnamedCards(position).includes(card);

/** The cards of the position that change, each with what it becomes. */
export function renamings(position: Position, { wrong, right }: Correction): Result<Map<Card, Card>> {
  const changes: Array<[CardSpot, Card]> = [[wrong, right.card]];
  if (isSwap(position, right)) changes.push([right, wrong.card]);
  const pairs = collect(changes, ([spot, name]): Result<[Card, Card]> => {
    const [found, other] = cardsAt(position, spot);
    return found && !other
      ? ok([found.card, cardFor(position, name)])
      : refuse(`No one card is that ${spot.card}.`);
  });
  return mapResult(pairs, (all) => new Map(all));
}

export const withCardsRenamed = (position: Position, names: ReadonlyMap<Card, Card>): Position => ({
  ...position,
  piles: position.piles.map((pile) => pile.replacing((card) => names.get(card) ?? card)),
});
