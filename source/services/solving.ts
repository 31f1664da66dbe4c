import { type Refusal, unwrap } from '../basics/result.js';
import type { Game } from '../engine/game.js';
import type { Choices } from '../engine/option.js';
import type { Position } from '../engine/position.js';
import { findGame } from '../engine/settings.js';
import type { Solution, SolveRequest } from '../engine/solution.js';
import { writeMove } from '../notation/move-text.js';
import { takeSnapshot } from '../notation/snapshot.js';
import {
  type AboutPosition,
  job,
  type JobHost,
  openPosition,
  readMoves,
  type SolverThread,
  type Written,
} from './jobs.js';

export type SearchLimits = Omit<SolveRequest, 'now'>;

export type Answer = Solution & { readonly failure?: string };

type SentSolution = Written<Solution, 'moves'>;

function solveForSending(game: Game, start: Position, limits: SearchLimits, { now }: JobHost): SentSolution {
  const solution = game.solve(start, { ...limits, now });
  // A win that was not shortened is not for showing, and need not cross to the other thread.
  return { ...solution, moves: limits.shorten ? solution.moves.map(writeMove) : [] };
}

const received = (sent: SentSolution): Answer => ({ ...sent, moves: readMoves(sent.moves) });

const unanswered = ({ reason }: Refusal): Answer => ({
  verdict: 'unknown',
  moves: [],
  shortest: false,
  positions: 0,
  ms: 0,
  failure: reason,
});

export const SOLVE_JOB = job('solve', (input: AboutPosition & { readonly limits: SearchLimits }, host) => {
  const { game, start } = openPosition(input, host);
  return solveForSending(game, start, input.limits, host);
});

/** A thread that dies costs this one answer. */
export async function solveInThread(
  thread: SolverThread,
  game: Game,
  position: Position,
  limits: SearchLimits,
  signal?: AbortSignal,
): Promise<Answer> {
  const reply = await thread.run(SOLVE_JOB, { snapshot: takeSnapshot(game, position), limits }, signal);
  return reply.ok ? received(reply.value) : unanswered(reply);
}

type NumberedDeals = {
  readonly name: string;
  readonly rules: Choices;
  readonly numbers: readonly bigint[];
  readonly limits: SearchLimits;
};

export const SOLVE_DEALS_JOB = job('solve-deals', ({ name, rules, numbers, limits }: NumberedDeals, host) => {
  const game = unwrap(findGame(name, rules, host.games));
  return numbers.map((number) => solveForSending(game, game.deal(number), limits, host));
});

/** The thread deals them itself, since sending a position can take longer than solving it. */
export async function solveDealsInThread(
  thread: SolverThread,
  { kind, rules }: Game,
  numbers: readonly bigint[],
  limits: SearchLimits,
): Promise<Answer[]> {
  const reply = await thread.run(SOLVE_DEALS_JOB, { name: kind.name, rules, numbers, limits });
  return reply.ok ? reply.value.map(received) : numbers.map(() => unanswered(reply));
}
