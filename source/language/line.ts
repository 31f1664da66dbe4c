import { COMMAND_LIMIT } from '../basics/limits.js';
import { toGive, toType } from '../basics/phrases.js';
import { ok, refuse, type Result } from '../basics/result.js';
import { didYouMean, quote } from '../basics/text.js';
import { parseRank } from '../cards/notation.js';
import type { Session } from '../session/session.js';
import { type Call, type Command, type Commands, findCommand } from './command.js';
import { tidied, wordsOf } from './words.js';

const LONGEST_PHRASE = 4;

/** The command that a line names, if any, and what follows its name. */
export function splitCommand<S>(line: string, commands: Commands<S>): { command?: Command<S>; text: string } {
  const text = tidied(line);
  const words = wordsOf(text);
  const after = (count: number): string => text.replace(new RegExp(`^(?:\\S+\\s*){${count}}`), '');
  for (let count = Math.min(words.length, LONGEST_PHRASE); count > 1; count--) {
    const phrase = words.slice(0, count);
    // "new game" is "newgame".
    const command =
      commands.find(({ name }) => count === 2 && name === phrase.join('')) ??
      findCommand(withoutStop(phrase.join(' ')), commands);
    if (command) return { command, text: after(count) };
  }
  const [first = '', second] = words;
  // "q of hearts" and "q to 14" are about a card, though "q" quits.
  const isCard = second !== undefined && parseRank(first) !== undefined;
  const command = isCard ? undefined : findCommand(withoutStop(first).replace(/\b-\b/, ''), commands);
  return { command, text: command ? after(1) : text };
}

/** "help!" and "how to play?" */
const withoutStop = (text: string): string => text.replace(/(?<=[a-z]{2})[?!.]$/, '');

/** Nothing for a blank line or a comment. */
export function parseLine<S>(
  line: string,
  session: Session,
  commands: Commands<S>,
): Result<Call<S> | undefined> {
  if (line.length > COMMAND_LIMIT.most) return refuse(`That line is too long: ${COMMAND_LIMIT.inWords}.`);
  const call = parseAsTyped(line, session, commands);
  if (call.ok) return call;
  const bare = wordsOf(line).join(' ').replace(SMALL_TALK, '');
  const retried = splitCommand(bare, commands).command && parseAsTyped(bare, session, commands);
  return retried?.ok ? retried : call;
}

/** "show me the rules", "restart game", "hint please". It is dropped only from a line that makes no sense with it. */
const SMALL_TALK = /^(?:(?:please|show|me|my|a|the) )+(?=[a-z]{4})|(?: (?:please|the|game|moves?|cards?))+$/g;

function parseAsTyped<S>(line: string, session: Session, commands: Commands<S>): Result<Call<S> | undefined> {
  const [first] = wordsOf(line);
  if (first === undefined) return ok(undefined);
  const { command, text } = splitCommand(line, commands);
  const typed = { words: wordsOf(text), text, session, commands, calledAs: first };
  if (command) return command.parse({ ...typed, command });
  for (const each of commands) {
    const call = each.parseBare({ ...typed, command: { name: first, usage: first } });
    if (call) return call;
  }
  const spellings = commands.flatMap(({ name, aliases = [] }) => [
    ...(name.length > 1 ? [name] : []),
    ...aliases.filter(({ length }) => length > 3),
  ]);
  const synonyms = commands.flatMap((each) => each.synonyms ?? []).filter(({ length }) => length > 5);
  return refuse(
    `There is no command ${quote(first)}.${didYouMean(first, spellings, toType) || didYouMean(first, synonyms, toType) || ` ${toGive('help')} lists them.`}`,
  );
}

/** The words that the last word of a half-typed line could become. */
export function completions(line: string, session: Session, commands: Commands): string[] {
  const words = wordsOf(line);
  const begun = /\s$/.test(line) ? '' : (words.pop() ?? '');
  const { command, text } = splitCommand(words.join(' '), commands);
  const typed = { words: wordsOf(text), text, session, commands };
  const next = command
    ? command.complete({ ...typed, command })
    : [
        ...(words.length === 0 ? commands.map(({ name }) => name) : []),
        ...commands.flatMap((each) => each.completeBare({ ...typed, command: each })),
      ];
  return [...new Set(next)].filter((word) => word.startsWith(begun));
}
