import { cardWord } from '../../cards/notation.js';
import { completions } from '../../session/language/completion.js';
import { moveText } from '../../session/language/move-text.js';
import { parseCommand } from '../../session/language/parse-command.js';
import { resolveMove } from '../../session/language/resolve-move.js';
import { positionOf } from '../../session/match.js';
import { answerIn, cardQuestion } from '../../session/naming.js';
import type { Session } from '../../session/session.js';
import type { CommandLine, Stride } from '../control/command-line.js';
import type { Binding, Host, Mode } from './mode.js';

/** The command line, while it is open. Any key that is not bound here types itself. */
export class TypingMode implements Mode {
  constructor(
    private readonly host: Host,
    private readonly line: CommandLine,
    private readonly submit: () => void,
  ) {}

  bindings(): Binding[] {
    const { line, host } = this;
    const edit = (
      help: string,
      how: 'moveBack' | 'moveOn' | 'eraseBack' | 'eraseOn',
      stride: Stride,
      ...keys: string[]
    ): Binding => ({
      keys,
      help,
      run: () => line[how](stride),
    });
    return [
      {
        keys: ['enter'],
        help: 'Run the command',
        // Worked out only when the key line is drawn, and not for every key of a chunk.
        get line(): Binding['line'] {
          return [preview(host.session, line.text), 1];
        },
        run: this.submit,
      },
      { keys: ['tab'], help: 'Complete the word', line: ['complete', 2], run: () => this.complete() },
      {
        keys: ['up', 'ctrl-p'],
        help: 'Earlier and later commands',
        line: ['history', 4],
        run: () => line.recall(1),
      },
      {
        keys: ['down', 'ctrl-n'],
        help: 'Earlier and later commands',
        line: ['history', 4],
        run: () => line.recall(-1),
      },
      { keys: ['escape', 'ctrl-u'], help: 'Clear the line', line: ['clear', 3], run: () => line.clear() },
      edit('Move by a character', 'moveBack', 'character', 'left'),
      edit('Move by a character', 'moveOn', 'character', 'right'),
      edit('Move by a word', 'moveBack', 'word', 'alt-b', 'ctrl-left'),
      edit('Move by a word', 'moveOn', 'word', 'alt-f', 'ctrl-right'),
      { keys: ['alt-left'], run: () => line.moveBack('word') },
      { keys: ['alt-right'], run: () => line.moveOn('word') },
      edit('Go to the start or the end', 'moveBack', 'line', 'home', 'ctrl-a'),
      edit('Go to the start or the end', 'moveOn', 'line', 'end', 'ctrl-e'),
      edit('Erase a character', 'eraseBack', 'character', 'backspace'),
      edit('Erase a character', 'eraseOn', 'character', 'delete'),
      edit('Erase the word before', 'eraseBack', 'word', 'ctrl-w', 'alt-backspace'),
      edit('Erase the word after', 'eraseOn', 'word', 'alt-d'),
      edit('Erase to the end', 'eraseOn', 'line', 'ctrl-k'),
    ];
  }

  private complete(): void {
    const candidates = completions(this.host.session, this.line.text);
    this.line.complete(candidates);
    if (candidates.length > 1) this.host.say(candidates.join('  '));
  }
}

/** What Enter would do with a typed line. */
function preview({ games, match, settings }: Session, text: string): string {
  const command = parseCommand(text, games);
  if (!command.ok) return 'not a command yet';
  if (command.value?.name !== 'move') return command.value?.name ?? 'nothing';
  const names = cardQuestion(match) && answerIn(command.value);
  if (names) return `is ${names.map(cardWord).join(' ')}`;
  const move = resolveMove(match.game, positionOf(match), command.value, settings);
  return move.ok ? moveText(match.game, positionOf(match), move.value) : 'not a legal move yet';
}
