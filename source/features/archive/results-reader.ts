import { RESULTS_LIMIT } from '../../basics/limits.js';
import { readEachLine } from '../../basics/stored-lines.js';
import type { Files } from '../../services/platform.js';
import { readResult } from '../records/result-line.js';
import { emptySummary, type Seal, type Summary, type SummaryFile } from './summary.js';

/**
 * Keeps a ledger level with the results file, which any copy of the game may add to. It starts from the stored
 * summary, and from then on reads only what is new.
 */
export class ResultsReader {
  private summary = emptySummary();
  /** What the ledger holds of the file after the last seal. */
  private unsealed = '';
  private hasBegun = false;
  private isReadable = true;
  /** Work that was begun between the keys is finished by whoever needs it first. */
  private work: Generator<void> | undefined;

  constructor(
    private readonly files: Files,
    private readonly path: string,
    private readonly summaryFile: SummaryFile,
  ) {}

  /** Nothing if the file cannot be read. */
  read(): Summary | undefined {
    while (this.advance());
    return this.isReadable ? this.summary : undefined;
  }

  /** Does a few milliseconds of the work of `read`, and gives whether any is left. */
  advance(): boolean {
    this.work ??= this.catchUp();
    if (this.work.next().done) this.work = undefined;
    return this.work !== undefined;
  }

  /** Its last step reads the end of the file, so that it misses nothing that was added meanwhile. */
  private *catchUp(): Generator<void> {
    // Only at the start of a run, so that the end of a game never waits for it.
    const maySave = !this.hasBegun;
    if (!this.hasBegun) {
      this.summary = (yield* this.summaryFile.read((seals) => this.fits(seals))) ?? this.summary;
    }
    this.hasBegun = true;

    for (let isUnsaved = false; ; yield) {
      const start = this.summary.seals.at(-1)?.end ?? 0;
      const part = this.files.readPart(this.path, start, RESULTS_LIMIT);
      const text = part.ok ? part.value.text() : '';
      this.isReadable = part.ok;
      if (!part.ok && start === 0) return this.startAgain();
      if (!part.ok || !goesOnFrom(this.unsealed, text)) this.startAgain();
      else if (!part.value.isLast) {
        this.add(text);
        this.summary.seals.push({ end: part.value.end, checksum: part.value.checksum() });
        [this.unsealed, isUnsaved] = ['', maySave];
      } else if (isUnsaved && this.unsealed === '') {
        yield* this.summaryFile.write(this.summary);
        isUnsaved = false;
      } else return this.add(text);
    }
  }

  private *fits(seals: readonly Seal[]): Generator<void, boolean> {
    let start = 0;
    for (const { end, checksum } of seals) {
      const part = this.files.readPart(this.path, start, RESULTS_LIMIT);
      if (!part.ok || part.value.checksum() !== checksum) return false;
      start = end;
      yield;
    }
    return true;
  }

  private startAgain(): void {
    [this.summary, this.unsealed] = [emptySummary(), ''];
  }

  private add(text: string): void {
    const { summary } = this;
    const added = text.slice(this.unsealed.length);
    summary.badLines = readEachLine(
      added,
      readResult,
      (result) => summary.ledger.add(result),
      summary.badLines,
    );
    this.unsealed = text;
  }
}

/** Not if a line that was read while it was half written has grown since. */
function goesOnFrom(known: string, text: string): boolean {
  const isAtLineEnd = known === '' || known.endsWith('\n') || (text[known.length] ?? '\n') === '\n';
  return isAtLineEnd && text.startsWith(known);
}
