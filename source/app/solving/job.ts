import { collect, unwrap } from '../../basics/result.js';
import type { Game, GameKind } from '../../engine/game.js';
import type { Position } from '../../engine/position.js';
import type { Solution, SolveRequest } from '../../engine/solution.js';
import { readMove, writeMove } from '../../session/formats/action-text.js';
import { openSnapshot, takeSnapshot, type Snapshot } from '../../session/formats/snapshot.js';
import type { SolverThread } from '../platform.js';

export type SearchLimits = Omit<SolveRequest, 'now'>;

/** A question and its answer as plain data, which is all that can pass between threads. */
export type SolverJob = { readonly snapshot: Snapshot; readonly limits: SearchLimits };
export type SolverReply = Omit<Solution, 'moves'> & { readonly moves: readonly string[] };

export type Answer = Solution & { readonly failure?: string };

export const NO_ANSWER: Answer = { verdict: 'unknown', moves: [], shortest: false, positions: 0, ms: 0 };

/** The thread's side. */
export function doJob(
  { snapshot, limits }: SolverJob,
  games: readonly GameKind[],
  now: () => number,
): SolverReply {
  const { game, start } = unwrap(openSnapshot(snapshot, games));
  const solution = game.solve(start, { ...limits, now });
  return { ...solution, moves: solution.moves.map(writeMove) };
}

/** The asking side. A thread that dies costs this one answer. */
export async function solveInThread(
  thread: SolverThread,
  game: Game,
  position: Position,
  limits: SearchLimits,
): Promise<Answer> {
  const reply = await thread.run({ snapshot: takeSnapshot(game, position), limits });
  if (!reply.ok) return { ...NO_ANSWER, failure: reply.reason };
  return { ...reply.value, moves: unwrap(collect(reply.value.moves, readMove)) };
}
