import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Clock } from '../services/platform.js';

const HEARTBEAT_MS = 2000;
/** A gap this long between beats means that the process was not running. */
const ASLEEP_MS = 5000;

export function startClock(): Clock {
  let awakeMs = 0;
  let lastBeat = performance.now();
  const awake = (): number => {
    const gap = performance.now() - lastBeat;
    lastBeat += gap;
    if (gap < ASLEEP_MS) awakeMs += gap;
    return awakeMs;
  };
  setInterval(awake, HEARTBEAT_MS).unref();
  return {
    now: () => performance.now(),
    awake,
    date: () => new Date(),
    wait: (ms, signal) =>
      ms === 0 ? setImmediate() : setTimeout(ms, undefined, { signal }).catch(() => undefined),
  };
}
