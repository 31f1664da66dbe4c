import { Queue } from '../../basics/queue.js';
import type { Setup } from '../../session/match.js';
import type { SolverThread } from '../platform.js';
import { solveInThread, type Answer, type SearchLimits } from './job.js';

/** How far the other threads may run ahead of one slow deal. It bounds the memory. */
const MOST_AHEAD = 1000;

type Solved = readonly [Setup, Answer];

/** Solves deals on several threads, and gives the answers in the order of the deals. */
export async function* solveAll(
  setups: Iterable<Setup>,
  threads: readonly SolverThread[],
  limits: SearchLimits,
): AsyncGenerator<Solved> {
  const unstarted = setups[Symbol.iterator]();
  const idle = [...threads];
  let pending = new Queue<Promise<Solved>>();

  const startMore = (): void => {
    while (idle[0] && pending.size < MOST_AHEAD) {
      const next = unstarted.next();
      if (next.done) return;
      pending = pending.enqueue(solve(next.value, idle[0]));
      idle.shift();
    }
  };
  const solve = async (setup: Setup, thread: SolverThread): Promise<Solved> => {
    const answer = await solveInThread(thread, setup.game, setup.start, limits);
    idle.push(thread);
    startMore();
    return [setup, answer];
  };

  for (startMore(); pending.front; startMore()) {
    yield await pending.front;
    pending = pending.dequeue();
  }
}
