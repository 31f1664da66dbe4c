import type { GameKind } from '../../engine/game.js';
import { isUnderWay, type Match } from '../../match/match.js';
import { allShelves, inPlay, type Shelf, shelfOf } from '../../match/shelves.js';
import type { Folders, Platform } from '../../services/platform.js';
import { StoredFiles } from '../../services/stored-files.js';
import { openSession, type Session } from '../../session/session.js';
import { resultOf } from '../records/result-line.js';
import { SettingsFile } from '../settings/settings-file.js';
import { Journal, type PendingWrite, type RecordWrite } from './journal.js';
import { Records } from './records.js';
import { ShelfFile } from './shelf-file.js';

export const NO_HOME = 'There is no home folder, so nothing is stored. Set HOME or SOLITAIRE_HOME.';

/** It first finishes what a killed run left undone, so that the files agree before any is read. */
export function openArchive(platform: Platform, games: readonly GameKind[]): Archive | undefined {
  const archive = platform.folders && new Archive(platform, platform.folders, games);
  archive?.finishWrites();
  return archive;
}

/** What is kept between runs: the games of each kind, the results and the settings. */
export class Archive {
  /** The kinds of game that were stored when the shelves were read. */
  storedKinds: readonly GameKind[] = [];
  readonly records: Records;
  readonly stored: StoredFiles;
  private readonly shelves: readonly ShelfFile[];
  private readonly journal: Journal;
  readonly settingsFile: SettingsFile;

  constructor(
    private readonly platform: Platform,
    private readonly folders: Folders,
    private readonly games: readonly GameKind[],
  ) {
    this.stored = new StoredFiles(platform.files, (action) => this.exclusively(action));
    this.journal = new Journal(this.stored, `${folders.data}/pending.json`, (write) => this.carryOut(write));
    this.records = new Records(this.stored, folders.data, games, platform, this.journal);
    this.shelves = games.map(
      (kind) => new ShelfFile(`${folders.data}/${kind.name}.json`, kind, games, this.stored, platform.clock),
    );
    this.settingsFile = new SettingsFile(this.stored, `${folders.config}/settings.json`, games);
  }

  /** Tries again whatever could not be written, by this copy or by one that was killed. */
  finishWrites(): void {
    if (this.stored.hasFailures || this.journal.isUnfinished) this.exclusively(() => this.stored.tryAgain());
  }

  /** The one saved last comes last. */
  readShelves(): Shelf[] {
    const shelves = this.shelves.flatMap((file) => file.open() ?? []);
    this.storedKinds = shelves.map(({ match }) => match.game.kind);
    return shelves.sort((a, b) => a.savedAt - b.savedAt);
  }

  /** The session, with the games that other copies have saved since it last looked. */
  catchUp(session: Session): Session {
    const all = this.shelves.flatMap(
      (file) =>
        file.catchUp(shelfOf(allShelves(session), file.kind), file.kind === session.match.game.kind) ?? [],
    );
    return openSession(session, inPlay(shelfOf(all, session.match.game.kind) ?? session, all));
  }

  /** The session, with all the help that the deal in play has had. See `Records.shareHelp`. */
  shareHelp(session: Session, before = session): Session {
    const match = this.records.shareHelp(session.match, before.match);
    return match === session.match ? session : { ...session, match };
  }

  /** Brings the files into line with a change of the shelves. The one in play comes last in each list. */
  keep(before: readonly Shelf[], after: readonly Shelf[]): void {
    this.finishWrites();
    const kindInPlay = after.at(-1)?.match.game.kind;
    const isInPlay = (file: ShelfFile): boolean => file.kind === kindInPlay;
    for (const file of this.shelves.toSorted((a, b) => Number(isInPlay(a)) - Number(isInPlay(b)))) {
      const [old, shelf] = [shelfOf(before, file.kind), shelfOf(after, file.kind)];
      const hasComeIntoPlay = isInPlay(file) && old !== before.at(-1);
      if (isSameShelf(old, shelf) && !hasComeIntoPlay) continue;
      this.exclusively(() => {
        // A game that is off the screen here is not saved over one that another copy has played since.
        if (!isInPlay(file) && !file.isUpToDate) return;
        this.save(file, shelf, this.recordsOfChange(file, old?.match, shelf?.match));
      });
    }
  }

  /** Time passes and the score moves between results; this catches both up, unless another copy has moved on. */
  checkpoint(session: Session): void {
    this.finishWrites();
    const { match } = session;
    const result = resultOf(match);
    const file = this.shelves.find(({ kind }) => kind === match.game.kind);
    if (!file || !isUnderWay(match)) return;
    this.exclusively(() => {
      if (!file.isUpToDate) return;
      this.save(file, allShelves(session).at(-1), result ? this.records.writesFor(match, result) : []);
    });
  }

  /** Every result is written here, under the lock, together with the game that it is about. */
  private save(file: ShelfFile, shelf: Shelf | undefined, records: readonly RecordWrite[]): void {
    if (records.length === 0) file.save(shelf);
    else this.journal.commit(file.plan(shelf), () => file.save(shelf), records);
  }

  private recordsOfChange(file: ShelfFile, old: Match | undefined, match: Match | undefined): RecordWrite[] {
    const { records } = this;
    const [oldResult, result] = [old && resultOf(old), match && resultOf(match)];
    if (match && result && old?.id === match.id) {
      return result.outcome === oldResult?.outcome ? [] : records.writesFor(match, result, !oldResult);
    }
    const isGivenUp = old && oldResult && isUnderWay(old) && !file.isOutdated(old);
    return [
      ...(isGivenUp ? records.writesFor(old, { ...oldResult, outcome: 'lost' }) : []),
      ...(match && result && isUnderWay(match) ? records.writesFor(match, result) : []),
    ];
  }

  private carryOut(write: PendingWrite): boolean {
    if (write.to !== 'shelf') return this.records.carryOut(write);
    this.shelves.find(({ kind }) => kind.name === write.game)?.carryOut(write);
    return true;
  }

  /** Earlier writes that are still pending go first. */
  private exclusively(action: () => void): void {
    this.platform.files.withLock(`${this.folders.data}/lock`, () => {
      this.journal.finish();
      action();
    });
  }
}

const isSameShelf = (a: Shelf | undefined, b: Shelf | undefined): boolean =>
  a?.match.id === b?.match.id &&
  a?.match.history === b?.match.history &&
  a?.match.help === b?.match.help &&
  a?.match.daily === b?.match.daily &&
  a?.replaced === b?.replaced &&
  a?.cameFrom === b?.cameFrom;
