import * as v from 'valibot';
import { andThen, ok, type Refusal, refuse, type Result } from './result.js';
import { printable } from './text.js';

export type Fields = Readonly<Record<string, unknown>>;

/** Every stored file is JSON that names its format and version. */
export type Envelope = {
  readonly name: string;
  readonly version: number;
  /** For messages: "a saved game". */
  readonly inWords: string;
  /** The first turns version 1 into version 2, and so on. */
  readonly migrations?: ReadonlyArray<(data: Fields) => Fields>;
};

/** A file from a later release is not damaged, and must be left alone. */
export type Reading<T> = Result<T> | (Refusal & { readonly isNewer: true });

export const isNewer = (reading: Reading<unknown>): boolean => 'isNewer' in reading;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const ChoicesSchema = v.record(v.string(), v.string());

/** The fields, brought up to the current version but not yet checked. */
export function openEnvelope(format: Envelope, text: string): Reading<Fields> {
  let data: Fields | null;
  try {
    data = JSON.parse(text) as Fields | null;
  } catch {
    if (text.trim() === '') return refuse('it is empty.');
    return refuse(text.includes(format.name) ? 'it is cut off or damaged.' : `it is not ${format.inWords}.`);
  }
  const version = Number.isInteger(data?.version) ? Number(data?.version) : 0;
  if (data?.format !== format.name || version < 1) return refuse(`it is not ${format.inWords}.`);
  if (version > format.version) {
    return { ...refuse(`it comes from a newer version of solitaire (format ${version}).`), isNewer: true };
  }
  for (const migrate of format.migrations?.slice(version - 1) ?? []) data = migrate(data);
  return ok(data);
}

export const wrongField = (name: string): Refusal =>
  refuse(`its "${printable(name).slice(0, 40)}" is missing or wrong.`);

export type Format<T> = { read(text: string): Reading<T>; write(data: T, indent?: number): string };

export const storedFormat = <T extends object>(
  envelope: Envelope & { readonly schema: v.GenericSchema<unknown, T> },
): Format<T> => ({
  read: (text) =>
    andThen(openEnvelope(envelope, text), (fields) => {
      const parsed = v.safeParse(envelope.schema, fields, { abortEarly: true });
      return parsed.success ? ok(parsed.output) : wrongField(v.getDotPath(parsed.issues[0]) ?? '');
    }),
  write: (data, indent) => writeFormat(envelope, data, indent),
});

export const writeFormat = ({ name, version }: Envelope, data: object, indent?: number): string =>
  `${JSON.stringify({ format: name, version, ...data }, undefined, indent)}\n`;
