import { itemAt } from '../../basics/lists.js';
import type { Card } from '../../cards/card.js';
import { DECK, DISCARD } from '../../engine/pile.js';
import type { PileView } from '../../session/view.js';
import type { Geometry } from './geometry.js';
import type { Piece, Shape } from './pieces.js';

/* A glide is worked out from the views before and after a change. The game has moved on, so no key waits for it. */

export const GLIDE_MS = 120;
/** The first frame already shows the cards on their way. */
const HEAD_START = 0.2;

type Flight = { readonly card: Card; readonly from: Piece; readonly to: Piece };

export type Motion = {
  /** The piles without the cards that are in the air. */
  readonly piles: readonly PileView[];
  readonly flights: readonly Flight[];
  /** The same piles, before the cards that turn over have shown their faces. */
  readonly unturned: readonly PileView[];
};

type Scene = { readonly piles: readonly PileView[]; readonly geometry: Geometry };

const pieceOf = ({ geometry }: Scene, pile: number, card?: Card): Piece => {
  const { pieces } = itemAt(geometry.piles, pile);
  return pieces.find((piece) => piece.card === card) ?? itemAt(pieces, -1);
};

/** Nothing if no card moves. With no scene before, the cards are dealt from the first pile. */
export function motionBetween(before: Scene | undefined, after: Scene): Motion | undefined {
  const deck =
    before?.piles.findIndex(
      ({ address, faceDown }, index) => address === DECK && faceDown > itemAt(after.piles, index).faceDown,
    ) ?? -1;
  const flights = after.piles.flatMap(({ cards, address }, pile) =>
    cards.flatMap((card): Flight[] => {
      const to = pieceOf(after, pile, card);
      if (!before) return [{ card, from: pieceOf(after, 0), to }];
      const shownIn = before.piles.findIndex((each) => each.cards.includes(card));
      const source = shownIn < 0 && address === DISCARD ? deck : shownIn;
      return source < 0 || source === pile ? [] : [{ card, from: pieceOf(before, source, card), to }];
    }),
  );
  const piles = after.piles.map((pile, index) => {
    const cards = pile.cards.filter((card) => !flights.some((flight) => flight.card === card));
    const old = before?.piles[index];
    // A squared pile goes on showing its old top until the new one lands.
    if (cards.length < pile.cards.length && pile.depth === 1) {
      return {
        ...pile,
        cards: old?.cards.filter((card) => !flights.some((flight) => flight.card === card)) ?? [],
      };
    }
    return { ...pile, cards };
  });
  const unturned = piles.map((pile, index) =>
    pile.depth > 1 && pile.faceDown < (before?.piles[index]?.faceDown ?? 0)
      ? { ...pile, faceDown: pile.faceDown + 1, cards: [] }
      : pile,
  );
  return flights.length > 0 || unturned.some((pile, index) => pile !== piles[index])
    ? { piles, flights, unturned }
    : undefined;
}

/** What lies on the table and what is in the air, so long after the change. */
export function motionAt(
  { piles, flights, unturned }: Motion,
  ms: number,
  aloft: Shape,
): { piles: readonly PileView[]; flying: Piece[] } {
  const time = Math.min(1, HEAD_START + ((1 - HEAD_START) * ms) / GLIDE_MS);
  const eased = 1 - (1 - time) ** 2;
  const between = (from: number, to: number): number => Math.round(from + (to - from) * eased);
  const nameRow = ({ y, shape }: Piece): number => y + Number(shape.hasCap) - 1;
  return {
    piles: time < 0.6 ? unturned : piles,
    flying: flights.map(({ card, from, to }) => ({
      card,
      shape: aloft,
      x: between(from.x, to.x),
      y: between(nameRow(from), nameRow(to)),
    })),
  };
}
