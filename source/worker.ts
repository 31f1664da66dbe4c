import { parentPort } from 'node:worker_threads';
import { doJob } from './app/jobs.js';
import { GAMES } from './games/index.js';
import type { AnswerMessage, JobMessage } from './services/jobs.js';

class Cancelled extends Error {}

function answer({ name, input, cancelled }: JobMessage): AnswerMessage {
  const now = (): number => {
    if (cancelled && Atomics.load(cancelled, 0) !== 0) throw new Cancelled();
    return performance.now();
  };
  try {
    now();
    return { output: doJob(name, input, { games: GAMES, now }) };
  } catch (error) {
    if (error instanceof Cancelled) return {};
    throw error;
  }
}

parentPort?.on('message', (message: JobMessage) => parentPort?.postMessage(answer(message)));
