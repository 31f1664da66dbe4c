import meow from 'meow';
import { collect, ok, refuse, type Result } from '../basics/result.js';
import { didYouMean, listed, quote } from '../basics/text.js';
import type { GameKind } from '../engine/game.js';
import { type Choices, OFF, ON, readChoices } from '../engine/option.js';
import { allOptions } from '../features/settings/options.js';
import { allFlags, DEAL_SOURCES, type Flag, RECORD_MODES, type RunMode } from './flags.js';

export type Arguments = {
  readonly games: readonly GameKind[];
  readonly mode: RunMode;
  readonly kind: GameKind | undefined;
  /** What follows `stats`, `history`, `review` or `habits`. */
  readonly words: readonly string[];
  /** Flags that are also settings, checked. */
  readonly choices: Choices;
  /** The other flags that were given; a switch is "on". */
  readonly flags: Choices;
};

const SHORT_FLAGS = new Map([
  ['-h', '--help'],
  ['-v', '--version'],
]);

export function parseArguments(typed: readonly string[], games: readonly GameKind[]): Result<Arguments> {
  const known = allFlags(games);
  const argv = withDashesJoined(typed, known).map((word) => SHORT_FLAGS.get(word) ?? word);
  const checked = collect(argv, (word) => flagIn(word, known));
  if (!checked.ok) return checked;
  // meow takes its time to load, and over each flag that it is told of.
  const named = known.filter((flag) => checked.value.flat().includes(flag));
  const { input, given } = argv.some((word) => word.startsWith('-'))
    ? splitWithMeow(argv, named)
    : { input: argv, given: [] };
  const words = readWords(input, games);
  if (!words.ok) return words;

  const { kind } = words.value;
  const options = allOptions([...new Set([...(kind ? [kind] : []), ...games])]);
  const [choices, flags]: [Record<string, string>, Record<string, string>] = [{}, {}];
  for (const [flag, value] of given) {
    if (value === '') return refuse(`--${flag.name} needs a value: --${flag.name} ${flag.usage}.`);
    if (!flag.modes.includes(words.value.mode)) {
      return refuse(`--${flag.name} is only for ${nameModes(flag.modes)}.`);
    }
    if (options.some(({ name }) => name === flag.name)) choices[flag.name] = value;
    else if (flag.usage !== undefined || value === ON) flags[flag.name] = value;
  }
  const sources = DEAL_SOURCES.filter((name) => name in flags).map((name) => `--${name}`);
  if (sources.length > 1) return refuse(`${listed(sources, 'and')} each pick a game: give only one.`);
  if ('pick' in flags && !('layout' in flags)) {
    return refuse('--pick chooses a deal in the file of --layout.');
  }
  const read = readChoices(options, choices);
  return read.ok ? ok({ ...words.value, games, choices: read.value, flags }) : refuse(`--${read.reason}`);
}

/** A value such as `-` or `-1` belongs to the flag before it. meow would take some for arguments or flags. */
function withDashesJoined(typed: readonly string[], known: readonly Flag[]): string[] {
  const words: string[] = [];
  for (const word of typed) {
    const isValue =
      /^-(\d|$)/.test(word) && known.some(({ name, usage }) => usage && words.at(-1) === `--${name}`);
    words.push(isValue ? `${words.pop()}=${word}` : word);
  }
  return words;
}

const nameModes = (modes: readonly RunMode[]): string =>
  listed(
    modes.map((mode) => (mode === 'play' ? 'playing' : `"solitaire ${mode}"`)),
    'and',
  );

/** None for a word that is not a flag. meow would take an unknown flag for a new one, or exit with its own words. */
function flagIn(word: string, known: readonly Flag[]): Result<Flag[]> {
  if (!word.startsWith('-') || /^-(-|\d*)$/.test(word)) return ok([]);
  const [spelling = '', value] = word.split('=');
  const spellings = ({ name, usage }: Flag): string[] =>
    usage ? [`--${name}`] : [`--${name}`, `--no-${name}`];
  const flag = known.find((each) => spellings(each).includes(spelling));
  if (!flag) {
    return refuse(
      `There is no flag ${quote(spelling)}.${didYouMean(spelling, known.flatMap(spellings)) || ' "solitaire --help" lists them.'}`,
    );
  }
  return flag.usage === undefined && value !== undefined ? refuse(`${spelling} takes no value.`) : ok([flag]);
}

/** Of a flag given twice, the last counts, so that a shell alias can be overridden. */
function splitWithMeow(
  argv: string[],
  known: readonly Flag[],
): { input: string[]; given: Array<[Flag, string]> } {
  const key = ({ name }: Flag): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const { input, flags } = meow({
    importMeta: import.meta,
    pkg: { name: 'solitaire' },
    argv,
    autoHelp: false,
    autoVersion: false,
    booleanDefault: undefined,
    flags: Object.fromEntries(
      known.map(
        (flag) => [key(flag), { type: flag.usage ? 'string' : 'boolean', isMultiple: true }] as const,
      ),
    ),
  });
  const given = known.flatMap((flag): Array<[Flag, string]> => {
    const values = flags[key(flag)] as ReadonlyArray<string | boolean>;
    const value = flag.usage && lacksLastValue(flag, argv) ? '' : values.at(-1);
    if (value === undefined) return [];
    return [[flag, typeof value === 'boolean' ? (value ? ON : OFF) : value]];
  });
  return { input, given };
}

/** meow drops an empty or missing value without a word, and would give an earlier one in its place. */
function lacksLastValue({ name }: Flag, argv: readonly string[]): boolean {
  const index = argv.findLastIndex((word) => word.split('=')[0] === `--${name}`);
  const [word, next = ''] = [argv[index], argv[index + 1]];
  return word === `--${name}=` || (word === `--${name}` && (next === '' || next.startsWith('-')));
}

function readWords(
  input: readonly string[],
  games: readonly GameKind[],
): Result<Pick<Arguments, 'mode' | 'kind' | 'words'>> {
  const [first, ...rest] = input.map((word) => word.toLowerCase().replace(/^#/, ''));
  const recordMode = RECORD_MODES.find((each) => each === first);
  if (recordMode) return ok({ mode: recordMode, kind: undefined, words: rest });
  let mode: RunMode = 'play';
  let kind: GameKind | undefined;
  for (const typed of input) {
    const word = typed.toLowerCase();
    const named = games.find(({ name }) => name === word);
    if (named && !kind) kind = named;
    else if (mode === 'play' && (word === 'solve' || word === 'puzzle')) mode = word;
    else {
      const words = ['solve', 'puzzle', ...RECORD_MODES, ...games.map(({ name }) => name)].filter(
        (each) => each !== word,
      );
      const hint = /^\d+$/.test(word) ? ` Did you mean "--deal ${word}"?` : didYouMean(word, words);
      return refuse(`${quote(typed)} has no meaning here.${hint || ' "solitaire --help" shows the usage.'}`);
    }
  }
  return ok({ mode, kind, words: [] });
}
