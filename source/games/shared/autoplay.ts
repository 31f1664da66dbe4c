import { unwrap } from '../../basics/result.js';
import { type Card, colourOf, SUITS } from '../../cards/card.js';
import type { Played } from '../../engine/events.js';
import type { Game } from '../../engine/game.js';
import { type Move, type Route, route, transfer } from '../../engine/move.js';
import { onOrOff } from '../../engine/option.js';
import { SUIT_PILES } from '../../engine/pile.js';
import { type Position, suitHeight } from '../../engine/position.js';

export const AUTOPLAY = onOrOff('autoplay', 'send safe cards to the suit piles');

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

/** Moves that were found without autoplay, less those of cards that it has already sent up. */
export function withoutAutoplayed(game: Game, start: Position, moves: readonly Move[]): Move[] {
  let position = start;
  return moves.filter((move) => {
    if (move.kind === 'transfer' && suitHeight(position, move.card.suit) >= move.card.rank) return false;
    position = unwrap(game.play(position, move)).position;
    return true;
  });
}
