import { RESULTS_LIMIT } from '../../basics/limits.js';
import { allowed, andThen, mapResult, type Result } from '../../basics/result.js';
import type { Reading } from '../../basics/versioned.js';
import type { Match } from '../../match/match.js';
import type { Clock } from '../../services/platform.js';
import type { StoredFiles } from '../../services/stored-files.js';
import { Ledger } from '../records/ledger.js';
import { type MatchResult, readResult, startFingerprint, writeResult } from '../records/result-line.js';
import { isTryOf } from './help-notes.js';

/** One result a line. Appending lets two copies of the game record at once, and the first frame never waits for it. */
export class ResultsLog {
  /** Counts this copy's writes. */
  revision = 0;

  constructor(
    private readonly stored: StoredFiles,
    private readonly path: string,
    private readonly clock: Clock,
  ) {}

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

  /** The results of every try of the match's deal. It searches the whole file, so it is not for every move. */
  triesOf(match: Match): MatchResult[] {
    const named = match.deal === undefined ? [] : [`"deal":"${match.deal}"`];
    return this.stored.files
      .linesWith(this.path, [startFingerprint(match), ...named])
      .flatMap((line) => resultIn(line) ?? [])
      .filter((result) => isTryOf(match, result));
  }

  read(): Ledger {
    return this.stored.read(this.path, RESULTS_LIMIT, (text) => this.parse(text)) ?? new Ledger();
  }

  /** The lines after that one, if it is near the end of the file. */
  linesAfter(last: string): string[] | undefined {
    const lines = this.stored.files.lastLines(this.path);
    const index = lines.lastIndexOf(last);
    return index < 0 ? undefined : lines.slice(index + 1);
  }

  /** One at a time, for a reader that must not hold up the keys. Only `read` reports what is wrong with the file. */
  *allLines(): Generator<string> {
    const read = this.stored.files.read(this.path, RESULTS_LIMIT);
    for (const [line] of ((read.ok && read.value) || '').matchAll(/[^\n]+/g)) yield line;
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
    const number = ledger.numberOf(id) ?? ledger.highest + 1;
    return { number, highest: Math.max(number, ledger.highest) };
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
