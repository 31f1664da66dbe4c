import { unwrap } from '../basics/result.js';
import type { Coach } from '../engine/coach.js';
import type { Game } from '../engine/game.js';
import { Knowledge, memoryAfter, NO_MEMORY } from '../engine/knowledge.js';
import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';

/** Far more than any game takes. Only a coach that goes in circles reaches it. */
const MOST_FAIR_MOVES = 5000;

export type FairGame = {
  readonly won: boolean;
  readonly moves: Move[];
  readonly chances: number[];
  readonly score: number;
};

/** The coach plays to the end, seeing what a player would. `isHopeless` may end a game that only its outcome is wanted of. */
export function playFairly(
  game: Game,
  start: Position,
  coach: Pick<Coach, 'nextMoves' | 'chance'>,
  { withChances = false, remembered = NO_MEMORY, isHopeless = (_: Position): boolean => false } = {},
): FairGame {
  const [moves, chances]: [Move[], number[]] = [[], []];
  let [position, memory] = [start, remembered];
  while (!game.isWon(position)) {
    if (moves.length >= MOST_FAIR_MOVES) {
      throw new Error(`The coach was still playing after ${MOST_FAIR_MOVES} moves.`);
    }
    const knowledge = Knowledge.of(position, memory);
    const next = coach.nextMoves(knowledge);
    if (next.length === 0) break;
    if (withChances) chances.push(...new Array<number>(next.length).fill(coach.chance(knowledge)));
    for (const move of next) {
      const played = unwrap(game.play(position, move));
      [position, memory] = [played.position, memoryAfter(memory, played)];
      moves.push(move);
    }
    if (next[0]?.kind !== 'draw' && isHopeless(position)) break;
  }
  return { won: game.isWon(position), moves, chances, score: position.score };
}
