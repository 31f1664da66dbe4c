import { toType } from '../../basics/phrases.js';
import { andThen, mapResult, ok, refuse, type Result } from '../../basics/result.js';
import { listed } from '../../basics/text.js';
import type { GameKind } from '../../engine/game.js';
import { findOption, type Option } from '../../engine/option.js';
import { command, type Typed } from '../../language/command.js';
import { message, screen, told, unlessRefused } from '../../session/results.js';
import type { CommandResult, Session } from '../../session/session.js';
import { describeSettings, GENERAL_OPTIONS, LEVEL, settingsIn, START_OPTIONS, WINNABLE } from './options.js';
import type { SettingsFile } from './settings-file.js';

export type SettingChange = {
  readonly setting: string;
  readonly value: string;
  readonly confirmation: string;
};

type NameAndValue = { readonly name: string; readonly value: string };

type Remembering = { readonly archive: { readonly settingsFile: SettingsFile } | undefined };

export const set = command({
  name: 'set',
  synonyms: ['settings', 'setting', 'options', 'preferences', 'config'],
  group: 'Settings',
  summary: 'Show or change settings',
  details: ['Settings are remembered. Rules apply from the next deal.'],
  key: { name: 'settings', keys: ['='], help: 'Settings', line: ['settings', 7] },
  takes: {
    usage: '[NAME VALUE]',
    parse: ({ words, session }) => ok(parseSetting(words, session.games)),
    complete({ words, session }) {
      const options = settingsIn(session);
      if (words.length === 0) return options.map(({ name }) => name);
      return options.find(({ name }) => name === words.join(' '))?.choices ?? [];
    },
  },
  bare: { parse: parseBareSetting, complete: () => [] },
  run(session, { name, value }): CommandResult<Remembering> {
    const options = settingsIn(session);
    if (name === '') {
      return {
        session,
        reply: screen('settings', ['Settings:', ...describeSettings(options, session.settings)]),
      };
    }
    const option = findOption(options, name);
    if (option.ok && value === '') {
      const [current] = describeSettings([option.value], session.settings);
      return told(session, `${current} (${option.value.usage ?? 'on|off'})`);
    }
    return changeSetting(
      session,
      andThen(option, (found) => confirmSetting(found, value)),
    );
  },
});

/** "draw 3", "draw=3", "--draw to 3", or with a game's name first. A part that is left out is empty. */
function parseSetting(typed: readonly string[], games: readonly GameKind[]): NameAndValue {
  const words = typed.flatMap((word) => word.split('=')).filter((word) => word !== '' && word !== 'to');
  const nameLength = words.length > 1 && games.some(({ name }) => name === words[0]) ? 2 : 1;
  return {
    name: words
      .slice(0, nameLength)
      .map((word) => word.replace(/^--/, ''))
      .join('.'),
    value: words.slice(nameLength).join(' '),
  };
}

/** "theme mono", or a setting's name alone. A value alone, such as "vegas", is pointed to its setting. */
function parseBareSetting({ words, session }: Typed): Result<NameAndValue> | undefined {
  const options = settingsIn(session);
  const setting = parseSetting(words, session.games);
  if (options.some(({ name }) => name === setting.name)) return ok(setting);
  const value = words.join(' ');
  const lines = options
    .filter(({ usage, choices }) => usage !== undefined && choices.includes(value))
    .map(({ name }) => toType(`set ${name} ${value}`));
  return lines.length > 0 ? refuse(`Did you mean ${listed(lines, 'or')}?`) : undefined;
}

function confirmSetting(option: Option, text: string): Result<SettingChange> {
  const isOfDeals = !GENERAL_OPTIONS.includes(option) || [LEVEL, WINNABLE].includes(option);
  const when = isOfDeals
    ? ', from the next deal'
    : START_OPTIONS.includes(option)
      ? ', from the next start'
      : '';
  return mapResult(option.parse(text), (value) => ({
    setting: option.key ?? option.name,
    value,
    confirmation: `Set ${option.name} to ${value}${when}.`,
  }));
}

export const changeSetting = (session: Session, change: Result<SettingChange>): CommandResult<Remembering> =>
  unlessRefused(session, change, ({ setting, value, confirmation }) => ({
    session: { ...session, settings: { ...session.settings, [setting]: value } },
    reply: message(confirmation),
    effect(changed, { archive }: Remembering) {
      archive?.settingsFile.remember(setting, value);
      return { session: changed };
    },
  }));
