import { unwrap } from '../basics/result.js';
import { Card, colourOf, SUITS, type Suit } from '../cards/card.js';
import type { Played } from './events.js';
import { route, transfer, type Route } from './move.js';
import { SUIT_PILES } from './pile.js';
import type { Position } from './position.js';

/** The rank that a suit has reached; 0 before its ace is up. */
export const suitHeight = (position: Position, suit: Suit): number =>
  position.piles.find((pile) => pile.address === SUIT_PILES && pile.top?.suit === suit)?.cards.length ?? 0;

/** Whether the suit piles wait for this card, and nothing on the table could still go on it. */
export function isReadyToGoUp(position: Position, card: Card): boolean {
  if (suitHeight(position, card.suit) !== card.rank - 1) return false;
  const otherColour = SUITS.filter((suit) => colourOf(suit) !== card.colour);
  return card.rank <= 2 || otherColour.every((suit) => suitHeight(position, suit) >= card.rank - 1);
}

/** After the player's move, sends up one ready card after another, of those that the game offers. */
export function autoplay<P extends Position>(
  played: Played<P>,
  offered: (position: P) => readonly Card[],
  sendUp: (position: P, agreed: Route) => Played<P>,
): Played<P> {
  const { position } = played;
  const card = offered(position).find((each) => isReadyToGoUp(position, each));
  if (!card) return played;
  const next = sendUp(position, unwrap(route(position, transfer(card, SUIT_PILES))));
  return autoplay({ position: next.position, events: [...played.events, ...next.events] }, offered, sendUp);
}
