import { andThen, mapResult, type Result } from '../../basics/result.js';
import {
  type MatchResult,
  readResult,
  type ResultLine,
  writeResult,
} from '../../session/formats/result-line.js';
import type { Reading } from '../../session/formats/versioned.js';
import { RESULTS_LIMIT } from '../../session/limits.js';
import { Ledger } from '../../session/records/ledger.js';
import type { Clock } from '../platform.js';
import { StoredFiles } from './stored-files.js';

/** One result a line. Appending lets two copies of the game record at once, and start-up never reads it. */
export class ResultsLog {
  constructor(
    private readonly stored: StoredFiles,
    private readonly path: string,
    private readonly clock: Clock,
  ) {}

  /** Call it under the lock. `isFirst` says that the game cannot be in the file yet, which spares a search. */
  record(result: MatchResult, isFirst = false): void {
    const { number, highest } = this.placeByLastLines(result.id, isFirst) ?? this.placeByAllLines(result.id);
    this.append({ ...result, date: this.clock.date().toISOString(), number, highest });
  }

  read(): Ledger {
    return this.stored.read(this.path, RESULTS_LIMIT, (text) => this.parse(text)) ?? new Ledger();
  }

  /** Gives the name of the backup, which is the file as it was. */
  reset(): Result<string> {
    const date = this.clock.date().toISOString();
    const backup = this.path.replace(/\.jsonl$/, `-before-${date.replace(/[:.]/g, '-')}.jsonl`);
    const { files } = this.stored;
    const copied = andThen(files.read(this.path, RESULTS_LIMIT), (text) => files.write(backup, text ?? ''));
    return mapResult(
      andThen(copied, () => files.appendLine(this.path, writeResult({ reset: date }))),
      () => backup,
    );
  }

  private append(line: ResultLine): void {
    const { stored, path } = this;
    stored.change(path, 'the result', () => stored.files.appendLine(path, writeResult(line)));
  }

  private placeByLastLines(id: string, isFirst: boolean): Place | undefined {
    const lines = this.stored.files.lastLines(this.path);
    const { highest } = resultIn(lines.at(-1)) ?? {};
    const own = resultIn(lines.findLast((line) => line.includes(`"id":${JSON.stringify(id)}`)));
    if (highest === undefined) return undefined;
    if (own?.number !== undefined) return { number: own.number, highest };
    return isFirst && !own ? { number: highest + 1, highest: highest + 1 } : undefined;
  }

  /** Reading the whole file also sets it aside or protects it, if that is called for. */
  private placeByAllLines(id: string): Place {
    const ledger = this.read();
    const number = ledger.numberOf(id) ?? ledger.highest + 1;
    return { number, highest: Math.max(number, ledger.highest) };
  }

  private parse(text: string): Reading<Ledger> {
    const ledger = new Ledger();
    return mapResult(
      this.stored.eachLine(text, 'result', readResult, (line) => ledger.add(line)),
      () => ledger,
    );
  }
}

type Place = { readonly number: number; readonly highest: number };

function resultIn(line: string | undefined): MatchResult | undefined {
  const read = readResult(line ?? '');
  return read.ok && 'id' in read.value ? read.value : undefined;
}
