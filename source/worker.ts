import { parentPort } from 'node:worker_threads';
import { doJob } from './app/jobs.js';
import { GAMES } from './games/index.js';
import type { JobMessage } from './services/jobs.js';

class Cancelled extends Error {}

/** Every job is answered, in order; a cancelled one with nothing. */
function answer({ name, input, cancelled }: JobMessage): unknown {
  const now = (): number => {
    if (cancelled && Atomics.load(cancelled, 0) !== 0) throw new Cancelled();
    return performance.now();
  };
  try {
    now();
    return doJob(name, input, { games: GAMES, now });
  } catch (error) {
    if (error instanceof Cancelled) return undefined;
    throw error;
  }
}

parentPort?.on('message', (message: JobMessage) => parentPort?.postMessage(answer(message)));
