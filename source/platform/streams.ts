import { once } from 'node:events';
import type { TextDecoder } from 'node:util';
import type { Output } from '../app/platform.js';
import { splitLines } from '../basics/text.js';
import { decoderFor } from './decoding.js';

export function outputTo(stream: NodeJS.WriteStream): Output {
  // The reader has gone, as `head` does: there is nobody left to tell.
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    if (error.code !== 'EIO') throw error;
  });
  return {
    isTerminal: stream.isTTY,
    write: (text) => (stream.write(text) ? undefined : once(stream, 'drain').then(() => undefined)),
  };
}

/**
 * Lines with any line ending. One that runs past `longest` is given at once, cut one character later, and the
 * rest of it is dropped, so memory stays small whatever arrives.
 */
export async function* readLines(stream: AsyncIterable<Uint8Array>, longest: number): AsyncGenerator<string> {
  let line = '';
  let isDropping = false;
  let isAfterReturn = false;
  for await (const text of decoded(stream)) {
    const pieces = splitLines(isAfterReturn ? text.replace(/^\n/, '') : text);
    if (text !== '') isAfterReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        if (!isDropping) yield line;
        [line, isDropping] = ['', false];
      }
      if (isDropping) continue;
      line += piece;
      isDropping = line.length > longest;
      if (isDropping) yield line.slice(0, longest + 1);
    }
  }
  if (line !== '' && !isDropping) yield line;
}

async function* decoded(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const bytes of stream) yield (decoder ??= decoderFor(bytes)).decode(bytes, { stream: true });
  if (decoder) yield decoder.decode();
}
