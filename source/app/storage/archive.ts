import { andThen, ok, refuse } from '../../basics/result.js';
import type { GameKind } from '../../engine/game.js';
import type { Choices } from '../../engine/option.js';
import { resultOf } from '../../session/formats/result-line.js';
import { readSavedGame, writeSavedGame, type SavedGame } from '../../session/formats/saved-game.js';
import { readSettings, writeSettings } from '../../session/formats/settings-file.js';
import { SAVED_GAME_LIMIT, SETTINGS_LIMIT } from '../../session/limits.js';
import { isUnderWay, type Match } from '../../session/match.js';
import { matchOfKind, type Session, type Table } from '../../session/session.js';
import { allOptions } from '../../session/settings.js';
import { tally, type Stats } from '../../session/stats.js';
import type { Platform } from '../platform.js';
import { ResultsLog } from './results-log.js';
import { StoredFiles } from './stored-files.js';

/** What is kept between runs: the latest game of each kind, the results and the settings. */
export class Archive {
  private readonly stored: StoredFiles;
  private readonly results: ResultsLog;
  private readonly settingsPath: string;

  constructor(
    private readonly platform: Platform,
    private readonly games: readonly GameKind[],
  ) {
    this.stored = new StoredFiles(platform.files);
    this.results = new ResultsLog(this.stored, `${platform.folders.data}/results.jsonl`);
    this.settingsPath = `${platform.folders.config}/settings.json`;
  }

  takeWarnings(): string[] {
    return this.stored.takeWarnings();
  }

  readSettings(): Choices {
    const options = allOptions(this.games);
    return this.stored.read(this.settingsPath, SETTINGS_LIMIT, (text) => readSettings(text, options)) ?? {};
  }

  /** Reads again first, so as not to undo what another copy of the game has set. */
  remember(setting: string, value: string): void {
    this.stored.write(
      this.settingsPath,
      'the settings',
      writeSettings({ ...this.readSettings(), [setting]: value }),
    );
  }

  /** The one saved last comes last. */
  readGames(): SavedGame[] {
    const read = (kind: GameKind): SavedGame | undefined =>
      this.stored.read(this.gamePath(kind), SAVED_GAME_LIMIT, (text) =>
        andThen(readSavedGame(text, this.games), (saved) =>
          saved.match.game.kind === kind ? ok(saved) : refuse('it holds another kind of game.'),
        ),
      );
    return this.games.flatMap((kind) => read(kind) ?? []).sort((a, b) => a.savedAt - b.savedAt);
  }

  readStats(): Stats {
    return tally(this.results.read(), this.games);
  }

  /** Brings the files into line with a change of the session. */
  keep(before: Table | undefined, after: Session): void {
    const current = after.match.game.kind;
    for (const kind of [...this.games.filter((each) => each !== current), current]) {
      const [old, match] = [before && matchOfKind(before, kind), matchOfKind(after, kind)];
      const isSame = old?.id === match?.id && old?.history === match?.history;
      if (isSame && (kind !== current || before?.match.game.kind === kind)) continue;
      // The result goes first: a won game is not resumed, so a win that was saved but not recorded would be lost.
      this.recordChange(old, match);
      if (match) this.save(match, after);
      else {
        this.stored.change(this.gamePath(kind), 'the game', () =>
          this.platform.files.remove(this.gamePath(kind)),
        );
      }
    }
  }

  /** Time passes and the score moves between results; this catches both up. */
  checkpoint(session: Session): void {
    const { match } = session;
    const result = resultOf(match);
    // Any other game is saved as it stands, and another copy may have put a newer one in its place.
    if (!result || !isUnderWay(match)) return;
    if (match.game.scoreKind !== 'none') this.results.record(result);
    this.save(match, session);
  }

  private recordChange(old: Match | undefined, match: Match | undefined): void {
    const [oldResult, result] = [old && resultOf(old), match && resultOf(match)];
    if (old?.id === match?.id) {
      if (result && result.outcome !== oldResult?.outcome) this.results.record(result);
      return;
    }
    if (oldResult?.outcome === 'playing') this.results.record({ ...oldResult, outcome: 'lost' });
    if (result?.outcome === 'playing') this.results.record(result);
  }

  private save(match: Match, session: Session): void {
    const replaced = match.history.isBlank ? replacedBy(match, session) : undefined;
    const text = writeSavedGame({ match, replaced, savedAt: this.platform.clock.date().getTime() });
    const path = this.gamePath(match.game.kind);
    if (text.length <= SAVED_GAME_LIMIT.most) this.stored.write(path, 'the game', text);
    else this.stored.change(path, 'the game', () => refuse(`${SAVED_GAME_LIMIT.inWords}.`));
  }

  private gamePath(kind: GameKind): string {
    return `${this.platform.folders.data}/${kind.name}.json`;
  }
}

function replacedBy(match: Match, session: Session): Match | undefined {
  for (const table of session.earlier) {
    const old = matchOfKind(table, match.game.kind);
    if (old && !old.history.isBlank) return isUnderWay(old) ? old : undefined;
  }
  return undefined;
}
