import { hasUnknownCards } from '../../engine/knowledge.js';
import { SAVED_GAME_LIMIT } from '../../basics/limits.js';
import { type Help, type Match, withAllHelp } from '../../match/match.js';
import { dealKey, identityOf, readDealHelp, writeDealHelp } from '../records/deal-help.js';
import type { StoredFiles } from '../../services/stored-files.js';

/** The help that each deal has had. A small file for each keeps a look-up quick however many there are. */
export class HelpNotes {
  /** What this copy has noted holds even while it cannot be written. */
  private readonly noted = new Map<string, readonly Help[]>();

  constructor(
    private readonly stored: StoredFiles,
    private readonly folder: string,
    private readonly exclusively: (action: () => void) => void,
  ) {}

  helpFor(match: Match): readonly Help[] {
    const path = this.pathOf(match);
    if (!path) return [];
    const note = this.stored.read(path, SAVED_GAME_LIMIT, readDealHelp);
    return [...(note?.help ?? []), ...(this.noted.get(path) ?? [])];
  }

  /** Adds the match's help to its deal's. */
  note(match: Match): void {
    const path = match.help.length > 0 && this.pathOf(match);
    if (!path) return;
    const known = this.helpFor(match);
    if (match.help.every((help) => known.includes(help))) return;
    this.noted.set(path, [...known, ...match.help]);
    this.exclusively(() =>
      this.stored.keepTrying(path, 'the note of help', () => {
        const { help } = withAllHelp(match, this.helpFor(match));
        return this.stored.files.write(path, writeDealHelp({ ...identityOf(match), help }), {
          isStored: true,
        });
      }),
    );
  }

  /** Games that mirror real cards all start alike, and are not one deal. */
  private pathOf(match: Match): string | undefined {
    return hasUnknownCards(match.start) ? undefined : `${this.folder}/${dealKey(identityOf(match))}.json`;
  }
}
