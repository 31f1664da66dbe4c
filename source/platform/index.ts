import { availableParallelism } from 'node:os';
import envPaths from 'env-paths';
import type { Platform } from '../app/platform.js';
import { startClock } from './clock.js';
import { expandHome, files } from './files.js';
import { WorkerSolver } from './solver-thread.js';

const LAST_RANDOM_DEAL = 999_999_999;

export function nodePlatform(workerScript: URL): Platform {
  const home = expandHome(process.env.SOLITAIRE_HOME ?? '');
  return {
    files,
    folders: home ? { data: home, config: home } : envPaths('solitaire', { suffix: '' }),
    clock: startClock(),
    cores: availableParallelism(),
    startSolver: () => new WorkerSolver(workerScript),
    // Nothing here is a secret, and loading node:crypto would slow every start.
    newId: () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`,
    randomDealNumber: () => BigInt(1 + Math.floor(Math.random() * LAST_RANDOM_DEAL)),
  };
}
