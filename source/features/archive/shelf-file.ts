import { SAVED_GAME_LIMIT } from '../../basics/limits.js';
import { toGive } from '../../basics/phrases.js';
import { allowed, andThen, ok, refuse, type Result } from '../../basics/result.js';
import { fingerprint } from '../../basics/text.js';
import type { GameKind } from '../../engine/game.js';
import { isSameProgress, type Match } from '../../match/match.js';
import { matchName } from '../../match/names.js';
import { readStoredGame, type SavedGame, writeSavedGame } from '../../match/saved-game.js';
import { matchesOn, type Shelf } from '../../match/shelves.js';
import type { Clock } from '../../services/platform.js';
import type { StoredFiles } from '../../services/stored-files.js';
import type { ShelfWrite } from './journal.js';
import { holds, isOutdated, mergeShelves } from './merge-shelves.js';

const WHAT = 'the game';

/** The stored games of one kind. Several copies of the program may share the file, and none loses another's. */
export class ShelfFile {
  private known: Shelf | undefined;
  /** Nearly always the file is as it was left, and need not be replayed. */
  private cached: { readonly text: string; readonly saved: SavedGame } | undefined;
  private readonly announced = new Set<string>();

  constructor(
    private readonly path: string,
    readonly kind: GameKind,
    private readonly games: readonly GameKind[],
    private readonly stored: StoredFiles,
    private readonly clock: Clock,
  ) {}

  /** From here on, this copy has seen these games. */
  open(): SavedGame | undefined {
    return (this.known = this.read());
  }

  /** This copy's shelf, with what others have saved since. A shelf that is not in play is simply theirs. */
  catchUp(mine: Shelf | undefined, isInPlay: boolean): Shelf | undefined {
    const stored = this.read();
    this.known = stored && !isInPlay ? stored : mergeShelves({ known: this.known, mine, stored });
    return this.known;
  }

  isOutdated(match: Match): boolean {
    return isOutdated({ known: this.known, stored: this.read() }, match);
  }

  /** Whether the latest game in the file is one that this copy has seen. */
  get isUpToDate(): boolean {
    const stored = this.read();
    return !stored || (this.known !== undefined && isSameProgress(stored.match, this.known.match));
  }

  save(mine: Shelf | undefined): void {
    // A later attempt keeps this time, which decides the game that the next run resumes.
    const savedAt = this.clock.date().getTime();
    this.stored.keepTrying(this.path, WHAT, () => this.mergeAndWrite(mine, savedAt));
  }

  /** What `save` would write, for the journal. */
  plan(mine: Shelf | undefined): ShelfWrite | undefined {
    const merged = mergeShelves({ known: this.known, mine, stored: this.read() });
    const text = merged && writeSavedGame({ ...merged, savedAt: this.clock.date().getTime() });
    return text ? { to: 'shelf', game: this.kind.name, replaces: this.fingerprint, text } : undefined;
  }

  /** Does a killed copy's write, unless the file has been saved since. It holds a move that was never shown. */
  carryOut({ replaces, text }: ShelfWrite): void {
    if (replaces === this.fingerprint) this.stored.files.write(this.path, text, { isStored: true });
  }

  private get fingerprint(): string {
    const text = this.stored.files.read(this.path, SAVED_GAME_LIMIT);
    return fingerprint(text.ok ? (text.value ?? '') : '');
  }

  private mergeAndWrite(mine: Shelf | undefined, savedAt: number): Result<undefined> {
    const stored = this.read();
    if (this.stored.isProtected(this.path)) return allowed;
    const merged = mergeShelves({ known: this.known, mine, stored });
    const written = merged ? this.write({ ...merged, savedAt }) : this.stored.files.remove(this.path);
    if (!written.ok) return written;
    this.known = mine;
    const [theirs] = matchesOn(stored);
    if (theirs && !holds(mine, theirs) && holds(merged, theirs) && !this.announced.has(theirs.id)) {
      this.announced.add(theirs.id);
      this.stored.warn(
        `Another copy has played ${matchName(theirs)}. It is kept: ${toGive('back')} leads to it.`,
      );
    }
    return allowed;
  }

  private write(saved: SavedGame): Result<undefined> {
    const text = writeSavedGame(saved);
    if (text.length > SAVED_GAME_LIMIT.most) return refuse(`${SAVED_GAME_LIMIT.inWords}.`);
    const written = this.stored.files.write(this.path, text, { isStored: true });
    if (written.ok) this.cached = { text, saved };
    return written;
  }

  private read(): SavedGame | undefined {
    return this.stored.read(this.path, SAVED_GAME_LIMIT, (text) => {
      if (text === this.cached?.text) return ok(this.cached.saved);
      return andThen(readStoredGame(text, this.games), (saved) => {
        if (matchesOn(saved).some(({ game }) => game.kind !== this.kind)) {
          return refuse('it holds another kind of game.');
        }
        this.cached = { text, saved };
        return ok(saved);
      });
    });
  }
}
