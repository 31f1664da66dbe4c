import { TextDecoder } from 'node:util';

/** Enough to tell, and no more than the shortest command takes in UTF-16. */
export const BYTES_TO_TELL = 4;
const BYTES_LOOKED_AT = 64;

/**
 * Tells UTF-16, as Windows writes it, from UTF-8: by a BOM, or else by the zeros beside ASCII characters.
 * One stray zero is damage, or Ctrl-Space, and does not make a text UTF-16.
 */
export function decoderFor(bytes: Uint8Array): TextDecoder {
  const start = [...bytes.subarray(0, BYTES_LOOKED_AT)];
  const hasZerosOn = (side: number): boolean => {
    const pairs = start.filter((byte, index) => index % 2 === side && byte === 0 && start[index ^ 1]);
    return pairs.length > start.length / 4;
  };
  const [first, second] = start;
  const isShort = start.length < BYTES_TO_TELL && second !== 0;
  if ((first === 0xff && second === 0xfe) || hasZerosOn(1)) return new TextDecoder('utf-16le');
  if ((first === 0xfe && second === 0xff) || (hasZerosOn(0) && !isShort)) return new TextDecoder('utf-16be');
  return new TextDecoder();
}
