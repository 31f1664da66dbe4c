import { Queue } from '../basics/queue.js';
import type { SolverThread } from './jobs.js';

/** How far the other threads may run ahead of one slow item. It bounds the memory. */
const MOST_AHEAD = 1000;

/** Shares work among threads, and gives the results in the order of the items. */
export async function* inOrder<T, R>(
  items: Iterable<T>,
  threads: readonly SolverThread[],
  work: (item: T, thread: SolverThread) => Promise<R>,
): AsyncGenerator<readonly [T, R]> {
  const unstarted = items[Symbol.iterator]();
  const idle = [...threads];
  let pending = new Queue<Promise<readonly [T, R]>>();
  let isWanted = true;

  const startMore = (): void => {
    while (isWanted && idle[0] && pending.size < MOST_AHEAD) {
      const next = unstarted.next();
      if (next.done) return;
      pending = pending.enqueue(start(next.value, idle[0]));
      idle.shift();
    }
  };
  const start = async (item: T, thread: SolverThread): Promise<readonly [T, R]> => {
    const result = await work(item, thread);
    idle.push(thread);
    startMore();
    return [item, result];
  };

  try {
    for (startMore(); pending.front; startMore()) {
      yield await pending.front;
      pending = pending.dequeue();
    }
  } finally {
    isWanted = false;
  }
}

/** For a search on the player's behalf. Each thread may fill a table of positions. */
export const MOST_THREADS = 3;
