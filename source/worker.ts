import { parentPort } from 'node:worker_threads';
import { doJob, type SolverJob } from './app/solving/job.js';
import { GAMES } from './games/index.js';

parentPort?.on('message', (job: SolverJob) => {
  parentPort?.postMessage(doJob(job, GAMES, () => performance.now()));
});
