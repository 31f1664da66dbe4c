import { isAscii } from 'node:buffer';
import { TextDecoder } from 'node:util';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** The WHATWG `decode`: UTF-8, unless a byte-order mark says UTF-16, as in files that Windows saves. */
export const decode = (bytes: Uint8Array): string => legacyHookDecode(bytes, 'utf-8');

/** The decoder that `decode` would use for a text that starts with these bytes. */
export const decoderFor = (start: Uint8Array): TextDecoder =>
  new TextDecoder(getBOMEncoding(start) ?? 'utf-8');

/** `decode` for a text that arrives in chunks. Each is passed on at once, as its sender may wait for an answer. */
export async function* decodeChunks(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let held: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    held = Buffer.concat([held, chunk]);
    const mayBeHalfAMark = !decoder && held.length === 1 && !isAscii(held);
    if (mayBeHalfAMark) continue;
    decoder ??= decoderFor(held);
    yield decoder.decode(held, { stream: true });
    held = new Uint8Array();
  }
  yield decoder ? decoder.decode() : decode(held);
}
