import { toType } from '../../basics/phrases.js';
import { ok } from '../../basics/result.js';
import { didYouMean, quote, tabulate } from '../../basics/text.js';
import type { Game } from '../../engine/game.js';
import { gameUnder } from '../../engine/settings.js';
import { command, type Commands, findCommand, inGroups } from '../../language/command.js';
import { splitCommand } from '../../language/line.js';
import { hasPart } from '../../match/game-parts.js';
import type { Match } from '../../match/match.js';
import { gameTitle } from '../../match/names.js';
import type { Reply } from '../../session/reply.js';
import { page, refused, screen } from '../../session/results.js';
import { settingsIn } from '../settings/options.js';
import { set } from '../settings/set.js';

export const help = command({
  name: 'help',
  aliases: ['h', '?'],
  synonyms: ['commands', 'controls', 'help me'],
  group: 'First steps',
  summary: 'List the commands, or explain one',
  key: { keys: ['?', 'f1'], help: 'Help', line: ['help', 1] },
  takes: {
    usage: '[COMMAND]',
    parse: ({ words, commands }) => ok(splitCommand(words.join(' '), commands).command?.name ?? words[0]),
    complete: ({ words, commands }) => (words.length === 0 ? commands.map(({ name }) => name) : []),
  },
  run(session, topic, commands) {
    if (topic === undefined || topic === 'keys' || topic === 'commands') {
      return { session, reply: screen('help', ['Commands:', ...commandsHelp(session.match, commands)]) };
    }
    const kind = session.games.find(({ name }) => name === topic);
    const [{ game }, { settings }] = [session.match, session];
    if (kind) return { session, reply: rulesPage(kind === game.kind ? game : gameUnder(kind, settings)) };
    const found = findCommand(topic, commands);
    if (!found && settingsIn(session).some(({ name }) => name === topic)) {
      return set.with({ name: topic, value: '' }).run(session, commands);
    }
    if (!found) {
      const names = commands.map(({ name }) => name);
      return refused(
        session,
        `There is no command ${quote(topic)}.${didYouMean(topic, names, (name) => toType(`help ${name}`))}`,
      );
    }
    const { usage, summary, details = [], aliases } = found;
    return {
      session,
      reply: page(usage, [`${summary}.`, ...details, ...(aliases ? [`Also: ${aliases.join(', ')}`] : [])]),
    };
  },
});

export const showRules = command({
  name: 'rules',
  synonyms: ['instructions', 'how to play', 'how do i play', 'tutorial'],
  group: 'First steps',
  summary: 'Explain the game being played',
  run: (session) => ({ session, reply: rulesPage(session.match.game) }),
});

const rulesPage = (game: Game): Reply => page(`Rules: ${gameTitle(game)}`, rulesHelp(game));

export const commandsHelp = (match: Match, commands: Commands): string[] => [
  ...inGroups(commands.filter(({ needs }) => hasPart(match, needs))).flatMap(([group, members]) => [
    `${group}:`,
    ...tabulate(
      members.map(({ usage, aliases = [], summary }) => [
        [usage, ...aliases.slice(0, 1)].join(', '),
        summary,
      ]),
    ),
    '',
  ]),
  `Short moves: a card and its target, a card alone for its best place, or two piles: ${toType('3 7')}.`,
  ...(match.game.coach
    ? [
        'The coach sees only what you have seen.',
        'The solver behind hint, check, rewind and solve sees the face-down cards.',
      ]
    : []),
];

/** Paragraphs, with a blank line between them. */
export const rulesHelp = (game: Game): string[] => game.explain().join('\n\n').split('\n');
