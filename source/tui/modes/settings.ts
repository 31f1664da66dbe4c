import { chosen } from '../../engine/option.js';
import { ruleSettings } from '../../session/game-settings.js';
import { GENERAL_OPTIONS, THEME } from '../../session/settings.js';
import { button, type PanelContent, type Span } from '../spans.js';
import { type Field, fieldFor, FormMode } from './form.js';
import type { Host } from './mode.js';

/** Each change is made at once, so the table beside the panel previews it. */
export class SettingsMode extends FormMode {
  protected readonly confirm = { label: 'Done', run: (): void => this.host.close() };

  constructor(host: Host) {
    super(host, 'Settings');
  }

  override panel(): PanelContent {
    return { ...super.panel(), isAside: true };
  }

  protected fields(): Field[] {
    const { settings, match } = this.host.session;
    return [...new Set([THEME, ...GENERAL_OPTIONS, ...ruleSettings(match.game.kind)])].map((option) =>
      fieldFor(option, chosen(settings, option), (value) =>
        this.host.run({ name: 'set', setting: option.name, value }),
      ),
    );
  }

  protected moreButtons(): Span[] {
    return [button('Keys', () => this.host.run({ name: 'bind' }))];
  }
}
