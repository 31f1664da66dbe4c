import { itemAt } from '../../../basics/lists.js';
import { unwrap } from '../../../basics/result.js';
import { type Card, KING } from '../../../cards/card.js';
import type { Contrast, Fault } from '../../../engine/coach.js';
import type { Travel } from '../../../engine/events.js';
import type { Game } from '../../../engine/game.js';
import { beforeFirstDraw, DRAW, type Move } from '../../../engine/move.js';
import { SUIT_PILES } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import { pileHolding, type Snag, stepsOf, tryLineAfter } from '../../../search/snag.js';
import { BURIED, DRAWN_PAST, PLACE_TAKEN, UP_TOO_SOON } from '../../shared/faults.js';
import { makeMove } from '../rules/moves.js';
import type { KlondikeRules } from '../rules/options.js';
import { deckOf, discardOf, type KlondikePosition, tablePilesOf } from '../rules/position.js';
import { cardsOfferedByDeck } from '../rules/stuck.js';
import { DECK_ORDER, WRONG_KING, WRONG_PILE } from './kinds.js';

/** The card that a move keeps from being played, and how. It may be one that the player has not seen. */
export type Cost = { readonly fault: Fault; readonly card: Card };

/** What the move costs a line that is played in this deal, which is one way in which the unseen cards could lie. */
export function costIn(
  game: Game,
  rules: KlondikeRules,
  { start, move, better }: Contrast<KlondikePosition>,
  deal = start,
): Cost | undefined {
  if (move.kind === 'draw') return cardDrawnPast(start, rules, stepsOf(game, deal, beforeFirstDraw(better)));
  const { snag } = tryLineAfter(game, deal, move, better);
  return snag && costOfSnag(start, rules, snag);
}

function costOfSnag(start: KlondikePosition, rules: KlondikeRules, snag: Snag): Cost | undefined {
  const { played, wanted, cause } = snag;
  const card = itemAt(wanted.cards, 0);
  const isFromDeck = start.piles[played.from] === discardOf(start);
  switch (cause) {
    case 'no-room':
      return card.rank === KING ? { fault: WRONG_KING, card } : undefined;
    case 'place-gone':
      return start.piles[played.to]?.address === SUIT_PILES ? { fault: UP_TOO_SOON, card } : undefined;
    case 'place-covered':
      if (played.onto !== wanted.onto) return undefined;
      return { fault: !isFromDeck && cardsUnder(start, card) > 0 ? WRONG_PILE : PLACE_TAKEN, card };
    case 'card-covered':
      return pileHolding(start, card) === start.piles[played.to] ? { fault: BURIED, card } : undefined;
    case 'out-of-reach':
      return isFromDeck && rules.draw > 1 && deckOf(start).cards.includes(card)
        ? { fault: DECK_ORDER, card }
        : undefined;
    case undefined:
      return undefined;
  }
}

/** The face-down cards that it holds down, if it is the first face-up card of a table pile. */
export const cardsUnder = (position: Position, card: Card): number =>
  tablePilesOf(position).find(({ faceUp }) => faceUp[0] === card)?.faceDown ?? 0;

/** Of the cards that these steps take from the discard, one that a draw puts out of reach, or else a pass away. */
function cardDrawnPast(
  start: KlondikePosition,
  rules: KlondikeRules,
  steps: readonly Travel[],
): Cost | undefined {
  const taken = steps.flatMap(({ from, cards }) => (start.piles[from] === discardOf(start) ? cards : []));
  const card =
    taken.find((each) => !isOfferedAfter(start, rules, DRAW, each)) ??
    (rules.passes === Infinity ? undefined : taken[0]);
  return card && { fault: DRAWN_PAST, card };
}

/** Whether drawing can still bring the card to the top. */
export const isOfferedAfter = (
  start: KlondikePosition,
  rules: KlondikeRules,
  move: Move,
  card: Card,
): boolean => cardsOfferedByDeck(unwrap(makeMove(start, move, rules)).position, rules).includes(card);
