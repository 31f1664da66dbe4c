import * as v from 'valibot';
import { unwrap, within } from '../basics/result.js';
import { didYouMean, listed, quote } from '../basics/text.js';
import type { GameKind } from '../engine/game.js';
import { LEVELS } from '../engine/level.js';
import { type Choices, type Option, readChoices } from '../engine/option.js';
import { parsePuzzleNumber, PUZZLE_NUMBERS } from '../features/puzzles/puzzle.js';

/* A JavaScript caller can pass anything, and each mistake must be named. */

const WHOLE = 'must be a whole number up to 2 ** 53 - 1; give a larger one as a bigint or a string';
const isObject = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const Plain = v.custom<Record<string, unknown>>(isObject, 'must be an object');

export const AnyString = v.string('must be a string');

export const DEAL_OPTIONS = {
  game: v.optional(AnyString),
  number: v.optional(
    v.union(
      [v.pipe(v.number(), v.safeInteger(WHOLE)), v.bigint(), v.string()],
      'must be a number, a bigint or a string',
    ),
  ),
  daily: v.optional(v.union([v.boolean(), v.string()], "must be true, or a day such as '2027-01-31'")),
  level: v.optional(v.picklist(LEVELS, `must be ${listed(LEVELS, 'or')}`)),
  rules: v.optional(
    v.pipe(
      Plain,
      v.record(
        v.string(),
        v.optional(v.union([v.string(), v.number(), v.boolean()], 'must be a string, a number or a boolean')),
      ),
    ),
  ),
};

const PUZZLE_NUMBER = `must be ${PUZZLE_NUMBERS}`;

export const PUZZLE_OPTIONS = {
  game: DEAL_OPTIONS.game,
  number: v.optional(
    v.pipe(
      v.number(PUZZLE_NUMBER),
      v.check((number) => parsePuzzleNumber(`${number}`) !== undefined, PUZZLE_NUMBER),
    ),
  ),
};

export const OPEN_OPTIONS = {
  game: DEAL_OPTIONS.game,
  rules: DEAL_OPTIONS.rules,
  pick: v.optional(
    v.pipe(v.number('must be a number'), v.integer('must be whole'), v.minValue(1, 'must be 1 or more')),
  ),
};

export function checkedRules(
  options: readonly Option[],
  rules: Readonly<Record<string, unknown>> = {},
): Choices {
  const spelled = Object.entries(rules).flatMap(([rule, value]) =>
    value === undefined ? [] : [[rule, `${value}`] as const],
  );
  return unwrap(within('rules', readChoices(options, Object.fromEntries(spelled))));
}

export const SOLVE_OPTIONS = {
  seconds: v.optional(v.pipe(v.number('must be a number of seconds'), v.minValue(0, 'must not be below 0'))),
};

/** Throws an `Error` that names the first thing that is wrong. */
export function checked<T>(name: string, schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  throw new Error(`${[name, ...(path ? [path] : [])].join('.')} ${issue.message}, not ${issue.received}.`);
}

export function checkedOptions<E extends v.ObjectEntries>(
  entries: E,
  options: unknown,
  games: readonly GameKind[],
): v.InferOutput<v.ObjectSchema<E, undefined>> {
  const given = checked('options', Plain, options);
  const names = Object.keys(entries);
  const stray = Object.keys(given).find((name) => !names.includes(name) && given[name] !== undefined);
  if (stray !== undefined) {
    const isRule =
      'rules' in entries && games.some((kind) => kind.options.some(({ name }) => name === stray));
    const advice = isRule ? ` It is a rule: write rules: { ${stray}: ... }.` : didYouMean(stray, names);
    throw new Error(`There is no option ${quote(stray)}.${advice || ` Try ${listed(names, 'or')}.`}`);
  }
  const values = Object.entries(entries).map(([name, schema]) => [name, checked(name, schema, given[name])]);
  return Object.fromEntries(values) as v.InferOutput<v.ObjectSchema<E, undefined>>;
}
