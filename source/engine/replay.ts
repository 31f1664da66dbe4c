import { ok, type Result } from '../basics/result.js';
import type { Game } from './game.js';
import type { Move } from './move.js';
import type { Position } from './position.js';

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
