import * as v from 'valibot';
import { andThen } from '../../basics/result.js';
import type { Choices, Option } from '../../engine/option.js';
import { readChoices } from '../settings.js';
import { ChoicesSchema, readFormat, writeFormat, type Format, type Reading } from './versioned.js';

const FORMAT: Format<{ settings: Choices }> = {
  name: 'solitaire-settings',
  version: 1,
  inWords: 'a settings file',
  schema: v.object({ settings: ChoicesSchema }),
};

export const writeSettings = (settings: Choices): string => writeFormat(FORMAT, { settings }, 2);

/** Names that this release does not know are kept as they are: a later one may have set them. */
export function readSettings(text: string, options: readonly Option[]): Reading<Choices> {
  return andThen(readFormat(FORMAT, text), ({ settings }) => {
    const known = Object.entries(settings).filter(([name]) => options.some((option) => option.name === name));
    const checked = readChoices(options, Object.fromEntries(known));
    return checked.ok ? { ...checked, value: { ...settings, ...checked.value } } : checked;
  });
}
