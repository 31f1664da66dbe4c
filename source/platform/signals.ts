import { constants } from 'node:os';

/**
 * Ends the process as the signal would have. Raising it again tells the shell what happened, and
 * `process.exit` aborts if the terminal is gone. Windows cannot raise SIGHUP, so there it gets the usual code.
 */
export function endBy(
  signal: NodeJS.Signals,
  host: Pick<NodeJS.Process, 'platform' | 'pid' | 'kill' | 'exit' | 'removeAllListeners'> = process,
): void {
  host.removeAllListeners(signal);
  if (host.platform === 'win32') host.exit(128 + constants.signals[signal]);
  else host.kill(host.pid, signal);
}
