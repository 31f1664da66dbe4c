import { andThen, collect, ok, refuse, type Result } from '../../basics/result.js';
import { didYouMean, quote, withoutInvisibles } from '../../basics/text.js';
import { Card } from '../../cards/card.js';
import { parseCard, parseRank } from '../../cards/notation.js';
import type { GameKind } from '../../engine/game.js';
import { splitWords } from '../../notation/layout-text.js';
import { cardOfWord } from '../../notation/layout.js';
import { parseWholeNumber } from '../../engine/option.js';
import { exporterFor } from '../../notation/files/export.js';
import { COMMAND_LIMIT } from '../../basics/limits.js';
import type { Session } from '../session.js';
import { COMMAND_NAMES, type CommandEntry, findCommand, usageOf } from './command-table.js';
import type { Command } from './command.js';
import { notationIn } from '../../notation/move-text.js';
import { operandWords, parseMove, parseOperand, withPilesApart } from './parse-move.js';
import { parseNewGame } from './parse-new-game.js';
import { parsePath } from './parse-path.js';
import { parseRecordCommand } from './parse-record.js';

const COMMENT = /(^|\s)#.*/s;
/** PySolFC's twenty digits keep their "#", which tells whose deal they are. */
const PYSOL_DEAL = /^(?:n|new|new[\s-]*game)\s+(?:[a-z]+\s+)*#(?:\d[\s_.,-]*){20}/i;
/** People write a deal's number as "#617", which is then no comment. */
const HASH_OF_A_DEAL = /^((?:n|new|new[\s-]*game|review|replay|resume)\s+(?:[a-z]+\s+)*)#(?=\d|ms\d)/i;

const MOST_DRAWS = 1000;

/** Without what editors and pasting add, a prompt included. */
export const tidied = (line: string): string =>
  withoutInvisibles(line)
    .replace(/^[\s>]+/, '')
    .trimEnd();

export function wordsOf(line: string): string[] {
  const typed = tidied(line);
  const lead = PYSOL_DEAL.exec(typed)?.[0] ?? '';
  const rest = typed.slice(lead.length).replace(HASH_OF_A_DEAL, '$1').replace(COMMENT, '');
  const text = (lead + rest).normalize('NFKC').toLowerCase();
  return text
    .replace(/^new[\s-]+(game|card)\b/, 'new$1')
    .replace(/^retry (my )?mistakes$/, 'retry')

    .split(/\s+/)
    .filter((word) => word !== '');
}

/** As `parseCommand`, but in the notation that the player has chosen. */
export function parseLine(line: string, { games, match, settings }: Session): Result<Command | undefined> {
  const all = wordsOf(line.replaceAll(',', ' '));
  const isQuestion = all[0] === 'why';
  const words = all.slice(Number(isQuestion));
  const isNotated =
    line.length <= COMMAND_LIMIT.most && notationIn(match.game, settings)?.isMove(words[0] ?? '');
  return isNotated ? ok({ name: 'notated', words, isQuestion }) : parseCommand(line, games);
}

/** Nothing for a blank line or a comment. */
export function parseCommand(line: string, games: readonly GameKind[]): Result<Command | undefined> {
  if (line.length > COMMAND_LIMIT.most) return refuse(`That line is too long: ${COMMAND_LIMIT.inWords}.`);
  const words = withPilesApart(wordsOf(line), games);
  const [first, ...rest] = words;
  if (first === undefined) return ok(undefined);
  const entry = findCommand(first);
  // "q of hearts" is a card, though "q" quits.
  const [firstOperand = ''] = operandWords(words);
  if (entry && firstOperand === first) return parseArguments(entry, rest, line, games);
  if (words.length > 2 && words.every(parseCard)) return parseNames(words);
  if (parseOperand(firstOperand, games) || (rest.length > 0 && parseRank(first))) {
    return parseMove(words, 'best', games);
  }
  const hint = didYouMean(first, [...COMMAND_NAMES, 'draw', 'exit']);
  if (hint === '' && /^\d|^.\d+$/.test(first)) return parseMove(words, 'best', games);
  return refuse(`There is no command ${quote(first)}.${hint || ' "help" lists them.'}`);
}

