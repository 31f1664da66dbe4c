import type { Card } from '../cards/card.js';
import type { Game } from './game.js';
import { DRAW, type Move, transfer, type Transfer } from './move.js';
import type { Pile } from './pile.js';
import { pileReceiving, type Position } from './position.js';

/** The cards that could be picked up from a pile, bottom first. */
export const movableCards = (pile: Pile): Card[] => pile.faceUp.filter((card) => pile.mayLeave(card).ok);

export function legalTransfers(position: Position): Transfer[] {
  const transfers: Transfer[] = [];
  for (const from of position.piles) {
    for (const card of from.faceUp) {
      const cards = from.mayLeave(card);
      if (!cards.ok) continue;
      for (const to of position.piles) {
        if (to === from || !to.mayLand(card, cards.value.length, position).ok) continue;
        if (pileReceiving(position, to.address, card) === to) transfers.push(transfer(card, to.address));
      }
    }
  }
  return transfers;
}

/** Whether an earlier empty pile of the same kind would do as well. */
export function isSpareEmptyPile(position: Position, { card, to }: Transfer): boolean {
  const pile = pileReceiving(position, to, card);
  return (
    pile?.isEmpty === true &&
    position.piles.find((each) => each.isEmpty && each.constructor === pile.constructor) !== pile
  );
}

export function legalMoves(game: Game, position: Position): Move[] {
  const transfers = legalTransfers(position);
  return game.play(position, DRAW).ok ? [...transfers, DRAW] : transfers;
}
