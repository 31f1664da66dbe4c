import { unwrap } from '../../basics/result.js';
import type { Played, Travel } from '../../engine/events.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';

/* What the first move of a line is for, read from the line's events. Each game puts it into words. */

/** The first moves of a line, up to and with the first that reaches a goal. */
export function playUntil<P extends Position>(
  game: Game<P>,
  start: P,
  moves: readonly Move[],
  isGoal: (played: Played<P>) => boolean,
): Array<Played<P>> {
  const line: Array<Played<P>> = [];
  for (const move of moves) {
    const played = unwrap(game.play(line.at(-1)?.position ?? start, move));
    line.push(played);
    if (isGoal(played)) break;
  }
  return line;
}

/** Whether the first of these moves makes room for the last, directly or through those between. */
export function leadsTo(
  travels: readonly Travel[],
  isShared: (pile: number) => boolean = () => false,
): boolean {
  const needed = travels.slice(-1);
  for (const travel of travels.slice(0, -1).reverse()) {
    const makesRoomFor = ({ onto, from, to }: Travel): boolean =>
      (onto !== undefined && travel.cards.includes(onto)) ||
      travel.from === to ||
      (travel.from === from && !isShared(from));
    if (needed.some(makesRoomFor)) needed.push(travel);
  }
  return needed.at(-1) === travels[0];
}
