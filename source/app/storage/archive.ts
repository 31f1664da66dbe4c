import type { GameKind } from '../../engine/game.js';
import type { Choices } from '../../engine/option.js';
import { resultOf } from '../../session/formats/result-line.js';
import { readSettings, writeSettings } from '../../session/formats/settings-file.js';
import { SETTINGS_LIMIT } from '../../session/limits.js';
import { isUnderWay, type Match } from '../../session/match.js';
import { openSession, type Session } from '../../session/session.js';
import { allShelves, inPlay, type Shelf, shelfOf } from '../../session/shelves.js';
import type { Folders, Platform } from '../platform.js';
import { Records } from './records.js';
import { ShelfFile } from './shelf-file.js';
import { StoredFiles } from './stored-files.js';

export const NO_HOME = 'There is no home folder, so nothing is stored. Set HOME or SOLITAIRE_HOME.';

export const openArchive = (platform: Platform, games: readonly GameKind[]): Archive | undefined =>
  platform.folders && new Archive(platform, platform.folders, games);

/** What is kept between runs: the games of each kind, the results and the settings. */
export class Archive {
  /** Whether there was no game to read. */
  wasEmpty = false;
  readonly records: Records;
  private readonly stored: StoredFiles;
  private readonly shelves: readonly ShelfFile[];
  private readonly settingsPath: string;

  constructor(
    private readonly platform: Platform,
    private readonly folders: Folders,
    private readonly games: readonly GameKind[],
  ) {
    this.stored = new StoredFiles(platform.files);
    this.records = new Records(this.stored, folders.data, games, platform.clock, (action) =>
      this.exclusively(action),
    );
    this.shelves = games.map(
      (kind) => new ShelfFile(`${folders.data}/${kind.name}.json`, kind, games, this.stored, platform.clock),
    );
    this.settingsPath = `${folders.config}/settings.json`;
  }

  takeWarnings(): string[] {
    return this.stored.takeWarnings();
  }

  readSettings(): Choices {
    return (
      this.stored.read(this.settingsPath, SETTINGS_LIMIT, (text) => readSettings(text, this.games)) ?? {}
    );
  }

  /** Reads again first, so as not to undo what another copy of the game has set. */
  remember(setting: string, value: string): void {
    this.exclusively(() => {
      const text = writeSettings({ ...this.readSettings(), [setting]: value });
      this.stored.write(this.settingsPath, 'the settings', text);
    });
  }

  /** The one saved last comes last. */
  readShelves(): Shelf[] {
    const shelves = this.shelves.flatMap((file) => file.open() ?? []);
    this.wasEmpty = shelves.length === 0;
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

  /** Brings the files into line with a change of the shelves. The one in play comes last in each list. */
  keep(before: readonly Shelf[], after: readonly Shelf[]): void {
    const kindInPlay = after.at(-1)?.match.game.kind;
    const isInPlay = (file: ShelfFile): boolean => file.kind === kindInPlay;
    for (const file of this.shelves.toSorted((a, b) => Number(isInPlay(a)) - Number(isInPlay(b)))) {
      const [old, shelf] = [shelfOf(before, file.kind), shelfOf(after, file.kind)];
      const hasComeIntoPlay = isInPlay(file) && old !== before.at(-1);
      if (isSameShelf(old, shelf) && !hasComeIntoPlay) continue;
      this.exclusively(() => {
        // What is off the screen here gives way to what another copy is playing.
        if (!isInPlay(file) && !file.isUpToDate) return;
        // The result goes first: a won game is not resumed, so a win that was saved but not recorded would be lost.
        this.recordChange(file, old?.match, shelf?.match);
        file.save(shelf);
      });
    }
  }

  /** Time passes and the score moves between results; this catches both up, unless another copy has moved on. */
  checkpoint(session: Session): void {
    const { match } = session;
    const result = resultOf(match);
    const file = this.shelves.find(({ kind }) => kind === match.game.kind);
    if (!file || !isUnderWay(match)) return;
    this.exclusively(() => {
      if (!file.isUpToDate) return;
      if (result) this.records.record(match, result);
      file.save(allShelves(session).at(-1));
    });
  }

  private recordChange(file: ShelfFile, old: Match | undefined, match: Match | undefined): void {
    const [oldResult, result] = [old && resultOf(old), match && resultOf(match)];
    if (match && old?.id === match.id) {
      if (result && result.outcome !== oldResult?.outcome) this.records.record(match, result, !oldResult);
      return;
    }
    if (old && oldResult?.outcome === 'playing' && !file.isOutdated(old)) {
      this.records.record(old, { ...oldResult, outcome: 'lost' });
    }
    if (match && result?.outcome === 'playing') this.records.record(match, result);
  }

  private exclusively(action: () => void): void {
    this.platform.files.withLock(`${this.folders.data}/lock`, action);
  }
}

const isSameShelf = (a: Shelf | undefined, b: Shelf | undefined): boolean =>
  a?.match.id === b?.match.id &&
  a?.match.history === b?.match.history &&
  a?.match.help === b?.match.help &&
  a?.replaced === b?.replaced &&
  a?.cameFrom === b?.cameFrom;
