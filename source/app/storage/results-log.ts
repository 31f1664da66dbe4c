import { ok } from '../../basics/result.js';
import { counted } from '../../basics/text.js';
import { readResult, writeResult, type MatchResult } from '../../session/formats/result-line.js';
import { isNewer, type Reading } from '../../session/formats/versioned.js';
import { RESULTS_LIMIT } from '../../session/limits.js';
import type { StoredFiles } from './stored-files.js';

/** One result a line. Appending lets two copies of the game record at once, and start-up never reads it. */
export class ResultsLog {
  private isChecked = false;

  constructor(
    private readonly stored: StoredFiles,
    private readonly path: string,
  ) {}

  record(result: MatchResult): void {
    const { stored, path } = this;
    // Reading the whole file sets it aside or protects it, if that is called for.
    if (!this.isChecked && !this.endsWell()) this.read();
    this.isChecked = true;
    stored.change(path, 'the result', () => stored.files.appendLine(path, writeResult(result)));
  }

  read(): MatchResult[] {
    return this.stored.read(this.path, RESULTS_LIMIT, (text) => this.parse(text)) ?? [];
  }

  private endsWell(): boolean {
    const lines = this.stored.files.lastLines(this.path);
    return lines.length === 0 || lines.some((line) => readResult(line).ok);
  }

  /** One bad line, as a full disk can leave, must not cost all the others. */
  private parse(text: string): Reading<MatchResult[]> {
    const readings = text
      .split('\n')
      .filter((line) => line.trim() !== '')
      .map(readResult);
    const results = readings.flatMap((reading) => (reading.ok ? [reading.value] : []));
    const refusals = readings.flatMap((reading) => (reading.ok ? [] : [reading]));
    const cause = refusals.find(isNewer) ?? refusals[0];
    if (cause && results.length === 0) return cause;
    if (cause) {
      this.stored.warn(`${counted(refusals.length, 'result')} could not be counted: ${cause.reason}`);
    }
    return ok(results);
  }
}
