import { toType } from '../../../basics/phrases.js';
import { ok, refuse, type Result } from '../../../basics/result.js';
import { ACE, type Card, KING } from '../../../cards/card.js';
import { cardWord } from '../../../cards/notation.js';
import { route, transfer } from '../../../engine/move.js';
import { type Address, SUIT_PILES } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import { suitPilesOf, tablePilesOf } from './position.js';

export function places(position: Position, card: Card): Result<Address[]> {
  if (suitPilesOf(position).some((pile) => pile.top === card)) {
    return refuse(
      `${card} is already on its suit pile. To bring it down, name a pile: ${toType(`${cardWord(card)} 3`)}.`,
    );
  }
  const table = tablePilesOf(position);
  const isBottomKing = card.rank === KING && table.some((pile) => pile.cards[0] === card);
  const tried = [SUIT_PILES, ...(isBottomKing ? [] : table.map((pile) => pile.address))];
  const takers = tried.filter((address) => route(position, transfer(card, address)).ok);
  if (takers.length > 0) return ok(takers);
  return refuse(
    isBottomKing ? `${card} already heads a pile of its own.` : `No pile takes ${card} right now.`,
  );
}

export function defaultPlace(position: Position, card: Card): Result<Address> | undefined {
  if (card.rank === ACE) return ok(SUIT_PILES);
  if (card.rank !== KING) return undefined;
  const empty = tablePilesOf(position).find((pile) => pile.isEmpty);
  return empty ? ok(empty.address) : refuse(`${card} needs an empty table pile, and there is none.`);
}
