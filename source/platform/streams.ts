import { once } from 'node:events';
import { openSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { isatty, ReadStream } from 'node:tty';
import type { Output } from '../services/platform.js';
import { ok } from '../basics/result.js';
import { splitLines } from '../basics/text.js';
import { attempt, codeOf } from './attempt.js';
import { decodeChunks } from './decoding.js';

/** `onFailure` is told the code of the first write that fails. Later text is dropped. */
export function outputTo(
  stream: NodeJS.WriteStream,
  onFailure: (code: string) => void = () => undefined,
): Output {
  let hasFailed = false;
  stream.on('error', (error) => {
    if (!hasFailed) onFailure(codeOf(error));
    hasFailed = true;
  });
  const drained = async (): Promise<void> => void (await once(stream, 'drain').catch(() => undefined));
  return {
    isTerminal: stream.isTTY,
    write: (text) => (hasFailed || stream.write(text) ? undefined : drained()),
  };
}

/** Node handles a signal such as Ctrl-C only between turns of its event loop, and a chunk holds thousands of lines. */
const LINES_PER_TURN = 16;

/**
 * Lines with any line ending. One that runs past `longest` is given at once, cut one character later, and the
 * rest of it is dropped, so memory stays small whatever arrives.
 */
export async function* readLines(stream: AsyncIterable<Uint8Array>, longest: number): AsyncGenerator<string> {
  let line = '';
  let isDropping = false;
  let isAfterReturn = false;
  for await (const text of decodeChunks(stream)) {
    const pieces = splitLines(isAfterReturn ? text.replace(/^\n/, '') : text);
    if (text !== '') isAfterReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        if (!isDropping) yield line;
        [line, isDropping] = ['', false];
        if (index % LINES_PER_TURN === 0) await setImmediate();
      }
      if (isDropping) continue;
      line += piece;
      isDropping = line.length > longest;
      if (isDropping) yield line.slice(0, longest + 1);
    }
  }
  if (line !== '' && !isDropping) yield line;
}

/** For when a file arrives on standard input. Without a terminal to take keys from, nothing changes. */
export function takeKeysFromTerminal(): void {
  if (isatty(0)) return;
  const opened = attempt(() =>
    ok(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+')),
  );
  if (opened.ok) Object.defineProperty(process, 'stdin', { value: new ReadStream(opened.value) });
}
