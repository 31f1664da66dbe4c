import { dayOf } from '../../basics/days.js';
import { mapResult, ok, refuse, type Result, within } from '../../basics/result.js';
import { fingerprint, printable } from '../../basics/text.js';
import type { GameKind } from '../../engine/game.js';
import { type MatchResult, resultOf } from '../../session/formats/result-line.js';
import { readReview, reviewKey, writeReview } from '../../session/formats/review-file.js';
import { readStoredGame, writeSavedGame } from '../../session/formats/saved-game.js';
import { RESULTS_LIMIT, SAVED_GAME_LIMIT } from '../../session/limits.js';
import { helped, isUnderWay, isWon, type Match } from '../../session/match.js';
import {
  Calendar,
  type DailyWin,
  dailyWinOf,
  readDailyWin,
  writeDailyWin,
} from '../../session/records/daily.js';
import { GameList } from '../../session/records/game-list.js';
import { type Stats, tally } from '../../session/records/stats.js';
import type { Review } from '../../session/review/review.js';
import { matchesOn, type Shelf } from '../../session/shelves.js';
import type { Clock } from '../platform.js';
import { ResultsLog } from './results-log.js';
import { StoredFiles } from './stored-files.js';

/** All that is kept of past games: results, the games themselves, their reviews and the daily wins. */
export class Records {
  private readonly results: ResultsLog;
  private dailyWins: DailyWin[] | undefined;

  constructor(
    private readonly stored: StoredFiles,
    private readonly folder: string,
    private readonly games: readonly GameKind[],
    private readonly clock: Clock,
    private readonly exclusively: (action: () => void) => void,
  ) {
    this.results = new ResultsLog(stored, `${folder}/results.jsonl`, clock);
  }

  /** Call it under the lock. A game that has ended is kept before its result is, so no result lacks its game. */
  record(match: Match, result: MatchResult, isFirst = false): void {
    const kept = isFirst ? undefined : this.keptGame(match.id);
    // Another copy, or the command line, may have reviewed it.
    const whole = kept?.help.includes('review') ? helped(match, 'review') : match;
    const wasWon = kept !== undefined && resultOf(kept)?.outcome === 'won';
    if (result.outcome !== 'playing' && !wasWon) this.keepGame(whole);
    this.results.record({ ...result, help: whole.help }, isFirst);
    const daily = result.outcome === 'won' && !wasWon && dailyWinOf(match, this.clock.date());
    if (daily) this.addDailyWin(daily);
  }

  /** Reviewing an unfinished game counts as help, wherever it is later finished. */
  noteReview(match: Match): void {
    if (!isUnderWay(match)) return;
    this.exclusively(() => {
      const kept = this.keptGame(match.id) ?? match;
      if (!isWon(kept)) this.keepGame(helped(kept, 'review'));
    });
  }

  list(): GameList {
    return new GameList(this.results.read().newestFirst, this.games);
  }

  stats(leftOut?: string): Stats {
    return tally(
      this.results.read().counted.filter(({ result }) => result.id !== leftOut),
      this.games,
    );
  }

  resetStats(): Result<string> {
    let backup = refuse('they are in use.') as Result<string>;
    this.exclusively(() => (backup = this.results.reset()));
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
    const cause = help ? 'its file is missing or damaged' : 'the first release kept only its result';
    return match ? ok(match) : refuse(`Game ${record.number} cannot be opened: ${cause}.`);
  }

  /** `isFresh` looks for other copies' wins too. */
  calendar(isFresh = false): Calendar {
    if (isFresh || !this.dailyWins) {
      const wins: DailyWin[] = [];
      this.stored.read(this.dailyPath, RESULTS_LIMIT, (text) =>
        this.stored.eachLine(text, 'daily win', readDailyWin, (win) => wins.push(win)),
      );
      this.dailyWins = wins;
    }
    return new Calendar(this.dailyWins, dayOf(this.clock.date()));
  }

  readReview(match: Match): Review | undefined {
    const text = this.stored.files.read(this.reviewPath(match), SAVED_GAME_LIMIT);
    return text.ok && text.value ? readReview(text.value, match) : undefined;
  }

  keepReview(review: Review): void {
    this.stored.write(this.reviewPath(review.match), 'the review', writeReview(review));
  }

  private get dailyPath(): string {
    return `${this.folder}/daily.jsonl`;
  }

  private reviewPath(match: Match): string {
    return `${this.folder}/reviews/${reviewKey(match)}.json`;
  }

  /** An id comes from a file that anyone may have written, so it is never a path. */
  private gamePath(id: string): string {
    return `${this.folder}/games/${/^[a-z\d]+-[a-z\d]+$/.test(id) ? id : fingerprint(id)}.json`;
  }

  private keptGame(id: string): Match | undefined {
    return this.stored.read(this.gamePath(id), SAVED_GAME_LIMIT, (text) => readStoredGame(text, this.games))
      ?.match;
  }

  private keepGame(match: Match): void {
    const text = writeSavedGame({ match, replaced: [], savedAt: this.clock.date().getTime() });
    this.stored.write(this.gamePath(match.id), 'the game for the history', text);
  }

  private addDailyWin(win: DailyWin): void {
    const { stored, dailyPath } = this;
    stored.change(dailyPath, 'the daily win', () => stored.files.appendLine(dailyPath, writeDailyWin(win)));
    this.dailyWins = undefined;
  }
}
