import { gunzipSync, gzipSync } from 'node:zlib';

/** Compiled code fits only the Node that made it. */
export const CODE_CACHE_FILE = `cli.${process.version}-${process.platform}-${process.arch}.cache`;

/*
 * V8 checks only that the source has the right length, and aborts on damaged code. So the file holds the source
 * beside the code, in gzip's wrapper for the sake of its checksum, which is quicker to load than node:crypto.
 */

export const packCache = (source: string, code: Buffer): Buffer =>
  gzipSync(Buffer.concat([Buffer.from(source), code]), { level: 0 });

/** Nothing if it is for another source. It throws if the file is damaged. */
export function unpackCache(file: Buffer, source: string): Buffer | undefined {
  const [whole, expected] = [gunzipSync(file, { chunkSize: file.length }), Buffer.from(source)];
  return whole.subarray(0, expected.length).equals(expected) ? whole.subarray(expected.length) : undefined;
}
