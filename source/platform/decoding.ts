import { TextDecoder } from 'node:util';

/** Tells UTF-16, as Windows writes it, from UTF-8: by a BOM, or else by the zero beside an ASCII character. */
export function decoderFor(start: Uint8Array): TextDecoder {
  const [first, second] = start;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder('utf-16le');
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    return new TextDecoder('utf-16be');
  }
  return new TextDecoder();
}
