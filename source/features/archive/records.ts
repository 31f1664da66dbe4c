import { dayOf } from '../../basics/days.js';
import { RESULTS_LIMIT, SAVED_GAME_LIMIT } from '../../basics/limits.js';
import { allowed, mapResult, ok, refuse, type Result, within } from '../../basics/result.js';
import { fingerprint, printable } from '../../basics/text.js';
import type { Reading } from '../../basics/versioned.js';
import type { GameKind } from '../../engine/game.js';
import { helped, isWon, type Match, owesToSolver, withAllHelp } from '../../match/match.js';
import { gameTitle } from '../../match/names.js';
import { readStoredGame, type SavedGame, writeSavedGame } from '../../match/saved-game.js';
import { matchesOn, type Shelf } from '../../match/shelves.js';
import type { Platform } from '../../services/platform.js';
import type { StoredFiles } from '../../services/stored-files.js';
import { Calendar, DAILY_WIN_FORMAT, type DailyWin, dailyWinOf } from '../records/daily.js';
import { GameList } from '../records/game-list.js';
import { ruleSetTitle } from '../records/ledger.js';
import { type MatchResult, resultOf, writeResult } from '../records/result-line.js';
import { type Bests, bestsOf, type Stats, tally } from '../records/stats.js';
import { AccuracyLog } from './accuracy-log.js';
import { HelpNotes } from './help-notes.js';
import type { Journal, RecordWrite } from './journal.js';
import { ResultsLog } from './results-log.js';
import { RunningBalance } from './running-balance.js';

/** All that is kept of past games: results, the games themselves, their help, and the daily wins. */
export class Records {
  readonly balance: RunningBalance;
  readonly accuracies: AccuracyLog;
  private readonly results: ResultsLog;
  private readonly helpNotes: HelpNotes;
  private reading: Promise<unknown> | undefined;
  private readonly abort = new AbortController();
  private dailyWins: DailyWin[] | undefined;

  constructor(
    private readonly stored: StoredFiles,
    private readonly folder: string,
    private readonly games: readonly GameKind[],
    private readonly platform: Pick<Platform, 'clock' | 'newId'>,
    private readonly journal: Journal,
  ) {
    this.results = new ResultsLog(stored, folder, platform.clock);
    this.balance = new RunningBalance(this.results, games);
    this.accuracies = new AccuracyLog(stored, `${folder}/accuracy.jsonl`);
    this.helpNotes = new HelpNotes(stored, `${folder}/help`);
  }

  /** The writes that record a result, in a safe order: a game that has ended is kept before its result is. */
  writesFor(played: Match, result: MatchResult, isFirst = false): RecordWrite[] {
    const now = this.platform.clock.date();
    const kept = isFirst ? undefined : this.keptGame(played.id);
    const match = withAllHelp(played, [...this.helpNotes.helpFor(played), ...(kept?.help ?? [])]);
    const writes: RecordWrite[] = [];
    if (result.outcome !== 'playing' && (!kept || resultOf(kept)?.outcome !== 'won')) {
      const text = writeSavedGame({ match, replaced: [], savedAt: now.getTime() });
      writes.push({ to: 'games', id: match.id, text });
    }
    const line = writeResult({ ...result, help: match.help, date: now.toISOString() });
    writes.push({ to: 'results', isFirst, text: line });
    const daily = result.outcome === 'won' && dailyWinOf(match, now);
    if (daily) writes.push({ to: 'daily', text: DAILY_WIN_FORMAT.write(daily) });
    return writes;
  }

  /** Call it under the lock. Gives whether the write is done. */
  carryOut(write: RecordWrite): boolean {
    if (write.to === 'results') return this.results.append(write.text, write.isFirst);
    if (write.to === 'daily') return this.addDailyWin(write.text);
    const [{ stored }, path] = [this, this.gamePath(write.id)];
    return stored.change(path, 'the game for the history', () =>
      stored.files.write(path, write.text, { isStored: true }),
    );
  }

  /**
   * Help belongs to the deal: this notes the match's, and gives the match that of every other try. A game
   * that was already won keeps the help that it had. `before` is the match in play one command earlier.
   */
  shareHelp(match: Match, before = match): Match {
    this.helpNotes.note(match);
    if (!isWon(match)) return withAllHelp(match, this.helpNotes.helpFor(match));
    if (before.id !== match.id || isWon(before)) return match;
    // Results of version 2 have help of which there is no note.
    const recorded = this.results.helpOfTries(match);
    return withAllHelp(match, [...this.helpNotes.helpFor(match), ...recorded]);
  }

  /** A review shows better moves, so it helps every try of the deal that is not won yet. */
  noteReview(match: Match): void {
    if (!match.history.isBlank) this.helpNotes.note(helped(match, 'review'));
  }

