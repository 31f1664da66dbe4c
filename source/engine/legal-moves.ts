import { ok, type Result } from '../basics/result.js';
import type { Card } from '../cards/card.js';
import type { Game } from './game.js';
import { addressForMove, DRAW, type Draw, isSameMove, type Move, type Transfer, transfer } from './move.js';
import type { Pile, Table } from './pile.js';
import { hasRepeats, pileReceiving, type Position } from './position.js';

/** The cards that could be picked up from a pile, bottom first. */
export const movableCards = (pile: Pile, table: Table): Card[] =>
  pile.faceUp.filter((card) => pile.mayLeave(card, table).ok);

export const allMovable = (piles: readonly Pile[], table: Table): Card[] =>
  piles.flatMap((pile) => movableCards(pile, table));

/** A move with the piles that it joins. A draw has none. */
export type LegalMove = LegalTransfer | { readonly move: Draw };
type LegalTransfer = { readonly move: Transfer; readonly from: Pile; readonly to: Pile };

/** A pair is there twice, once for each of its cards. */
export const legalTransfers = (position: Position): Transfer[] =>
  transfersWithPiles(position).map(({ move }) => move);

function transfersWithPiles(position: Position): LegalTransfer[] {
  const transfers: LegalTransfer[] = [];
  const { piles } = position;
  const wantedRanks = piles.map(({ wantedRank }) => wantedRank);
  for (const from of piles) {
    const named = hasRepeats(position) ? from.address : undefined;
    for (const card of from.faceUp) {
      const cards = from.mayLeave(card, position);
      if (!cards.ok) continue;
      for (let index = 0; index < piles.length; index++) {
        // Most piles wait for another rank, and need not be asked.
        if ((wantedRanks[index] ?? card.rank) !== card.rank) continue;
        const to = piles[index]!;
        if (to === from || !to.mayLand(card, cards.value.length, position).ok) continue;
        const address = addressForMove(to);
        if (pileReceiving(position, address, card) !== to) continue;
        transfers.push({ move: transfer(card, address, named), from, to });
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

export const legalMoves = (game: Game, position: Position): Move[] =>
  legalMovesWithPiles(game, position).map(({ move }) => move);

export function legalMovesWithPiles(game: Game, position: Position): LegalMove[] {
  const moves: LegalMove[] = transfersWithPiles(position).filter(
    (each, _, all) => !each.to.takesPartner || all.find(({ move }) => isSameMove(move, each.move)) === each,
  );
  if (game.mayDraw?.(position) ?? game.play(position, DRAW).ok) moves.push({ move: DRAW });
  return moves;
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
