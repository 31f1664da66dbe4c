import { groupedBy } from '../basics/lists.js';
import type { Game } from '../engine/game.js';
import type { Pile } from '../engine/pile.js';
import type { Position } from '../engine/position.js';

const pileKey = ({ faceDown, cards }: Pile): string => `${faceDown}:${cards.join('')}`;

/**
 * Equal for positions that play alike. So it leaves out the score, a pass that has no limit, and the order of piles
 * that share an address, as cells do.
 */
export function positionKey(game: Game, position: Position): string {
  const groups = [...groupedBy(position.piles, ({ address }) => address).values()];
  const passes = game.display(position).flatMap(({ pass }) => pass?.current ?? []);
  return [...groups.map((piles) => piles.map(pileKey).sort().join()), ...passes].join(' ');
}
