import { ok, type Result } from '../basics/result.js';
import type { Card } from '../cards/card.js';
import type { Game } from './game.js';
import { addressForMove, DRAW, isSameMove, type Move, partnerIn, type Transfer, transfer } from './move.js';
import type { Pile, Table } from './pile.js';
import { hasRepeats, pileReceiving, type Position } from './position.js';

/** The cards that could be picked up from a pile, bottom first. */
export const movableCards = (pile: Pile, table: Table): Card[] =>
  pile.faceUp.filter((card) => pile.mayLeave(card, table).ok);

export const allMovable = (piles: readonly Pile[], table: Table): Card[] =>
  piles.flatMap((pile) => movableCards(pile, table));

/** A pair is there twice, once for each of its cards. */
export function legalTransfers(position: Position): Transfer[] {
  const transfers: Transfer[] = [];
  for (const from of position.piles) {
    const named = hasRepeats(position) ? from.address : undefined;
    for (const card of from.faceUp) {
      const cards = from.mayLeave(card, position);
      if (!cards.ok) continue;
      for (const to of position.piles) {
        if (to === from || !to.mayLand(card, cards.value.length, position).ok) continue;
        const address = addressForMove(to);
        if (pileReceiving(position, address, card) === to) transfers.push(transfer(card, address, named));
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
  const transfers = legalTransfers(position).filter(
    (move, index, all) => !partnerIn(move) || all.findIndex((other) => isSameMove(other, move)) === index,
  );
  return game.play(position, DRAW).ok ? [...transfers, DRAW] : transfers;
}

/** The position after each move, or the first refusal. */
export function replay<P extends Position>(game: Game<P>, start: P, moves: readonly Move[]): Result<P[]> {
  const positions: P[] = [];
  for (const move of moves) {
    const next = game.play(positions.at(-1) ?? start, move);
    if (!next.ok) return next;
    positions.push(next.value.position);
  }
  return ok(positions);
}
