import { readFileSync } from 'node:fs';
import { SourceMap, type SourceMapPayload, type SourceMapping } from 'node:module';
import { ok } from '../basics/result.js';
import { printable } from '../basics/text.js';
import { attempt } from './attempt.js';

/** The frames of an error, with places in the minified bundle turned into places in the source. */
export function readableTrace(error: unknown, mapFile: URL): string {
  const frames = (error instanceof Error ? (error.stack ?? '') : '')
    .split('\n')
    .filter((line) => /^\s+at /.test(line));
  const map = attempt(() => ok(new SourceMap(JSON.parse(readFileSync(mapFile, 'utf8')) as SourceMapPayload)));
  const inSource = (place: string, line: string, column: string): string => {
    // The bundle starts on the second line, under the head of the function that wraps it.
    const entry: Partial<SourceMapping> = map.ok
      ? map.value.findEntry(Number(line) - 2, Number(column) - 1)
      : {};
    const { originalSource, originalLine = 0 } = entry;
    return originalSource ? `${originalSource.replace('../', '')}:${originalLine + 1}` : place;
  };
  return frames
    .map((frame) => printable(frame.replace(/[^\s(]*program\.js:(\d+):(\d+)/, inSource)))
    .join('\n');
}
