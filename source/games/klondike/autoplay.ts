import { unwrap } from '../../basics/result.js';
import { colourOf, SUITS, type Card } from '../../cards/card.js';
import { route, transfer, type Move } from '../../engine/move.js';
import { SUIT_PILES } from '../../engine/pile.js';
import { makeMove } from './moves.js';
import { discardOf, suitHeight, suitPilesOf, tablePilesOf, type KlondikePosition } from './position.js';
import type { KlondikeRules } from './rules.js';

/** Sends up every safe card, after the player's move from `before` to `after`. */
export function autoplay(
  before: KlondikePosition,
  move: Move,
  after: KlondikePosition,
  rules: KlondikeRules,
): KlondikePosition {
  const justPulled = (card: Card): boolean =>
    move.kind === 'transfer' && move.card === card && suitPilesOf(before).some((pile) => pile.top === card);
  let position = after;
  for (;;) {
    const card = safeCards(position, rules).find((each) => !justPulled(each));
    if (!card) return position;
    position = unwrap(makeMove(position, transfer(card, SUIT_PILES), rules));
  }
}

function safeCards(position: KlondikePosition, rules: KlondikeRules): Card[] {
  // In draw 3, taking a card from the discard regroups the rest, which is the player's decision.
  const piles = [...(rules.draw === 1 ? [discardOf(position)] : []), ...tablePilesOf(position)];
  return piles
    .flatMap((pile) => pile.top ?? [])
    .filter((card) => isSafe(position, card) && route(position, transfer(card, SUIT_PILES)).ok);
}

function isSafe(position: KlondikePosition, card: Card): boolean {
  const otherColour = SUITS.filter((suit) => colourOf(suit) !== card.colour);
  return card.rank <= 2 || otherColour.every((suit) => suitHeight(position, suit) >= card.rank - 1);
}
