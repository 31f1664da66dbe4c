import type { Card } from '../cards/card.js';
import type { Position } from './position.js';

/** One thing that a move did, as the player saw it. Piles are given by their index in the position. */
export type GameEvent = Travel | Turned | Recycled;

/**
 * `went-up` is for a card that went to its suit pile by itself, `dealt` for each card of a row that the deck lays on
 * the table, and `removed` for cards that have left play for good.
 */
export type Travel = {
  readonly kind: 'moved' | 'drew' | 'went-up' | 'dealt' | 'removed';
  /** Bottom first, as they now lie. */
  readonly cards: readonly Card[];
  readonly from: number;
  readonly to: number;
  /** The card that they landed on. */
  readonly onto: Card | undefined;
  /** For a card that is removed as one of a pair: the other, which has an event of its own. */
  readonly partner?: Card;
};

export type Turned = { readonly kind: 'turned'; readonly card: Card; readonly pile: number };
export type Recycled = { readonly kind: 'recycled'; readonly from: number; readonly to: number };

/** A move's result: the next position, and how it came about, in order. */
export type Played<P extends Position = Position> = {
  readonly position: P;
  readonly events: readonly GameEvent[];
};

export const isTravel = (event: GameEvent): event is Travel => 'cards' in event;

/** The cards that changed piles, in one way or in any. */
export const cardsThatTravelled = (events: readonly GameEvent[], kind?: Travel['kind']): Card[] =>
  events.filter(isTravel).flatMap((event) => (kind === undefined || event.kind === kind ? event.cards : []));
