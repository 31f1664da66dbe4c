import * as v from 'valibot';
import { mapResult } from '../../basics/result.js';
import { type Format, readFormat, type Reading, writeFormat } from '../../basics/versioned.js';

/** Each can be carried out twice without harm. Its `text` is in the format of the file that it goes to. */
const WriteSchema = v.variant('to', [
  // `replaces` is a fingerprint of what the file held, so that a later save is never written over.
  v.object({ to: v.literal('shelf'), game: v.string(), replaces: v.string(), text: v.string() }),
  v.object({ to: v.literal('games'), id: v.string(), text: v.string() }),
  // `isFirst` says that the game has no earlier result, which spares a search for its number.
  v.object({ to: v.literal('results'), isFirst: v.boolean(), text: v.string() }),
  v.object({ to: v.literal('daily'), text: v.string() }),
]);

export type PendingWrite = v.InferOutput<typeof WriteSchema>;
export type ShelfWrite = Extract<PendingWrite, { to: 'shelf' }>;
export type RecordWrite = Exclude<PendingWrite, ShelfWrite>;

const FORMAT: Format<{ readonly writes: readonly PendingWrite[] }> = {
  name: 'solitaire-pending',
  version: 1,
  inWords: 'a list of pending writes',
  schema: v.object({ writes: v.array(WriteSchema) }),
};

export const writePending = (writes: readonly PendingWrite[]): string => writeFormat(FORMAT, { writes });

export const readPending = (text: string): Reading<readonly PendingWrite[]> =>
  mapResult(readFormat(FORMAT, text), ({ writes }) => writes);
