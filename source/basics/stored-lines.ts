import type { Refusal } from './result.js';
import { isNewer, type Reading } from './versioned.js';

/** The lines that could not be read. The cause to give is a later release, if there is one, or else the first. */
export type BadLines = { readonly count: number; readonly cause?: Refusal };

export const NO_BAD_LINES: BadLines = { count: 0 };

/** Reads a text with a record on each line, and adds its bad lines to those before it. */
export function readEachLine<T>(
  text: string,
  read: (line: string) => Reading<T>,
  use: (value: T) => void,
  before = NO_BAD_LINES,
): BadLines {
  let { count, cause } = before;
  // A line at a time, so that each is garbage while it is still young.
  for (let start = 0; start < text.length;) {
    const end = text.indexOf('\n', start);
    const line = text.slice(start, end < 0 ? undefined : end);
    start += line.length + 1;
    if (line.trim() === '') continue;
    const reading = read(line);
    if (reading.ok) use(reading.value);
    else {
      count++;
      if (!cause || (isNewer(reading) && !isNewer(cause))) cause = reading;
    }
  }
  return { count, cause };
}
