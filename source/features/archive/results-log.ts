import { RESULTS_LIMIT } from '../../basics/limits.js';
import { allowed, andThen, mapResult, type Result } from '../../basics/result.js';
import type { Reading } from '../../basics/versioned.js';
import type { Help, Match } from '../../match/match.js';
import type { Clock } from '../../services/platform.js';
import type { StoredFiles } from '../../services/stored-files.js';
import { Ledger } from '../records/ledger.js';
import { type MatchResult, readResult, startFingerprint, writeResult } from '../records/result-line.js';
import { isTryOf } from './help-notes.js';
import { ResultsReader } from './results-reader.js';
import { SummaryFile } from './summary.js';

/** One result a line. Appending lets two copies of the game record at once, and the first frame never waits for it. */
export class ResultsLog {
  /** Counts this copy's writes. */
  revision = 0;
  private readonly path: string;
  private readonly reader: ResultsReader;
  private readonly abort = new AbortController();

  constructor(
    private readonly stored: StoredFiles,
    folder: string,
    private readonly clock: Clock,
  ) {
    this.path = `${folder}/results.jsonl`;
    const summaryFile = new SummaryFile(stored.files, `${folder}/summary.jsonl`);
    this.reader = new ResultsReader(stored.files, this.path, summaryFile);
  }

  /**
   * Gives a dated result its number and appends it, unless it is there already. Call it under the lock.
   * `isFirst` says that the game has no earlier result, which spares a search.
   */
  append(text: string, isFirst: boolean): boolean {
    const { stored, path } = this;
    const result = resultIn(text);
    if (!result) return true;
    this.revision++;
    const lines = stored.files.lastLines(path);
    const own = lines.filter((line) => line.includes(`"id":${JSON.stringify(result.id)}`));
    // The number and the highest number come last in a line.
    const isThere = own.some((line) => line.startsWith(text.replace(/\}\s*$/, ',"number"')));
    const place =
      placeAfter(resultIn(lines.at(-1)), resultIn(own.at(-1)), isFirst) ?? this.placeByAllLines(result.id);
    return stored.change(path, 'the result', () =>
      isThere ? allowed : stored.files.appendLine(path, writeResult({ ...result, ...place })),
    );
  }

  /** All the help that the results of the match's deal name. */
  helpOfTries(match: Match): Help[] {
    const cards = startFingerprint(match);
    const mayBeTry = ({ start, layout, deal }: MatchResult): boolean =>
      (start ?? layout) === cards || (deal !== undefined && deal === match.deal);
    return (this.reader.read()?.ledger.records ?? [])
      .filter(({ result }) => mayBeTry(result) && isTryOf(match, result))
      .flatMap(({ allHelp }) => allHelp);
  }

  /** Only this reports what is wrong with the file. */
  read(): Ledger {
    const { stored, path } = this;
    const { ledger, badLines } = (!stored.isProtected(path) && this.reader.read()) || {};
    // A file with no good line may be in another encoding, or else must be set aside or protected.
    if (!ledger?.counts.lines) {
      return stored.read(path, RESULTS_LIMIT, (text) => this.parse(text)) ?? new Ledger();
    }
    if (badLines) stored.warnOfLines('result', badLines);
    return ledger;
  }

  /** Nothing after `stop`. */
  async readBetweenKeys(): Promise<Ledger | undefined> {
    const { signal } = this.abort;
    do await this.clock.wait(0, signal);
    while (!signal.aborted && this.reader.advance());
    return signal.aborted ? undefined : (this.reader.read()?.ledger ?? new Ledger());
  }

  stop(): void {
    this.abort.abort();
  }

  /** Gives the name of the backup, which is the file as it was. */
  reset(): Result<string> {
    this.revision++;
    const date = this.clock.date().toISOString();
    const backup = this.path.replace(/\.jsonl$/, `-before-${date.replace(/[:.]/g, '-')}.jsonl`);
    const { files } = this.stored;
    const copied = andThen(files.read(this.path, RESULTS_LIMIT), (text) => files.write(backup, text ?? ''));
    const marked = andThen(copied, () => files.appendLine(this.path, writeResult({ reset: date })));
    return mapResult(marked, () => backup);
  }

  /** Reading the whole file also sets it aside or protects it, if that is called for. */
  private placeByAllLines(id: string): Place {
    const ledger = this.read();
    const number = ledger.numberOf(id) ?? ledger.counts.highest + 1;
    return { number, highest: Math.max(number, ledger.counts.highest) };
  }

  private parse(text: string): Reading<Ledger> {
    const ledger = new Ledger();
    const read = this.stored.eachLine(text, 'result', readResult, (line) => ledger.add(line));
    return mapResult(read, () => ledger);
  }
}

type Place = { readonly number: number; readonly highest: number };

/** From the end of the file alone, if that tells: its last result, and the game's own last one. */
function placeAfter(
  last: MatchResult | undefined,
  own: MatchResult | undefined,
  isFirst: boolean,
): Place | undefined {
  const highest = last?.highest;
  if (highest === undefined) return undefined;
  if (own?.number !== undefined) return { number: own.number, highest };
  return isFirst && !own ? { number: highest + 1, highest: highest + 1 } : undefined;
}

function resultIn(line: string | undefined): MatchResult | undefined {
  const read = readResult(line ?? '');
  return read.ok && 'id' in read.value ? read.value : undefined;
}
