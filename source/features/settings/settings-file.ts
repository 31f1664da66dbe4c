import * as v from 'valibot';
import { SETTINGS_LIMIT } from '../../basics/limits.js';
import { allowed, andThen } from '../../basics/result.js';
import { ChoicesSchema, type Reading, storedFormat } from '../../basics/versioned.js';
import type { GameKind } from '../../engine/game.js';
import { type Choices, readChoices } from '../../engine/option.js';
import { asSettings } from '../../engine/settings.js';
import type { StoredFiles } from '../../services/stored-files.js';
import { storedSettings } from './options.js';

const FORMAT = storedFormat<{ settings: Choices }>({
  name: 'solitaire-settings',
  version: 2,
  inWords: 'a settings file',
  schema: v.object({ settings: ChoicesSchema }),
});

export const writeSettings = (settings: Choices): string => FORMAT.write({ settings }, 2);

/** Names that this release does not know are kept as they are: a later one may have set them. */
export function readSettings(text: string, games: readonly GameKind[]): Reading<Choices> {
  const options = storedSettings(games);
  return andThen(FORMAT.read(text), (file) => {
    // Version 1 stored a rule by its bare name, which only one game then had.
    const settings = games.reduce((migrated, kind) => asSettings(migrated, [kind]), file.settings);
    const known = Object.entries(settings).filter(([name]) => options.some((option) => option.name === name));
    const checked = readChoices(options, Object.fromEntries(known));
    return checked.ok ? { ...checked, value: { ...settings, ...checked.value } } : checked;
  });
}

export class SettingsFile {
  private unsaved: Choices = {};

  constructor(
    private readonly stored: StoredFiles,
    private readonly path: string,
    private readonly games: readonly GameKind[],
  ) {}

  read(): Choices {
    return this.stored.read(this.path, SETTINGS_LIMIT, (text) => readSettings(text, this.games)) ?? {};
  }

  /** Reads again first, so as not to undo what another copy of the game has set. */
  remember(setting: string, value: string): void {
    const { stored, path } = this;
    this.unsaved = { ...this.unsaved, [setting]: value };
    this.stored.exclusively(() =>
      stored.keepTrying(path, 'the settings', () => {
        const text = writeSettings({ ...this.read(), ...this.unsaved });
        if (stored.isProtected(path)) return allowed;
        const written = stored.files.write(path, text, { isStored: true });
        if (written.ok) this.unsaved = {};
        return written;
      }),
    );
  }
}
