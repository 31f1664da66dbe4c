import { clockTime, tabulate } from '../basics/text.js';
import { gameTitle } from '../session/describe.js';
import { commandsHelp, rulesHelp } from '../session/help.js';
import { owesToSolver, positionOf, type Match } from '../session/match.js';
import type { Session } from '../session/session.js';
import type { Page } from './control/reader.js';
import type { Glyphs } from './looks/glyphs.js';

function keysHelp(glyphs: Glyphs): string[] {
  const marks = (...names: Array<[string, string]>): string => names.map((pair) => pair.join(' ')).join(', ');
  return tabulate([
    [glyphs.sideways, 'Go to the next pile'],
    [glyphs.upright, 'Choose a card in a build, or change rows'],
    ['Space', 'Pick up, or put down; on the deck, draw'],
    ['Enter', 'Send the card to its best place'],
    ['Tab', 'Draw; while typing, complete the word'],
    ['/', "Send the discard's top card to its best place"],
    ['Esc', 'Put the cards back, close a panel, or stop a search'],
    [', .', 'Undo, redo'],
    ['! ?', 'Hint, help'],
    ['+', 'New game: choose the game and its rules'],
    ['Ctrl-P', 'The last command'],
    ['Ctrl-C', 'Save and quit (Ctrl-Z suspends)'],
    ['Mouse', 'Click or drag to move, double-click for the best place'],
    ['Letters', 'Type a command, such as "3h 4s" or "undo"'],
    [],
    [
      'Marks',
      marks(
        [glyphs.held, 'held'],
        [glyphs.target, 'takes it'],
        [glyphs.moved, 'just moved'],
        [glyphs.exit, 'can leave'],
      ),
    ],
    [
      '',
      marks(
        [glyphs.hintFrom, 'hinted card'],
        [glyphs.hintTo, 'its place'],
        [glyphs.lit, 'named, or the same rank'],
      ),
    ],
  ]);
}

export const helpPages = (session: Session, glyphs: Glyphs): Page[] => [
  { title: 'Keys', lines: keysHelp(glyphs) },
  { title: 'Rules', lines: rulesHelp(session.match.game) },
  { title: 'Commands', lines: commandsHelp() },
];

export function resultPage(match: Match): Page {
  const { game, deal, history, elapsedMs } = match;
  const figures = tabulate([
    ...(deal === undefined ? [] : [['Deal', `${deal}`]]),
    ['Moves', `${history.line.size}`],
    ['Time', clockTime(elapsedMs)],
    ...(game.scoreKind === 'none' ? [] : [['Score', `${positionOf(match).score}`]]),
  ]);
  const onward = tabulate([
    ['Enter', 'deal again'],
    ['+', 'choose another game'],
    ['stats', 'see all your results'],
  ]);
  return {
    title: owesToSolver(match) ? 'Solved' : 'You won!',
    lines: ['', gameTitle(game), '', ...figures, '', ...onward, ''],
  };
}
