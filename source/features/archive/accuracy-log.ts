import * as v from 'valibot';
import { RESULTS_LIMIT } from '../../basics/limits.js';
import { entryOf } from '../../basics/memo.js';
import { NO_BAD_LINES, readEachLine } from '../../basics/stored-lines.js';
import { Count, storedFormat } from '../../basics/versioned.js';
import type { StoredFiles } from '../../services/stored-files.js';
import type { MatchResult } from '../records/result-line.js';

/** What a review found of a game when it had so many moves. */
type AccuracyNote = {
  readonly id: string;
  readonly moves: number;
  readonly accuracy: number;
  readonly blunders: number;
};

export const ACCURACY_FORMAT = storedFormat<AccuracyNote>({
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

const NOUN = 'accuracy note';

/** What the file comes to. Adding a note again changes nothing. */
class Notes {
  /** The accuracy of each game, by the number of its moves and then by its id. */
  readonly byMoves = new Map<number, Map<string, number>>();
  readonly blundered = new Set<string>();
  /** Where the last part of the file starts. */
  end = 0;
  badLinesBeforeEnd = NO_BAD_LINES;
  badLines = NO_BAD_LINES;

  add({ id, moves, accuracy, blunders }: AccuracyNote): void {
    entryOf(this.byMoves, moves, () => new Map<string, number>()).set(id, accuracy);
    if (blunders > 0) this.blundered.add(id);
  }
}

/** A line for each review, so that figures over many games need not open any. A run reads only what is new to it. */
export class AccuracyLog {
  private notes = new Notes();

  constructor(
    private readonly stored: StoredFiles,
    private readonly path: string,
  ) {}

  note(note: AccuracyNote): void {
    const { stored, path } = this;
    const line = ACCURACY_FORMAT.write(note);
    stored.exclusively(() => {
      if (stored.files.linesWith(path, [JSON.stringify(note.id)]).includes(line.trimEnd())) return;
      stored.change(path, 'the accuracy', () => stored.files.appendLine(path, line));
    });
  }

  /** The ids of the games with a blunder, oldest first. */
  gamesWithBlunders(): string[] {
    return [...this.read().blundered];
  }

  /** Gives a result the accuracy of its game as it ended, if that was reviewed. */
  lookUp(): (result: MatchResult) => number | undefined {
    const { byMoves } = this.read();
    return ({ id, moves }) => byMoves.get(moves)?.get(id);
  }

  /** Reads a few milliseconds' worth of what is new, and gives whether more is left. */
  advance(): boolean {
    const { notes } = this;
    const part = this.stored.files.readPart(this.path, notes.end, RESULTS_LIMIT);
    if (!part.ok) {
      this.notes = new Notes();
      return notes.end > 0;
    }
    const add = (note: AccuracyNote): void => notes.add(note);
    notes.badLines = readEachLine(part.value.text(), ACCURACY_FORMAT.read, add, notes.badLinesBeforeEnd);
    // The last part is read again each time, since its last line may be half written.
    if (part.value.isLast) return false;
    notes.end = part.value.end;
    notes.badLinesBeforeEnd = notes.badLines;
    return true;
  }

  private read(): Notes {
    const { stored, path } = this;
    while (this.advance());
    const { notes } = this;
    // A file with no good line may be in another encoding, or else must be set aside or protected.
    if (notes.byMoves.size === 0) {
      const whole = new Notes();
      stored.read(path, RESULTS_LIMIT, (text) =>
        stored.eachLine(text, NOUN, ACCURACY_FORMAT.read, (note) => whole.add(note)),
      );
      return whole;
    }
    stored.warnOfLines(NOUN, notes.badLines);
    return notes;
  }
}
