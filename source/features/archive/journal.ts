import * as v from 'valibot';
import { RESULTS_LIMIT } from '../../basics/limits.js';
import { mapResult } from '../../basics/result.js';
import { storedFormat } from '../../basics/versioned.js';
import type { StoredFiles } from '../../services/stored-files.js';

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

const PENDING_FORMAT = storedFormat<{ readonly writes: readonly PendingWrite[] }>({
  name: 'solitaire-pending',
  version: 1,
  inWords: 'a list of pending writes',
  schema: v.object({ writes: v.array(WriteSchema) }),
});

/**
 * Makes writes to several files stand or fall together. They are first listed in one file, which is removed
 * once all are done, so whichever copy of the program comes next can finish what a killed one began.
 * Change it only under the lock.
 */
export class Journal {
  private waiting: readonly PendingWrite[] = [];
  /** The text of the file, if this copy has written it or taken on its writes. */
  private known: string | undefined;

  constructor(
    private readonly stored: StoredFiles,
    private readonly path: string,
    /** Gives whether the write is done. */
    private readonly carryOut: (write: PendingWrite) => boolean,
  ) {}

  get isUnfinished(): boolean {
    return this.waiting.length > 0 || this.read() !== undefined;
  }

  /** The text of an ended game that could not be written yet. */
  waitingGame(id: string): string | undefined {
    return this.waiting.findLast((write) => write.to === 'games' && write.id === id)?.text;
  }

  /** `saveShelf` does the shelf's write for this copy. It is listed only for a copy that comes after a kill. */
  commit(shelf: ShelfWrite | undefined, saveShelf: () => void, records: readonly RecordWrite[]): void {
    this.waiting = [...this.waiting, ...records];
    const text = PENDING_FORMAT.write({ writes: [...(shelf ? [shelf] : []), ...this.waiting] });
    // If the list cannot be written, the writes are still worth trying, and each reports its own failure.
    const isListed =
      !this.stored.isProtected(this.path) && this.stored.files.write(this.path, text, { isStored: true }).ok;
    if (isListed) this.known = text;
    saveShelf();
    this.finish();
  }

  /** Does what a killed copy left undone, and tries again what has failed. */
  finish(): void {
    const file = this.read();
    if (file && file.text !== this.known) {
      const listed = new Set(file.writes.map((write) => JSON.stringify(write)));
      this.waiting = [...file.writes, ...this.waiting.filter((write) => !listed.has(JSON.stringify(write)))];
      this.known = file.text;
    }
    const failed: PendingWrite[] = [];
    for (const write of this.waiting) {
      // Writes of one sort keep their order, since the last result of a game is the one that counts.
      if (failed.some(({ to }) => to === write.to) || !this.carryOut(write)) failed.push(write);
    }
    this.waiting = failed;
    if (file && failed.length === 0) this.stored.files.remove(this.path);
  }

  private read(): { text: string; writes: readonly PendingWrite[] } | undefined {
    return this.stored.read(this.path, RESULTS_LIMIT, (text) =>
      mapResult(PENDING_FORMAT.read(text), ({ writes }) => ({ text, writes })),
    );
  }
}
