import { Card, cardsLeft } from '../cards/card.js';
import { cardsThatTravelled, type Played } from './events.js';
import { cardFor, type Position } from './position.js';

/** The cards that have been face up and are now face down again, as the deck's are after a recycle. */
export type Memory = ReadonlySet<Card>;

export const NO_MEMORY: Memory = new Set();

/** Only the events of the line being played count, so a card that `undo` hides again is unseen. */
export function memoryAfter(memory: Memory, { position, events }: Played): Memory {
  const recycled = events.find((event) => event.kind === 'recycled');
  const hidden = (recycled && position.piles[recycled.to]?.cards) ?? [];
  return hidden.every((card) => memory.has(card)) ? memory : new Set([...memory, ...hidden]);
}

/**
 * All that a player knows: the position with an unknown card in place of each that they have
 * not seen. The only way to make one wipes those cards, so whoever is given one cannot peek.
 */
export class Knowledge<P extends Position = Position> {
  private constructor(
    private readonly wiped: P,
    /** Whether the deal was handed out as one that is proven to have a win. */
    readonly isDealWinnable: boolean,
  ) {}

  static of<P extends Position>(
    position: P,
    memory: Memory = NO_MEMORY,
    isDealWinnable = false,
  ): Knowledge<P> {
    const piles = position.piles.map((pile) =>
      pile.replacing((card, index) => (index >= pile.faceDown || memory.has(card) ? card : Card.unknown())),
    );
    return new Knowledge({ ...position, piles }, isDealWinnable);
  }

  /** It can be played on until an unknown card shows. */
  get position(): P {
    return this.wiped;
  }

  /** The face-down cards that are known. */
  get memory(): Memory {
    return new Set(
      this.wiped.piles.flatMap((pile) => pile.cards.slice(0, pile.faceDown)).filter((card) => card.isKnown),
    );
  }
}

export const hasUnknownCards = (position: Position): boolean =>
  position.piles.some((pile) => pile.cards.some((card) => !card.isKnown));

/** The game's cards that the position does not name, in a fixed order. A card that repeats may be there many times. */
export function unnamedCards(position: Position): Card[] {
  const placed = position.piles.flatMap((pile) => pile.cards);
  if (position.everyCard) return cardsLeft(position.everyCard, placed);
  const named = new Set(placed);
  return Card.all.filter((card) => !named.has(card));
}

/** The position with these cards in its unknown places, pile by pile. */
export function withUnknownCardsAs<P extends Position>(position: P, cards: readonly Card[]): P {
  const left = cards.map((card) => cardFor(position, card));
  const piles = position.piles.map((pile) =>
    pile.replacing((card) => (card.isKnown ? card : (left.shift() ?? card))),
  );
  return { ...position, piles };
}

/** Whether a move has brought an unknown card to light: turned over, drawn, or left on top of its pile. */
export const showsUnknownCard = ({ position, events }: Played): boolean =>
  cardsThatTravelled(events).some((card) => !card.isKnown) ||
  position.piles.some(({ faceUp }) => faceUp.at(-1)?.isKnown === false);