  /**
   * A saved game as it goes on. One with no move, or one that the solver has since finished, is a new try,
   * so the try that was played keeps its result. Otherwise, going back to fewer moves is an undo.
   */
  asLoaded(saved: Match, shelves: readonly Shelf[]): Match {
    const kept = this.keptGame(saved.id);
    const isSolvedSince = kept && isWon(kept) && owesToSolver(kept) && !owesToSolver(saved);
    if (saved.history.isBlank || isSolvedSince) return { ...saved, id: this.platform.newId() };
    const latest = shelves.flatMap(matchesOn).find(({ id }) => id === saved.id) ?? kept;
    return latest && latest.history.movesMade > saved.history.movesMade ? helped(saved, 'undo') : saved;
  }

  list(): GameList {
    return new GameList(this.results.read().newestFirst, this.games);
  }

  stats(): Stats {
    return tally(this.results.read().sinceReset, this.games, this.accuracies.lookUp());
  }

  /** Those of the other games under its rules. */
  bestsBefore({ id, game }: Match): Bests {
    const ledger = this.results.read();
    const own = ledger.ruleSets.filter((ruleSet) => ruleSetTitle(ruleSet, this.games) === gameTitle(game));
    const others = ledger.records.filter(
      (record) => own.includes(record.ruleSet) && ledger.isSinceReset(record) && record.result.id !== id,
    );
    return bestsOf(others, game.scoreKind);
  }

  /** Reads the results and the accuracies while the player thinks, so that they are at hand when the game ends. */
  readAhead(): void {
    this.reading ??= this.readBetweenKeys();
  }

  stop(): void {
    this.abort.abort();
    this.results.stop();
  }

  resetStats(): Result<string> {
    let backup = refuse('they are in use.') as Result<string>;
    this.stored.exclusively(() => (backup = this.results.reset()));
    return mapResult(
      within('Cannot reset the statistics', backup),
      (path) => `The statistics start afresh. The old results are in ${printable(path)}.`,
    );
  }

  /** By its number, or else the latest. An unfinished game is on a shelf, which has its latest moves. */
  game(number: number | undefined, shelves: readonly Shelf[]): Result<Match> {
    const records = this.results.read().newestFirst;
    const record = records.find((each) => number === undefined || each.number === number);
    if (!record) {
      const known = records[0]
        ? `the history runs from 1 to ${records[0].number}`
        : 'none has been played yet';
      return refuse(`There is no game${number === undefined ? '' : ` ${number}`}: ${known}.`);
    }
    const { id, outcome, help } = record.result;
    const kept = this.keptGame(id);
    const shelved = shelves.flatMap(matchesOn).find((match) => match.id === id);
    const match = outcome === 'won' ? (kept ?? shelved) : (shelved ?? kept);
    const cause = help ? 'its file is missing or damaged' : 'only its result was stored';
    return match ? ok(match) : refuse(`Game ${record.number} cannot be opened: ${cause}.`);
  }

  /** `isFresh` looks for other copies' wins too. */
  calendar(isFresh = false): Calendar {
    if (isFresh || !this.dailyWins) {
      const wins: DailyWin[] = [];
      this.stored.read(this.dailyPath, RESULTS_LIMIT, (text) =>
        this.stored.eachLine(text, 'daily win', DAILY_WIN_FORMAT.read, (win) => wins.push(win)),
      );
      this.dailyWins = wins;
    }
    return new Calendar(this.dailyWins, dayOf(this.platform.clock.date()));
  }

  private async readBetweenKeys(): Promise<void> {
    const { signal } = this.abort;
    await this.results.readBetweenKeys();
    while (!signal.aborted && this.accuracies.advance()) await this.platform.clock.wait(0, signal);
  }

  private get dailyPath(): string {
    return `${this.folder}/daily.jsonl`;
  }

  /** An id comes from a file that anyone may have written, so it is never a path. */
  private gamePath(id: string): string {
    return `${this.folder}/games/${/^[a-z\d]+-[a-z\d]+$/.test(id) ? id : fingerprint(id)}.json`;
  }

  /** A game that has ended, as it then stood. */
  keptGame(id: string): Match | undefined {
    const read = (text: string): Reading<SavedGame> => readStoredGame(text, this.games);
    const waiting = this.journal.waitingGame(id);
    const unwritten = waiting === undefined ? undefined : read(waiting);
    return (unwritten?.ok ? unwritten.value : this.stored.read(this.gamePath(id), SAVED_GAME_LIMIT, read))
      ?.match;
  }

  private addDailyWin(line: string): boolean {
    const { stored, dailyPath } = this;
    this.dailyWins = undefined;
    const isThere = stored.files.lastLines(dailyPath).includes(line.trimEnd());
    return stored.change(dailyPath, 'the daily win', () =>
      isThere ? allowed : stored.files.appendLine(dailyPath, line),
    );
  }
}
