import { entryOf } from '../../basics/memo.js';
import type { GameKind } from '../../engine/game.js';
import { findGame } from '../../engine/settings.js';
import { isUnderWay, type Match } from '../../match/match.js';
import type { Clock } from '../../services/platform.js';
import { Ledger } from '../records/ledger.js';
import { type MatchResult, readResult, resultOf } from '../records/result-line.js';
import type { ResultsLog } from './results-log.js';

/** Work between two chances for a key. */
const SLICE_MS = 1;

/** The balance without the match that it was worked out for, and whether that one's score still adds to it. */
type Standing = { readonly id: string; readonly rest: number; readonly counts: boolean };

/**
 * The balance that `stats` gives, kept up as the game goes on. It reads the results once, in slices between the
 * keys, and from then on only the lines that are added.
 */
export class RunningBalance {
  /** Of the games that are scored in money. */
  private ledger = new Ledger();
  private lastLine: string | undefined;
  private standing: Standing | undefined;
  private total: number | undefined;
  private workedOutFor = '';
  private isBusy = false;
  private readonly abort = new AbortController();
  private readonly isMoneyByRules = new Map<string, boolean>();

  constructor(
    private readonly results: ResultsLog,
    private readonly games: readonly GameKind[],
    private readonly clock: Clock,
  ) {}

  /** After a new deal it gives the last total until it has caught up. */
  totalWith(match: Match): number | undefined {
    const { standing } = this;
    if (standing?.id === match.id) {
      this.total = standing.rest + (standing.counts ? (resultOf(match)?.score ?? 0) : 0);
    }
    return this.total;
  }

  /** Starts work if a result has been written or another match is in play. */
  catchUp(match: Match, onDone: () => void): void {
    const wanted = `${this.results.revision} ${match.id}`;
    if (this.isBusy || wanted === this.workedOutFor) return;
    this.isBusy = true;
    this.workedOutFor = wanted;
    void this.readNewLines().then(() => {
      if (this.abort.signal.aborted) return;
      this.standing = this.standingOf(match);
      this.isBusy = false;
      onDone();
    });
  }

  stop(): void {
    this.abort.abort();
  }

  private async readNewLines(): Promise<void> {
    const { clock, results } = this;
    const { signal } = this.abort;
    await clock.wait(0, signal);
    const added = this.lastLine === undefined ? undefined : results.linesAfter(this.lastLine);
    if (!added) this.ledger = new Ledger();
    let sliceEnd = 0;
    for (const line of added ?? results.allLines()) {
      if (clock.now() > sliceEnd) {
        await clock.wait(0, signal);
        if (signal.aborted) return;
        sliceEnd = clock.now() + SLICE_MS;
      }
      const read = readResult(line);
      if (read.ok && ('reset' in read.value || this.isMoney(read.value))) this.ledger.add(read.value);
      this.lastLine = line;
    }
  }

  /** `stats` first writes the result of a game that is under way, so that is added here too. */
  private standingOf(match: Match): Standing {
    const result = isUnderWay(match) ? resultOf(match) : undefined;
    if (result && this.isMoney(result)) this.ledger.add(result);
    let [rest, counts] = [0, false];
    for (const { counted } of this.ledger.sinceReset) {
      if (counted && counted === result) counts = true;
      else rest += counted?.score ?? 0;
    }
    return { id: match.id, rest, counts };
  }

  private isMoney({ game, rules }: MatchResult): boolean {
    return entryOf(this.isMoneyByRules, `${game} ${JSON.stringify(rules)}`, () => {
      const found = findGame(game, rules, this.games);
      return found.ok && found.value.scoreKind === 'money';
    });
  }
}
