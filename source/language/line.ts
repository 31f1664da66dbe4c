import { COMMAND_LIMIT } from '../basics/limits.js';
import { toGive, toType } from '../basics/phrases.js';
import { ok, refuse, type Result } from '../basics/result.js';
import { didYouMean, quote } from '../basics/text.js';
import type { Session } from '../session/session.js';
import { type Call, type Command, type Commands, findCommand, type Typed } from './command.js';
import { operandWords } from './operands.js';
import { tidied, wordsOf } from './words.js';

/** The command that a line names, if any, and what follows its name. */
export function splitCommand<S>(line: string, commands: Commands<S>): { command?: Command<S>; text: string } {
  const text = tidied(line);
  const [first = '', second] = wordsOf(text);
  // "new game" and "new-game" are "newgame".
  const twoWords = second === undefined ? undefined : commands.find(({ name }) => name === first + second);
  if (twoWords) return { command: twoWords, text: text.replace(/^\S+\s+\S+\s*/, '') };
  // "q of hearts" is a card, though "q" quits.
  const isCard = operandWords(wordsOf(text))[0] !== first;
  const command = isCard ? undefined : findCommand(first.replace(/\b-\b/, ''), commands);
  return { command, text: command ? text.replace(/^\S+\s*/, '') : text };
}

export const typedFor = (
  command: Typed['command'],
  text: string,
  session: Session,
  commands: Commands,
): Typed => ({
  words: wordsOf(text),
  text,
  command,
  session,
  commands,
});

/** Nothing for a blank line or a comment. */
export function parseLine<S>(
  line: string,
  session: Session,
  commands: Commands<S>,
): Result<Call<S> | undefined> {
  if (line.length > COMMAND_LIMIT.most) return refuse(`That line is too long: ${COMMAND_LIMIT.inWords}.`);
  const [first] = wordsOf(line);
  if (first === undefined) return ok(undefined);
  const { command, text } = splitCommand(line, commands);
  if (command) return command.parse(typedFor(command, text, session, commands));
  const typed = typedFor({ name: first, usage: first }, text, session, commands);
  for (const each of commands) {
    const call = each.parseBare(typed);
    if (call) return call;
  }
  const spellings = commands.flatMap(({ name, aliases = [] }) => [
    name,
    ...aliases.filter(({ length }) => length > 3),
  ]);
  return refuse(
    `There is no command ${quote(first)}.${didYouMean(first, spellings, toType) || ` ${toGive('help')} lists them.`}`,
  );
}

/** The words that the last word of a half-typed line could become. */
export function completions(line: string, session: Session, commands: Commands): string[] {
  const words = wordsOf(line);
  const begun = /\s$/.test(line) ? '' : (words.pop() ?? '');
  const { command, text } = splitCommand(words.join(' '), commands);
  const next = command
    ? command.complete(typedFor(command, text, session, commands))
    : [
        ...(words.length === 0 ? commands.map(({ name }) => name) : []),
        ...commands.flatMap((each) => each.completeBare(typedFor(each, text, session, commands))),
      ];
  return [...new Set(next)].filter((word) => word.startsWith(begun));
}
