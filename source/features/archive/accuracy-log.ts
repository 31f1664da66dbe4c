import * as v from 'valibot';
import { RESULTS_LIMIT } from '../../basics/limits.js';
import { Count, storedFormat } from '../../basics/versioned.js';
import type { StoredFiles } from '../../services/stored-files.js';
import type { MatchResult } from '../records/result-line.js';

/** What a review found of a game when it had so many moves. */
export type AccuracyNote = {
  readonly id: string;
  readonly moves: number;
  readonly accuracy: number;
  readonly blunders: number;
};

const FORMAT = storedFormat<AccuracyNote>({
  name: 'solitaire-accuracy',
  version: 1,
  inWords: 'a note of accuracy',
  schema: v.object({
    id: v.string(),
    moves: Count,
    accuracy: v.pipe(Count, v.maxValue(100)),
    blunders: Count,
  }),
});

/** A line for each review, so that figures over many games need not open any. */
export class AccuracyLog {
  constructor(
    private readonly stored: StoredFiles,
    private readonly path: string,
  ) {}

  note(note: AccuracyNote): void {
    const { stored, path } = this;
    const line = FORMAT.write(note);
    stored.exclusively(() => {
      if (stored.files.linesWith(path, [JSON.stringify(note.id)]).includes(line.trimEnd())) return;
      stored.change(path, 'the accuracy', () => stored.files.appendLine(path, line));
    });
  }

  /** Oldest first. */
  read(): AccuracyNote[] {
    const notes: AccuracyNote[] = [];
    this.stored.read(this.path, RESULTS_LIMIT, (text) =>
      this.stored.eachLine(text, 'note of accuracy', FORMAT.read, (note) => notes.push(note)),
    );
    return notes;
  }

  /** Gives a result the accuracy of its game as it ended, if that was reviewed. */
  lookUp(): (result: MatchResult) => number | undefined {
    const known = new Map(this.read().map(({ id, moves, accuracy }) => [`${moves} ${id}`, accuracy]));
    return ({ id, moves }) => (known.size > 0 ? known.get(`${moves} ${id}`) : undefined);
  }
}
