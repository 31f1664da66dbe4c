import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** Whether the shell has the terminal, as after `bg` or `kill %1`. Touching it then would stop the process. */
export function isInBackground(): boolean {
  try {
    const [own, foreground] = processGroups();
    return Number(foreground) > 0 && own !== foreground;
  } catch {
    return false;
  }
}

/** Node has no call for the terminal's foreground group. */
function processGroups(): Array<string | undefined> {
  if (process.platform === 'linux') {
    const fields = readFileSync('/proc/self/stat', 'utf8').replace(/.*\) /s, '').split(' ');
    return [fields[2], fields[5]];
  }
  if (process.platform === 'win32') return [];
  return execFileSync('ps', ['-o', 'pgid=,tpgid=', '-p', `${process.pid}`], { encoding: 'utf8' })
    .trim()
    .split(/\s+/);
}
