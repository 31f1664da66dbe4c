import * as v from 'valibot';
import { SAVED_GAME_LIMIT } from '../../basics/limits.js';
import { fingerprint } from '../../basics/text.js';
import { ChoicesSchema, storedFormat } from '../../basics/versioned.js';
import { hasUnknownCards } from '../../engine/knowledge.js';
import type { Choices } from '../../engine/option.js';
import { type Help, HELPS, type Match, withAllHelp } from '../../match/match.js';
import type { StoredFiles } from '../../services/stored-files.js';
import { type MatchResult, startFingerprint } from '../records/result-line.js';

/** A deal under its rules. It goes by its cards, so it is the same by number, as a daily deal and as a layout. */
export type DealIdentity = { readonly game: string; readonly rules: Choices; readonly start: string };

/** All the help that any try of the deal has had. */
export type DealHelp = DealIdentity & { readonly help: readonly Help[] };

const DEAL_HELP_FORMAT = storedFormat<DealHelp>({
  name: 'solitaire-help',
  version: 1,
  inWords: 'a note of help',
  schema: v.object({
    game: v.string(),
    rules: ChoicesSchema,
    start: v.string(),
    help: v.array(v.picklist(HELPS)),
  }),
});

export const identityOf = (match: Match): DealIdentity => ({
  game: match.game.kind.name,
  rules: match.game.rules,
  start: startFingerprint(match),
});

const rulesKey = ({ game, rules }: Pick<DealIdentity, 'game' | 'rules'>): string =>
  JSON.stringify([game, Object.entries(rules).sort()]);

export const dealKey = (deal: DealIdentity): string => fingerprint(rulesKey(deal) + deal.start);

/** A result that does not give its start goes by the name of its deal. */
export function isTryOf(match: Match, result: MatchResult): boolean {
  const deal = identityOf(match);
  const start = result.start ?? result.layout;
  const isSameStart = start ? start === deal.start : result.deal !== undefined && result.deal === match.deal;
  return isSameStart && rulesKey(result) === rulesKey(deal);
}

/** The help that each deal has had. A small file for each keeps a look-up quick however many there are. */
export class HelpNotes {
  /** What this copy has noted holds even while it cannot be written. */
  private readonly noted = new Map<string, readonly Help[]>();

  constructor(
    private readonly stored: StoredFiles,
    private readonly folder: string,
  ) {}

  helpFor(match: Match): readonly Help[] {
    const path = this.pathOf(match);
    if (!path) return [];
    const note = this.stored.read(path, SAVED_GAME_LIMIT, DEAL_HELP_FORMAT.read);
    return [...(note?.help ?? []), ...(this.noted.get(path) ?? [])];
  }

  /** Adds the match's help to its deal's. */
  note(match: Match): void {
    const path = match.help.length > 0 && this.pathOf(match);
    if (!path) return;
    const known = this.helpFor(match);
    if (match.help.every((help) => known.includes(help))) return;
    this.noted.set(path, [...known, ...match.help]);
    this.stored.exclusively(() =>
      this.stored.keepTrying(path, 'the note of help', () => {
        const { help } = withAllHelp(match, this.helpFor(match));
        const text = DEAL_HELP_FORMAT.write({ ...identityOf(match), help });
        return this.stored.files.write(path, text, { isStored: true });
      }),
    );
  }

  /** Games that mirror real cards all start alike, and are not one deal. */
  private pathOf(match: Match): string | undefined {
    return hasUnknownCards(match.start) ? undefined : `${this.folder}/${dealKey(identityOf(match))}.json`;
  }
}
