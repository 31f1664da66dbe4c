import * as v from 'valibot';
import { ok, refuse, type Refusal, type Result } from '../../basics/result.js';
import { printable } from '../../basics/text.js';

export type Fields = Readonly<Record<string, unknown>>;

/** Every stored file is JSON that names its format and version. */
export type Format<T> = {
  readonly name: string;
  readonly version: number;
  /** For messages: "a saved game". */
  readonly inWords: string;
  readonly schema: v.GenericSchema<unknown, T>;
  /** The first turns version 1 into version 2, and so on. The schema checks the outcome. */
  readonly migrations?: ReadonlyArray<(data: Fields) => Fields>;
};

/** A file from a later release is not damaged, and must be left alone. */
export type Reading<T> = Result<T> | (Refusal & { readonly isNewer: true });

export const isNewer = (reading: Reading<unknown>): boolean => 'isNewer' in reading;

const Envelope = v.object({ format: v.string(), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const ChoicesSchema = v.record(v.string(), v.string());

export function readFormat<T>(format: Format<T>, text: string): Reading<T> {
  if (text.trim() === '') return refuse('it is empty.');
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return refuse(text.includes(format.name) ? 'it is cut off or damaged.' : `it is not ${format.inWords}.`);
  }
  if (!v.is(Envelope, data) || data.format !== format.name) return refuse(`it is not ${format.inWords}.`);
  if (data.version > format.version) {
    return {
      ...refuse(`it comes from a newer version of solitaire (format ${data.version}).`),
      isNewer: true,
    };
  }
  const migrations = format.migrations?.slice(data.version - 1) ?? [];
  const current = migrations.reduce<Fields>((fields, migrate) => migrate(fields), data);
  const parsed = v.safeParse(format.schema, current, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  return refuse(`its "${printable(v.getDotPath(parsed.issues[0]) ?? '').slice(0, 40)}" is missing or wrong.`);
}

export const writeFormat = <T extends object>(
  { name, version }: Format<T>,
  data: T,
  indent?: number,
): string => `${JSON.stringify({ format: name, version, ...data }, undefined, indent)}\n`;
