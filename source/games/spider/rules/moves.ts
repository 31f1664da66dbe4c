import { sum } from '../../../basics/lists.js';
import { allowed, mapResult, refuse, type Result } from '../../../basics/result.js';
import { listed } from '../../../basics/text.js';
import { KING } from '../../../cards/card.js';
import type { Played } from '../../../engine/events.js';
import { follow, type Move, route } from '../../../engine/move.js';
import type { Pile } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import type { SpiderRules } from './options.js';
import { topRunOf } from './piles.js';
import { deckOf, PILE_COUNT, POINTS, runPlacesOf, type SpiderPosition, tablePilesOf } from './position.js';

type Made = Played<SpiderPosition>;

/** A move or a deal, and the runs that it finishes. */
export function makeMove(position: SpiderPosition, move: Move, rules: SpiderRules): Result<Made> {
  if (move.kind === 'draw') return mapResult(checkDeal(position, rules), () => dealRow(position));
  const scored = { ...position, score: position.score + POINTS.move };
  return mapResult(route(position, move), (agreed) => withRunsRemoved(follow(scored, agreed)));
}

/** The empty piles that keep the next row from being dealt. Too few cards to fill every pile excuse them. */
export function pilesBlockingDeal(position: Position, { relaxed }: SpiderRules): Pile[] {
  const table = tablePilesOf(position);
  const isExcused =
    relaxed || deckOf(position).isEmpty || sum(table.map(({ cards }) => cards.length)) < PILE_COUNT;
  return isExcused ? [] : table.filter((pile) => pile.isEmpty);
}

function checkDeal(position: Position, rules: SpiderRules): Result<undefined> {
  if (deckOf(position).isEmpty) return refuse('The deck is spent: every row has been dealt.');
  const gaps = pilesBlockingDeal(position, rules).map(({ address }) => address);
  if (gaps.length === 0) return allowed;
  const which = gaps.length === 1 ? `pile ${gaps[0]} is` : `piles ${listed(gaps, 'and')} are`;
  return refuse(
    `No row is dealt while ${which} empty. Put a card ${gaps.length === 1 ? 'there' : 'in each'} first.`,
  );
}

const followedBy = ({ events }: Made, next: Made): Made => ({ ...next, events: [...events, ...next.events] });

function dealRow(start: SpiderPosition): Made {
  let dealt: Made = { position: start, events: [] };
  for (const to of tablePilesOf(start)) {
    const from = deckOf(dealt.position);
    dealt = followedBy(dealt, follow(dealt.position, { from, cards: from.cards.slice(-1), to }, 'dealt'));
  }
  // In a mirror game the whole row is named first, so that no card that a run uncovers comes between its ten.
  return tablePilesOf(dealt.position).every(({ top }) => top?.isKnown) ? withRunsRemoved(dealt) : dealt;
}

export function withRunsRemoved(played: Made): Made {
  const { position } = played;
  const from = tablePilesOf(position).find((pile) => topRunOf(pile).length === KING);
  const to = from && runPlacesOf(position).find((pile) => pile.isEmpty);
  if (!to) return played;
  const scored = { ...position, score: position.score + POINTS.run };
  const removed = follow(scored, { from, cards: topRunOf(from).toReversed(), to }, 'removed');
  return withRunsRemoved(followedBy(played, removed));
}
