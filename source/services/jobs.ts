import { unwrap } from '../basics/result.js';
import { Card } from '../cards/card.js';
import type { Advice, Coach, Comparison } from '../engine/coach.js';
import type { Game, GameKind } from '../engine/game.js';
import { Knowledge } from '../engine/knowledge.js';
import type { Grader, Level } from '../engine/level.js';
import type { Choices } from '../engine/option.js';
import type { Solution, SolveRequest } from '../engine/solution.js';
import { judge, type Judgement } from '../features/review/review.js';
import { gameTitle } from '../match/names.js';
import { lineText, readMove, writeMove } from '../notation/move-text.js';
import { openSnapshot, type Snapshot } from '../notation/snapshot.js';
import { type FairGame, playFairly } from '../search/fair-play.js';
import { graderFor } from '../search/grading.js';
import { coachFor } from '../search/solver-coach.js';

/* The solver thread's side. Inputs and outputs are plain data, which is all that can pass between threads. */

export type JobHost = {
  readonly games: readonly GameKind[];
  /** The clock. Reading it also ends a job that has been cancelled, so long work must read it often. */
  readonly now: () => number;
};

export type SearchLimits = Omit<SolveRequest, 'now'>;

/** The coach's snapshot is of knowledge, so the thread is never told a hidden card. */
type About = { readonly snapshot: Snapshot };
type Written<T, K extends keyof T> = Omit<T, K> & Record<K, readonly string[]>;

/** For the rules last asked about, so that what was worked out for one position serves the next. */
let latest: { readonly title: string; readonly coach: Coach; readonly grader: Grader } | undefined;
let pause = (): void => undefined;

function helpersFor(game: Game, host: JobHost): { readonly coach: Coach; readonly grader: Grader } {
  const title = gameTitle(game);
  pause = host.now;
  if (latest?.title !== title) {
    latest = { title, coach: coachFor(game, () => pause()), grader: graderFor(game, () => pause()) };
  }
  return latest;
}

function knowledgeIn({ snapshot }: About, host: JobHost): { game: Game; knowledge: Knowledge; coach: Coach } {
  const { game, start } = unwrap(openSnapshot(snapshot, host.games));
  return { game, knowledge: Knowledge.of(start, new Set(Card.all)), coach: helpersFor(game, host).coach };
}

const JOBS = {
  solve(
    { snapshot, limits }: About & { readonly limits: SearchLimits },
    { games, now }: JobHost,
  ): Written<Solution, 'moves'> {
    const { game, start } = unwrap(openSnapshot(snapshot, games));
    const solution = game.solve(start, { ...limits, now });
    // A win that was not shortened is not for showing, and need not cross to the other thread.
    return { ...solution, moves: limits.shorten ? solution.moves.map(writeMove) : [] };
  },

  advise(about: About, host: JobHost): Written<Advice, 'moves' | 'plan'> {
    const { knowledge, coach } = knowledgeIn(about, host);
    const advice = coach.advise(knowledge);
    return { ...advice, moves: advice.moves.map(writeMove), plan: advice.plan.map(writeMove) };
  },

  compare(about: About & { readonly move: string }, host: JobHost): Comparison {
    const { knowledge, coach } = knowledgeIn(about, host);
    return coach.compare(knowledge, unwrap(readMove(about.move)));
  },

  judge(about: About & { readonly move: string }, host: JobHost): Judgement {
    const { game, knowledge, coach } = knowledgeIn(about, host);
    return judge(game, coach, knowledge, unwrap(readMove(about.move)));
  },

  playFairly(
    { snapshot, settings }: About & { readonly settings?: Choices },
    host: JobHost,
  ): Written<FairGame, 'moves'> & { readonly ms: number } {
    const { game, start } = unwrap(openSnapshot(snapshot, host.games));
    const startedAt = host.now();
    const played = playFairly(game, start, helpersFor(game, host).coach, { withChances: true });
    return { ...played, moves: lineText(game, start, played.moves, settings), ms: host.now() - startedAt };
  },

  grade({ snapshot, level }: About & { readonly level: Level }, host: JobHost): boolean {
    const { game, start } = unwrap(openSnapshot(snapshot, host.games));
    return helpersFor(game, host).grader.isAt(start, level);
  },
};

export type JobKind = keyof typeof JOBS;
export type JobInput<K extends JobKind> = Parameters<(typeof JOBS)[K]>[0];
export type JobOutput<K extends JobKind> = ReturnType<(typeof JOBS)[K]>;

export function doJob<K extends JobKind>(kind: K, input: JobInput<K>, host: JobHost): JobOutput<K> {
  const job = JOBS[kind] as (input: JobInput<K>, host: JobHost) => JobOutput<K>;
  return job(input, host);
}
