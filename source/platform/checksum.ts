import zlib from 'node:zlib';

/** CRC-32. Before Node 20.15, the only way to one is the trailer of a gzip file. */
export const checksum = (data: string | Buffer): number =>
  zlib.crc32?.(data) ?? zlib.gzipSync(data, { level: 0 }).subarray(-8).readUInt32LE();
