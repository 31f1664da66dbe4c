import { mapResult, refuse, type Result, unwrap } from '../../basics/result.js';
import type { Played } from '../../engine/events.js';
import { legalTransfers } from '../../engine/legal-moves.js';
import { follow, type Move, route } from '../../engine/move.js';
import type { Pile } from '../../engine/pile.js';
import type { Position } from '../../engine/position.js';
import { isDeadEnd } from '../../search/dead-end.js';

/* For games in which every card lies face up on the table. */

export const moveOnTable = (position: Position, move: Move): Result<Played> =>
  move.kind === 'draw'
    ? refuse('There is no deck to draw from: every card is on the table.')
    : mapResult(route(position, move), (agreed) => follow(position, agreed));

/** A player can see for themselves that so few positions go in circles. */
const LARGEST_DEAD_END = 12;

/** `keyOf` is equal for piles that offer the same moves. */
export const goesInCircles = (
  start: Position,
  keyOf: (pile: Pile) => string,
  isProgress: (position: Position) => boolean,
): boolean =>
  isDeadEnd(start, {
    next: (position) => legalTransfers(position).map((move) => unwrap(moveOnTable(position, move)).position),
    key: ({ piles }) => piles.map(keyOf).sort().join(' '),
    isProgress,
    limit: LARGEST_DEAD_END,
  });
