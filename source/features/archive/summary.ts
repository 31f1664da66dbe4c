import * as v from 'valibot';
import { RESULTS_LIMIT } from '../../basics/limits.js';
import { itemAt } from '../../basics/lists.js';
import { entryOf } from '../../basics/memo.js';
import { type BadLines, NO_BAD_LINES } from '../../basics/stored-lines.js';
import { Count, isNewer, storedFormat } from '../../basics/versioned.js';
import type { Help } from '../../match/match.js';
import type { Files } from '../../services/platform.js';
import { type GameRecord, Ledger, type LedgerCounts, NO_HELP, type RuleSet } from '../records/ledger.js';
import { type MatchResult, RESULT_VERSION } from '../records/result-line.js';

/** A whole part of the results file, by which a summary tells that the file still begins as it did. */
export type Seal = { readonly end: number; readonly checksum: number };

/** The start of the results file, folded. */
export type Summary = { readonly ledger: Ledger; readonly seals: Seal[]; badLines: BadLines };

export const emptySummary = (): Summary => ({ ledger: new Ledger(), seals: [], badLines: NO_BAD_LINES });

/** A release that reads more results than the one that summed them up must start again. */
const HEAD_FORMAT = storedFormat<{ readonly resultVersion: number; readonly checksum: number }>({
  name: 'solitaire-summary',
  version: 1,
  inWords: 'a summary of the results',
  schema: v.object({ resultVersion: Count, checksum: Count }),
});

const GAMES_A_LINE = 1000;

/** What many results have in common is stored once. */
type Kind = Pick<MatchResult, 'game' | 'rules' | 'outcome' | 'help' | 'level'>;

type Contents = Omit<Summary, 'ledger'> & {
  readonly counts: LedgerCounts;
  readonly kinds: readonly Kind[];
  readonly ruleSets: readonly RuleSet[];
};

type Text = string | null;
type ResultRow = [
  kind: number,
  moves: number,
  elapsedMs: number,
  score: number,
  deal: Text,
  start: Text,
  layout: Text,
];
/** The help, and the result that counts, are left out if they are those of the latest result. */
type GameRow = [
  id: string,
  number: number,
  date: Text,
  ruleSet: number,
  settledAt: number,
  result: ResultRow,
  help?: readonly Help[],
  counted?: ResultRow | null,
];

/**
 * Spares the reading of every result. It is only ever a copy: one that is damaged is ignored, and one that does not
 * fit the results is removed. Both methods yield between small pieces of work.
 */
export class SummaryFile {
  private isFromLaterRelease = false;

  constructor(
    private readonly files: Files,
    private readonly path: string,
  ) {}

  *read(fits: (seals: readonly Seal[]) => Generator<void, boolean>): Generator<void, Summary | undefined> {
    const [first, ...lines] = this.soundLines();
    if (first === undefined) return undefined;
    const { seals, badLines, counts, kinds, ruleSets } = JSON.parse(first) as Contents;
    if (!(yield* fits(seals))) return void this.files.remove(this.path);

    const ledger = new Ledger(counts, [...ruleSets]);
    const resultOfRow = (id: string, row: ResultRow): MatchResult => {
      const { game, rules, outcome, help, level } = itemAt(kinds, row[0]);
      const [deal, start, layout] = [row[4] ?? undefined, row[5] ?? undefined, row[6] ?? undefined];
      return {
        id,
        game,
        rules,
        outcome,
        moves: row[1],
        elapsedMs: row[2],
        score: row[3],
        help,
        deal,
        start,
        layout,
        level,
      };
    };
    for (const line of lines) {
      for (const [id, number, date, ruleSet, settledAt, latest, help, counted] of JSON.parse(
        line,
      ) as GameRow[]) {
        const result = resultOfRow(id, latest);
        ledger.restore({
          number,
          date: date ?? undefined,
          result,
          counted: counted === undefined ? result : counted === null ? undefined : resultOfRow(id, counted),
          allHelp: help ?? result.help ?? NO_HELP,
          ruleSet: itemAt(ruleSets, ruleSet),
          settledAt,
        });
      }
      yield;
    }
    return { ledger, seals, badLines };
  }

  /** A failure costs only time, so the player is not told of it. */
  *write({ ledger, seals, badLines }: Summary): Generator<void> {
    if (this.isFromLaterRelease) return;
    const { counts, ruleSets, records } = ledger;
    const kinds: Kind[] = [];
    const kindNumbers = new Map<string, number>();
    const rowOfResult = (result: MatchResult): ResultRow => {
      const { game, rules, outcome, help, level, deal = null, start = null, layout = null } = result;
      const kind = { game, rules, outcome, help, level };
      const kindNumber = entryOf(kindNumbers, JSON.stringify(kind), () => kinds.push(kind) - 1);
      return [kindNumber, result.moves, result.elapsedMs, result.score, deal, start, layout];
    };
    const rowOfGame = ({
      number,
      date,
      ruleSet,
      settledAt,
      result,
      counted,
      allHelp,
    }: GameRecord): GameRow => {
      const row = [
        result.id,
        number,
        date ?? null,
        ruleSets.indexOf(ruleSet),
        settledAt,
        rowOfResult(result),
      ] as const;
      const isPlain = counted === result && allHelp.every((help) => result.help?.includes(help));
      if (isPlain) return [...row];
      return counted === result
        ? [...row, allHelp]
        : [...row, allHelp, counted ? rowOfResult(counted) : null];
    };

    const lines: string[] = [];
    for (let first = 0; first < records.length; first += GAMES_A_LINE) {
      lines.push(JSON.stringify(records.slice(first, first + GAMES_A_LINE).map(rowOfGame)));
      yield;
    }
    const contents: Contents = { seals, badLines, counts, kinds, ruleSets };
    const body = [JSON.stringify(contents), ...lines].join('\n');
    const head = HEAD_FORMAT.write({ resultVersion: RESULT_VERSION, checksum: this.files.checksum(body) });
    this.files.write(this.path, head + body, { isStored: true });
  }

  /** Those after the head, whose checksum vouches for them all. */
  private soundLines(): string[] {
    const read = this.files.read(this.path, RESULTS_LIMIT);
    const text = (read.ok && read.value) || '';
    const bodyStart = text.indexOf('\n') + 1;
    const [head, body] = [HEAD_FORMAT.read(text.slice(0, bodyStart)), text.slice(bodyStart)];
    this.isFromLaterRelease = isNewer(head);
    const isSound =
      head.ok &&
      head.value.resultVersion === RESULT_VERSION &&
      head.value.checksum === this.files.checksum(body);
    return isSound ? body.split('\n') : [];
  }
}
