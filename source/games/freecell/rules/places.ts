import { toType } from '../../../basics/phrases.js';
import { ok, refuse, type Result } from '../../../basics/result.js';
import { ACE, type Card, KING } from '../../../cards/card.js';
import { cardWord } from '../../../cards/notation.js';
import { route, transfer } from '../../../engine/move.js';
import { type Address, SUIT_PILES } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import { mayBuild } from '../../shared/builds.js';
import { CELLS } from './piles.js';
import { columnsOf } from './position.js';

/** Up, onto a build, and then into empty room: a cell first, but for a king, which has no better home than a pile. */
export function places(position: Position, card: Card): Result<Address[]> {
  const columns = columnsOf(position);
  const headsPile = columns.some(({ cards }) => cards[0] === card);
  const addresses = (isEmpty: boolean): Address[] =>
    columns.filter((pile) => pile.isEmpty === isEmpty).map(({ address }) => address);
  const gaps = headsPile ? [] : addresses(true);
  const room = card.rank === KING ? [...gaps, CELLS] : [CELLS, ...gaps];
  const takers = [SUIT_PILES, ...addresses(false), ...room].filter(
    (address) => route(position, transfer(card, address)).ok,
  );
  if (takers.length > 0) return ok(takers);
  // Where only the length of its build is in the way, that refusal says the most.
  const fitting = columns.find((pile) => (pile.top ? mayBuild(card, pile.top) : !headsPile));
  const refused = fitting && route(position, transfer(card, fitting.address));
  return refused?.ok === false ? refused : refuse(`No pile takes ${card} right now.`);
}

export function defaultPlace(position: Position, card: Card): Result<Address> {
  if (card.rank === ACE) return ok(SUIT_PILES);
  const empty = columnsOf(position).find((pile) => pile.isEmpty);
  return empty
    ? ok(empty.address)
    : refuse(
        `${card} needs an empty table pile, and there is none. Just ${toType(cardWord(card))} finds its best place.`,
      );
}