function parseArguments(
  entry: CommandEntry,
  words: readonly string[],
  line: string,
  games: readonly GameKind[],
): Result<Command> {
  const { name } = entry;
  const atMost = (count: number, command: Command): Result<Command> =>
    words.length > count
      ? refuse(`${quote(words.slice(count).join(' '))} is too much: the command is "${usageOf(entry)}".`)
      : ok(command);
  switch (name) {
    case 'move':
      return parseMove(words, 'default', games);
    case 'why':
      return parseWhy(words, games);
    case 'is':
      return parseNames(words);
    case 'newgame':
      return parseNewGame(words, games);
    case 'newcard':
    case 'undo':
    case 'redo': {
      const most = name === 'newcard' ? MOST_DRAWS : Infinity;
      const count = parseWholeNumber(words[0] ?? '1', 1, most);
      const range = most === Infinity ? 'from 1 up' : `from 1 to ${most}`;
      return count
        ? atMost(1, { name, count })
        : refuse(`${name} takes a number ${range}, not ${quote(words.join(' '))}.`);
    }
    case 'stats':
    case 'history':
    case 'review':
    case 'replay':
    case 'resume':
    case 'try':
    case 'daily':
      return parseRecordCommand(name, words, games);
    case 'describe':
    case 'where':
      return parseQuestion(name, words, games);
    case 'bind':
    case 'unbind':
      return parseBinding(entry, line);
    case 'save':
    case 'load':
    case 'export': {
      const text = tidied(line).replace(/^\S+\s*/, '');
      const { file, format } = name === 'export' ? splitFormat(text, games) : { file: text };
      const path = parsePath(file);
      return path === '' ? refuse(`Name a file: "${usageOf(entry)}".`) : ok({ name, path, format });
    }
    case 'set':
      return ok(parseSetting(words, games));
    case 'help':
      return ok({ name, topic: wordsOf(words.join(' '))[0] });
    default:
      return atMost(0, { name });
  }
}

/** "as json" at the end is a format only if some game writes one of that name. Otherwise it is part of the file's. */
function splitFormat(text: string, games: readonly GameKind[]): { file: string; format?: string } {
  const [, file = '', word = ''] = /^(.*?)(?:^|\s+)as\s+([\w-]+)(?:\s+#.*)?$/is.exec(text) ?? [];
  const format = word.toLowerCase();
  return games.some((kind) => exporterFor(kind, format).ok) ? { file, format } : { file: text };
}

/** "draw 3", "draw=3", "--draw to 3", or with a game's name first. */
function parseSetting(typed: readonly string[], games: readonly GameKind[]): Command {
  const words = typed.flatMap((word) => word.split('=')).filter((word) => word !== '' && word !== 'to');
  const nameLength = words.length > 1 && games.some(({ name }) => name === words[0]) ? 2 : 1;
  const setting = words
    .slice(0, nameLength)
    .map((word) => word.replace(/^--/, ''))
    .join('.');
  return {
    name: 'set',
    setting: setting || undefined,
    value: words.slice(nameLength).join(' ') || undefined,
  };
}

function parseQuestion(
  name: 'describe' | 'where',
  words: readonly string[],
  games: readonly GameKind[],
): Result<Command> {
  const [word, extra] = operandWords(
    words.map((each) => each.replace(/\?$/, '')).filter((each) => each !== 'is'),
  );
  if (word === undefined && name === 'describe') return ok({ name });
  const operand = extra === undefined ? parseOperand(word ?? '', games) : undefined;
  if (!operand) {
    return refuse(`${name} takes one ${name === 'where' ? 'card: "where qd"' : 'pile: "describe 6"'}.`);
  }
  return ok(operand instanceof Card ? { name: 'where', card: operand } : { name: 'describe', pile: operand });
}

/** From the line as it was typed, since a key may be a capital or "#". */
function parseBinding(entry: CommandEntry, line: string): Result<Command> {
  const [, key = '', rest = ''] = /^\S+\s*(\S*)\s*(.*)$/s.exec(tidied(line)) ?? [];
  const action = rest
    .replace(/\s#\s.*/s, '')
    .replace(/^to\s+/, '')
    .replace(/^(["'])(.*)\1$/, '$2');
  if (entry.name === 'bind' && key === '') return ok({ name: 'bind' });
  if (entry.name === 'bind' && action !== '') return ok({ name: 'bind', binding: { key, action } });
  return entry.name === 'unbind' && key !== '' && action === ''
    ? ok({ name: 'unbind', key })
    : refuse(`The command is "${usageOf(entry)}".`);
}

function parseWhy(words: readonly string[], games: readonly GameKind[]): Result<Command> {
  const asked = words.join(' ').replace(/^not\b|\?$/g, '');
  return andThen(parseCommand(asked, games), (command): Result<Command> => {
    if (!command) return ok({ name: 'coach' });
    if (command.name === 'newcard') return ok({ name: 'why' });
    return command.name === 'move'
      ? ok({ name: 'why', move: command })
      : refuse('why takes a move: "why 3h 4s", or "why d".');
  });
}

function parseNames(words: readonly string[]): Result<Command> {
  if (words.length === 0) return refuse('Name the card: "is 7h".');
  const cards = collect(operandWords(splitWords(words.join(' '))), (word) => {
    const card = cardOfWord(word);
    return card?.isKnown
      ? ok(card)
      : refuse(`${quote(word)} is not a card. Cards are written 3h, 10c or qs.`);
  });
  return andThen(cards, (named) => (named.length > 0 ? ok({ name: 'is', cards: named }) : parseNames([])));
}
