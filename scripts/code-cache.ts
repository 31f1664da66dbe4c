import zlib from 'node:zlib';

/** Compiled code fits only the Node that made it. */
export const CODE_CACHE_FILE = `cli.${process.version}-${process.platform}-${process.arch}.cache`;

/*
 * V8 checks only that the source has the right length, and aborts on damaged code. So the file starts with a
 * checksum of each. They are zlib's, which is quicker to load than node:crypto.
 */
const HEAD_BYTES = 8;

/** Before Node 20.15, the only way to one is the trailer of a gzip file. */
const checksum = (data: string | Buffer): number =>
  zlib.crc32?.(data) ?? zlib.gzipSync(data, { level: 0 }).subarray(-8).readUInt32LE();

function headFor(source: string, code: Buffer): Buffer {
  return Buffer.from(Uint32Array.of(checksum(source), checksum(code)).buffer);
}

export const packCache = (source: string, code: Buffer): Buffer =>
  Buffer.concat([headFor(source, code), code]);

/** Nothing if it is damaged, or for another source. */
export function unpackCache(file: Buffer, source: string): Buffer | undefined {
  const code = file.subarray(HEAD_BYTES);
  return file.subarray(0, HEAD_BYTES).equals(headFor(source, code)) ? code : undefined;
}
