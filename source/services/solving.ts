import { collect, mapResult, type Result, unwrap } from '../basics/result.js';
import type { Advice } from '../engine/coach.js';
import type { Game } from '../engine/game.js';
import type { Knowledge } from '../engine/knowledge.js';
import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import type { Solution } from '../engine/solution.js';
import { readMove } from '../notation/move-text.js';
import { takeSnapshot } from '../notation/snapshot.js';
import type { JobInput, JobKind, JobOutput, SearchLimits } from './jobs.js';

/** Does jobs one after another, away from the keys. It starts afresh after it is stopped or dies. */
export type SolverThread = {
  /** Refused if the thread dies or is stopped, or if the signal is aborted. */
  run<K extends JobKind>(kind: K, input: JobInput<K>, signal?: AbortSignal): Promise<Result<JobOutput<K>>>;
  stop(): void;
};

export type Answer = Solution & { readonly failure?: string };

/** A thread that dies costs this one answer. */
export async function solveInThread(
  thread: SolverThread,
  game: Game,
  position: Position,
  limits: SearchLimits,
  signal?: AbortSignal,
): Promise<Answer> {
  const reply = await thread.run('solve', { snapshot: takeSnapshot(game, position), limits }, signal);
  return reply.ok
    ? { ...reply.value, moves: readMoves(reply.value.moves) }
    : { verdict: 'unknown', moves: [], shortest: false, positions: 0, ms: 0, failure: reply.reason };
}

const readMoves = (texts: readonly string[]): Move[] => unwrap(collect(texts, readMove));

export async function adviseInThread(
  thread: SolverThread,
  game: Game,
  { position }: Knowledge,
  signal?: AbortSignal,
): Promise<Result<Advice>> {
  const reply = await thread.run('advise', { snapshot: takeSnapshot(game, position) }, signal);
  return mapResult(reply, (advice) => ({
    ...advice,
    moves: readMoves(advice.moves),
    plan: readMoves(advice.plan),
  }));
}
