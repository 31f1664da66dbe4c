import { ok, refuse, type Result } from '../../../basics/result.js';
import type { Card } from '../../../cards/card.js';
import { route, transfer } from '../../../engine/move.js';
import type { Address } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import { isAllOneRank } from './piles.js';

export function places(position: Position, card: Card): Result<Address[]> {
  const takers = position.piles.filter((pile) => route(position, transfer(card, pile.address)).ok);
  const onOwnRank = takers.filter((pile) => pile.top?.rank === card.rank);
  const fullestFirst = onOwnRank.filter(isAllOneRank).sort((a, b) => b.cards.length - a.cards.length);
  const ordered = new Set([
    ...fullestFirst,
    ...onOwnRank,
    ...takers.filter((pile) => pile.isEmpty),
    ...takers,
  ]);
  return ordered.size > 0
    ? ok([...ordered].map(({ address }) => address))
    : refuse(`No pile takes ${card} right now.`);
}

export function defaultPlace(position: Position, card: Card): Result<Address> {
  const empty = position.piles.find((pile) => pile.isEmpty);
  return empty ? ok(empty.address) : refuse(`${card} needs an empty pile, and there is none.`);
}
