import { unwrap } from '../../basics/result.js';
import type { GameKind } from '../../engine/game.js';
import type { Solution, SolveRequest } from '../../engine/solution.js';
import { writeMove } from '../../session/formats/action-text.js';
import { openSnapshot, type Snapshot } from '../../session/formats/snapshot.js';

/* The solver thread's side. Inputs and outputs are plain data, which is all that can pass between threads. */

export type JobHost = {
  readonly games: readonly GameKind[];
  /** The clock. Reading it also ends a job that has been cancelled, so long work must read it often. */
  readonly now: () => number;
};

export type SearchLimits = Omit<SolveRequest, 'now'>;

function solve(
  { snapshot, limits }: { readonly snapshot: Snapshot; readonly limits: SearchLimits },
  { games, now }: JobHost,
): Omit<Solution, 'moves'> & { readonly moves: readonly string[] } {
  const { game, start } = unwrap(openSnapshot(snapshot, games));
  const solution = game.solve(start, { ...limits, now });
  return { ...solution, moves: solution.moves.map(writeMove) };
}

const JOBS = { solve };

export type JobKind = keyof typeof JOBS;
export type JobInput<K extends JobKind> = Parameters<(typeof JOBS)[K]>[0];
export type JobOutput<K extends JobKind> = ReturnType<(typeof JOBS)[K]>;

export function doJob<K extends JobKind>(kind: K, input: JobInput<K>, host: JobHost): JobOutput<K> {
  const job = JOBS[kind] as (input: JobInput<K>, host: JobHost) => JobOutput<K>;
  return job(input, host);
}
