import { microsoftDice } from '../../source/basics/random.js';
import { legalMoves } from '../../source/engine/legal-moves.js';

/** Limited by positions, not time, so that a busy machine changes nothing. */
export const solve = (game, position, { shorten = false, positions = 200_000 } = {}) =>
  game.solve(position, { ms: Infinity, now: () => 0, positions, shorten });

export const nextPositions = (game, position) =>
  legalMoves(game, position).map((move) => game.play(position, move).value.position);

/** The positions along a seeded random game, the start included. */
export function randomWalk(game, start, length, seed) {
  const roll = microsoftDice(seed);
  const positions = [start];
  while (positions.length <= length && !game.isWon(positions.at(-1))) {
    const moves = legalMoves(game, positions.at(-1));
    if (moves.length === 0) break;
    positions.push(game.play(positions.at(-1), moves[roll(moves.length)]).value.position);
  }
  return positions;
}

/** Breadth-first over the engine, with no pruning. `key` may only forget what the rules cannot see. */
export function plainSearch(game, start, key, limit) {
  const seen = new Set([key(start)]);
  for (let layer = [start], length = 0; layer.length > 0; length++) {
    if (layer.some((position) => game.isWon(position))) return { verdict: 'winnable', length };
    const following = [];
    for (const position of layer) {
      for (const next of nextPositions(game, position)) {
        if (seen.size < seen.add(key(next)).size) following.push(next);
      }
      if (seen.size > limit) return { verdict: 'unknown' };
    }
    layer = following;
  }
  return { verdict: 'unwinnable' };
}

/** LONG_RUN=50 makes the seeded tests try fifty times as many cases. */
export const scaled = (count) => count * Number(process.env.LONG_RUN ?? 1);
