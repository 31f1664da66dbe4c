import type { GamePart } from '../../match/game-parts.js';
import type { Command } from './command.js';

export type CommandEntry = {
  readonly name: Exclude<Command['name'], 'offer' | 'notated'>;
  readonly aliases: readonly string[];
  /** What may follow the name. */
  readonly usage: string;
  readonly summary: string;
  readonly details: readonly string[];
  readonly needs?: GamePart;
};

type Extras = Partial<Pick<CommandEntry, 'aliases' | 'usage' | 'details' | 'needs'>>;

const entry = (name: CommandEntry['name'], summary: string, extras: Extras = {}): CommandEntry => ({
  name,
  summary,
  aliases: [],
  usage: '',
  details: [],
  ...extras,
});

const SEES_ALL = 'The solver sees the face-down cards.';

const SEES_AS_YOU = 'The coach sees only what you have seen.';

/** The parser, the help and completion all read this table, and a test holds the manual to it. */
export const COMMANDS: readonly CommandEntry[] = [
  entry('move', 'Move a card, with any build on it', {
    aliases: ['m'],
    usage: 'X to Y',
    details: [
      'move 3h to 4s  puts 3H on 4S. "3h 4s" does the same.',
      'move ah, move kh  send a card to the first empty pile that is meant for it.',
      'A card alone, "3h", goes to its best place; so does "w", the top of the discard.',
      'Piles go by number, with w for the discard and f for the suit piles: "3 7", "w 4", "5 f".',
    ],
  }),
  entry('newcard', 'Draw, or recycle an empty deck', {
    aliases: ['d', 'draw', 'deck', 'stock'],
    usage: '[N]',
    needs: 'deck',
  }),
  entry('elsewhere', 'Send the card just moved to its next place', {
    details: ['"set prefer table" tries builds before the suit pile.'],
  }),
  entry('undo', 'Take back a move, or N moves', {
    aliases: ['u'],
    usage: '[N]',
    details: ["Before a new deal's first move, undo brings back the game that it replaced."],
  }),
  entry('redo', 'Make undone moves again', { aliases: ['r'], usage: '[N]' }),
  entry('coach', 'Show a good move, its reason and your chance', { details: [SEES_AS_YOU] }),
  entry('accept', 'Play the advice', {
    details: ['A run of draws is one piece of advice, and one step of undo.'],
  }),
  entry('!', 'Ask for advice; again, play it', {
    details: ['"set hints peek" makes it ask for a hint instead of the coach.'],
  }),
  entry('odds', 'Show your chance of winning', {
    details: [SEES_AS_YOU, '"set odds on" keeps it in the header.'],
  }),
  entry('why', "Compare a move with the coach's", {
    usage: 'MOVE',
    details: ['"why 5h" or "why d" plays nothing.'],
  }),
  entry('hint', 'Peek, and show the next move of a win', { details: [SEES_ALL] }),
  entry('check', 'Say whether the game can still be won', { details: [SEES_ALL] }),
  entry('rewind', 'Go back to before the move that lost', { details: [SEES_ALL] }),
  entry('solve', 'Let the solver play the win', {
    details: [SEES_ALL, 'Such a win does not count as yours.'],
  }),
  entry('finish', 'Play out a game with no hidden cards left', { needs: 'finish' }),
  entry('moves', 'List the legal moves'),
  entry('restart', 'Start this deal again'),
  entry('newgame', 'Deal again', {
    aliases: ['new', 'n'],
    usage: '[GAME] [N]',
    details: [
      '"newgame 617" picks the deal, and "newgame daily" is today\'s. A game\'s name switches to it.',
      "Other programs' deals work too: ms24, greenfelt:7, a greenfelt.net address, collection:N.",
      '"newgame mirror" follows a game with real cards, and asks for each card as it shows.',
    ],
  }),
  entry('is', 'Name the unknown card that has turned over', {
    usage: 'CARD',
    details: ['The card alone will do, and several can be named at once. "undo" takes a name back.'],
    needs: 'deck',
  }),
  entry('daily', "Play today's deal, or an earlier day's", {
    usage: '[DATE]',
    details: ['"daily 2027-01-31" plays a day that you missed, which does not mend the streak.'],
  }),
  entry('calendar', 'Show the daily deals won, and the streak'),
  entry('share', 'Copy the result, without spoilers'),
  entry('review', 'Go through this game, or game N, with the coach', {
    usage: '[N]',
    details: ['Reviewing an unfinished game counts as help.'],
  }),
  entry('try', 'Practise the reviewed game from move N', {
    usage: 'N',
    details: ['Practice changes no result and no game. "back" ends it.'],
  }),
  entry('retry', "Set the reviewed game's mistakes as puzzles", {
    details: ['"retry" again skips a puzzle.'],
  }),
  entry('history', 'List your games', {
    usage: '[GAME] [OUTCOME]',
    details: ['An outcome is won, lost or unfinished.'],
  }),
  entry('replay', 'Play game N of the history again, from its deal', { usage: 'N' }),
  entry('resume', 'Go on with game N of the history', { usage: 'N' }),
  entry('back', 'Return to the game that this one replaced', {
    details: [
      'It works at any later move, and after a restart. The game that you leave is kept in its turn.',
    ],
  }),
  entry('menu', 'Choose a game and its rules'),
  entry('set', 'Show or change settings', {
    usage: '[NAME VALUE]',
    details: ['Settings are remembered. Rules apply from the next deal.'],
  }),
  entry('bind', 'List the keys, or give one an action', {
    usage: '[KEY ACTION]',
    details: ['An action is one that "bind" lists, or any command: "bind x d 3".'],
  }),
  entry('unbind', "Take a key's action away", { usage: 'KEY' }),
  entry('pause', 'Hide the cards and stop the clock'),
  entry('save', 'Save the game with its history', { usage: 'FILE' }),
  entry('load', "Open a saved game, a layout or another program's deal", { usage: 'FILE' }),
  entry('export', 'Write the position as a layout, or for another program', {
    usage: 'FILE [as FORMAT]',
    details: ['Klondike can be written "as digits" for Klondike-Solver, or "as json" for Solvitaire.'],
  }),
  entry('describe', 'Give the position, or one pile, in words', { usage: '[PILE]' }),
  entry('where', 'Say where a card is, if you have seen it', { usage: 'CARD' }),
  entry('board', 'Show the board again'),
  entry('stats', 'Show your results, or start them afresh', {
    usage: '[reset]',
    details: ['"stats reset" asks first, keeps a backup, and leaves the history as it is.'],
  }),
  entry('yes', 'Agree to what was just asked', { aliases: ['y'] }),
  entry('no', 'Decline it'),
  entry('rules', 'Explain the game being played'),
  entry('help', 'List the commands, or explain one', { aliases: ['h', '?'], usage: '[COMMAND]' }),
  entry('quit', 'Leave; the game is kept for next time', { aliases: ['q', 'exit'] }),
];

export const COMMAND_NAMES: readonly string[] = COMMANDS.map(({ name }) => name);

export const findCommand = (word: string): CommandEntry | undefined =>
  COMMANDS.find(({ name, aliases }) => name === word || aliases.includes(word));

export const usageOf = ({ name, usage }: CommandEntry): string => `${name} ${usage}`.trim();
