import { toType } from '../basics/phrases.js';
import { mapResult, ok, refuse, type Result } from '../basics/result.js';
import { quote } from '../basics/text.js';
import type { GamePart } from '../match/game-parts.js';
import type { CommandResult, Session } from '../session/session.js';

/**
 * All that there is to a command. The parser, the help, completion, the keys and the manual's table are made from
 * these. `S` is what its effects need of the program's services.
 */
export type CommandSpec<A, S> = Description & {
  /** Nothing, unless it says. */
  readonly takes?: Argument<A>;
  /** For a command whose name may be left out. It gives nothing for a line that is not meant for it. */
  readonly bare?: {
    parse(typed: Typed): Result<A> | undefined;
    complete(typed: Typed): readonly string[];
  };
  /** What it would do, for the command line to show before Enter. Otherwise that is its name. */
  readonly preview?: (session: Session, argument: A) => string;
  /** It changes nothing: its result holds the next session, and any work for the world outside. */
  readonly run: (session: Session, argument: A, commands: Commands) => CommandResult<S>;
};

/** In the order of the help and the manual. The first holds the ten commands that a beginner needs. */
const GROUPS = [
  'First steps',
  'Moves',
  'Advice',
  'Games',
  'Results',
  'Learning',
  'Settings',
  'In words',
] as const;

type Description = {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Other words and phrases that people try. They work, but the help does not list them. */
  readonly synonyms?: readonly string[];
  readonly group: (typeof GROUPS)[number];
  readonly summary: string;
  /** The rest of its page in the help. */
  readonly details?: readonly string[];
  /** The help and the keys leave it out of a game that lacks this. */
  readonly needs?: GamePart;
  readonly key?: Key;
};

/** How something is done from the keyboard at the table. */
export type Key = {
  /** As `bind` takes it, if that is not the command's name. */
  readonly name?: string;
  /** The line that it sends, if that is not the command's name. */
  readonly command?: string;
  /** Its keys in every scheme, those added in `quick` and `vim`, and those added in `vim` alone. */
  readonly keys: readonly string[];
  readonly quick?: readonly string[];
  readonly vim?: readonly string[];
  readonly help: string;
  /** Its words on the key line. When the line is too short, the highest number goes first. */
  readonly line?: readonly [label: string, priority: number];
  readonly needs?: GamePart;
};

/** What may follow a command's name. */
export type Argument<A> = {
  /** As the help shows it: "[N]". */
  readonly usage: string;
  parse(typed: Typed): Result<A>;
  /** The words that could come next. */
  complete?(typed: Typed): readonly string[];
};

/** The part of a line after the command's name. */
export type Typed = {
  /** In lower case, without a comment. */
  readonly words: readonly string[];
  /** As it was typed, for a file's name or a key. */
  readonly text: string;
  readonly command: Pick<Command<never>, 'name' | 'usage'>;
  /** The word that named the command. */
  readonly calledAs?: string;
  readonly session: Session;
  readonly commands: Commands;
};

/** A command with its argument: what a key, a click and a typed line all become. */
export type Call<S> = {
  readonly name: string;
  readonly argument: unknown;
  readonly preview?: (session: Session) => string;
  readonly run: (session: Session, commands: Commands) => CommandResult<S>;
};

/** A command as a list holds it, whatever its argument. */
export type Command<S> = Description & {
  /** With its name: "undo [N]". */
  readonly usage: string;
  readonly parse: (typed: Typed) => Result<Call<S>>;
  readonly complete: (typed: Typed) => readonly string[];
  readonly parseBare: (typed: Typed) => Result<Call<S>> | undefined;
  readonly completeBare: (typed: Typed) => readonly string[];
};

/** Every command of the program. Unless it says what they need, they can be read but their effects not run. */
export type Commands<S = never> = ReadonlyArray<Command<S>>;

/** Refuses any word after the first few. */
export function atMost<A>(count: number, { words, command }: Typed, argument: A): Result<A> {
  return words.length > count
    ? refuse(`${quote(words.slice(count).join(' '))} is too much: the command is ${toType(command.usage)}.`)
    : ok(argument);
}

export const NOTHING: Argument<undefined> = { usage: '', parse: (typed) => atMost(0, typed, undefined) };

export function command<A = undefined, S = unknown>(
  spec: CommandSpec<A, S>,
): Command<S> & { with(argument: A): Call<S> } {
  const { takes = NOTHING as Argument<A>, bare, preview, run, ...description } = spec;
  const call = (argument: A): Call<S> => ({
    name: spec.name,
    argument,
    preview: preview && ((session) => preview(session, argument)),
    run: (session, commands) => run(session, argument, commands),
  });
  return {
    ...description,
    usage: `${spec.name} ${takes.usage}`.trim(),
    with: call,
    parse: (typed) => mapResult(takes.parse(typed), call),
    complete: (typed) => takes.complete?.(typed) ?? [],
    parseBare(typed) {
      const argument = bare?.parse(typed);
      return argument && mapResult(argument, call);
    },
    completeBare: (typed) => bare?.complete(typed) ?? [],
  };
}

/** Each group that has any of these commands, with them. */
export const inGroups = <S>(commands: Commands<S>): Array<[string, Commands<S>]> =>
  GROUPS.flatMap((name) => {
    const members = commands.filter(({ group }) => group === name);
    return members.length > 0 ? [[name, members]] : [];
  });

export const findCommand = <S>(word: string, commands: Commands<S>): Command<S> | undefined =>
  commands.find(
    ({ name, aliases, synonyms }) => name === word || aliases?.includes(word) || synonyms?.includes(word),
  );

/** The one path of every command. A question that was asked lapses with it. */
export function apply<S>(session: Session, call: Call<S>, commands: Commands): CommandResult<S> {
  const result = call.run(session, commands);
  return session.onYes ? { ...result, session: { ...result.session, onYes: undefined } } : result;
}
