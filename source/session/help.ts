import { didYouMean, quote, tabulate } from '../basics/text.js';
import type { Game } from '../engine/game.js';
import { hasPart } from '../match/game-parts.js';
import { COMMAND_NAMES, COMMANDS, findCommand, usageOf } from './language/command-table.js';
import type { Match } from '../match/match.js';
import { page, refusal, type Reply } from './outcome.js';

export const commandsHelp = (match: Match): string[] => [
  ...tabulate(
    COMMANDS.filter(({ needs }) => hasPart(match, needs)).map((entry) => [
      [usageOf(entry), ...entry.aliases.slice(0, 1)].join(', '),
      entry.summary,
    ]),
  ),
  '',
  'Short moves: a card and its target, a card alone for its best place, or two piles: "3 7".',
  ...(match.game.coach
    ? [
        'The coach sees only what you have seen.',
        'The solver behind hint, check, rewind and solve sees the face-down cards.',
      ]
    : []),
];

/** Paragraphs, with a blank line between them. */
export const rulesHelp = (game: Game): string[] => game.explain().join('\n\n').split('\n');

export function helpOn(topic: string | undefined): Reply {
  if (topic === undefined || topic === 'keys' || topic === 'commands') return { kind: 'help' };
  const entry = findCommand(topic);
  if (!entry) {
    return refusal(`There is no command ${quote(topic)}.${didYouMean(topic, COMMAND_NAMES, 'help ')}`);
  }
  const aliases = entry.aliases.length > 0 ? [`Also: ${entry.aliases.join(', ')}`] : [];
  return page(usageOf(entry), [`${entry.summary}.`, ...entry.details, ...aliases]);
}
