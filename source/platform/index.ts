import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { homedir } from 'node:os';
import { availableParallelism } from 'node:os';
import { ok } from '../basics/result.js';
import { newMatchId } from '../match/match.js';
import type { Platform } from '../services/platform.js';
import { attempt } from './attempt.js';
import { checksum } from './checksum.js';
import { startClock } from './clock.js';
import { expandHome, files } from './files.js';
import { WorkerSolver } from './solver-thread.js';

const LAST_RANDOM_DEAL = 999_999_999;

export async function nodePlatform(workerScript: URL): Promise<Platform> {
  let solverBuild: number | undefined;
  return {
    files,
    folders: await findFolders(process.env),
    clock: startClock(),
    cores: availableParallelism(),
    startSolver: () => new WorkerSolver(workerScript),
    solverBuild: () => (solverBuild ??= checksumOf(workerScript)),
    newId: newMatchId,
    randomDealNumber: () => BigInt(1 + Math.floor(Math.random() * LAST_RANDOM_DEAL)),
  };
}

/** A script that cannot be read is told of when a thread is started. */
function checksumOf(script: URL): number {
  const read = attempt(() => ok(checksum(readFileSync(script))));
  return read.ok ? read.value : 0;
}

/** Nothing if the system knows no home folder, as for a user that a container has made up. */
export async function findFolders(env: NodeJS.ProcessEnv): Promise<Platform['folders']> {
  const chosen = attempt(() => ok(expandHome(env.SOLITAIRE_HOME ?? '')));
  if (chosen.ok && chosen.value !== '') return { data: chosen.value, config: chosen.value };
  const home = attempt(() => ok(homedir()));
  if (!chosen.ok || !home.ok || !isAbsolute(home.value)) return undefined;
  // The XDG specification says to ignore a relative path, and env-paths would use it.
  for (const name of ['XDG_DATA_HOME', 'XDG_CONFIG_HOME']) {
    if (!isAbsolute(env[name] ?? '')) delete env[name];
  }
  // Imported late, since it asks for the home folder as it loads.
  const { default: envPaths } = await import('env-paths');
  return envPaths('solitaire', { suffix: '' });
}
