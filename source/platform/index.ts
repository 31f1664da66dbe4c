import { availableParallelism } from 'node:os';
import type { Platform } from '../services/platform.js';
import { newMatchId } from '../match/match.js';
import { startClock } from './clock.js';
import { files } from './files.js';
import { findFolders } from './folders.js';
import { WorkerSolver } from './solver-thread.js';

const LAST_RANDOM_DEAL = 999_999_999;

export async function nodePlatform(workerScript: URL): Promise<Platform> {
  return {
    files,
    folders: await findFolders(process.env),
    clock: startClock(),
    cores: availableParallelism(),
    startSolver: () => new WorkerSolver(workerScript),
    newId: newMatchId,
    randomDealNumber: () => BigInt(1 + Math.floor(Math.random() * LAST_RANDOM_DEAL)),
  };
}
