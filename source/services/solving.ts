import type { Game } from '../engine/game.js';
import type { Position } from '../engine/position.js';
import type { Solution, SolveRequest } from '../engine/solution.js';
import { writeMove } from '../notation/move-text.js';
import { takeSnapshot } from '../notation/snapshot.js';
import { type AboutPosition, job, openPosition, readMoves, type SolverThread, type Written } from './jobs.js';

export type SearchLimits = Omit<SolveRequest, 'now'>;

export type Answer = Solution & { readonly failure?: string };

export const SOLVE_JOB = job(
  'solve',
  (input: AboutPosition & { readonly limits: SearchLimits }, host): Written<Solution, 'moves'> => {
    const { game, start } = openPosition(input, host);
    const solution = game.solve(start, { ...input.limits, now: host.now });
    // A win that was not shortened is not for showing, and need not cross to the other thread.
    return { ...solution, moves: input.limits.shorten ? solution.moves.map(writeMove) : [] };
  },
);

/** A thread that dies costs this one answer. */
export async function solveInThread(
  thread: SolverThread,
  game: Game,
  position: Position,
  limits: SearchLimits,
  signal?: AbortSignal,
): Promise<Answer> {
  const reply = await thread.run(SOLVE_JOB, { snapshot: takeSnapshot(game, position), limits }, signal);
  return reply.ok
    ? { ...reply.value, moves: readMoves(reply.value.moves) }
    : { verdict: 'unknown', moves: [], shortest: false, positions: 0, ms: 0, failure: reply.reason };
}
