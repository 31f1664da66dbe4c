import { memo, type ReactElement } from 'react';
import { cardWord } from '../../cards/notation.js';
import { positionOf } from '../../match/match.js';
import { cardQuestion } from '../../match/notices.js';
import { moveText } from '../../notation/move-text.js';
import { hasPileKeys } from '../../session/keys/bindings.js';
import { completions } from '../../session/language/completion.js';
import { parseCommand } from '../../session/language/parse-command.js';
import { resolveMove } from '../../session/language/resolve-move.js';
import { answerIn } from '../../session/naming.js';
import type { Session } from '../../session/session.js';
import { editingBindings, TextField, typeEnter } from '../components/TextField.js';
import { Bar, Label } from '../components/text.js';
import { useScreenState } from '../state/context.js';
import { cleared, complete, isOpen, opened, recall, remember, textOf } from '../state/line.js';
import type { Screen, Update } from '../state/state.js';
import { afterwards, close, editCommandLine, inOrder, request, say } from '../state/updates.js';

const PROMPT = '> ';
const HISTORY = { help: 'Earlier and later commands', offer: ['history', 4] } as const;

/** The command line, while it is open. */
export const typing: Screen = {
  takesText: true,
  bindings: (_, { session, commandLine }) => [
    {
      keys: ['enter'],
      help: 'Run the command',
      offer: [preview(session, textOf(commandLine)), 1],
      run: typeEnter,
    },
    { keys: ['tab'], help: 'Complete the word', offer: ['complete', 2], run: completeWord },
    { keys: ['up', 'ctrl-p'], ...HISTORY, run: editCommandLine((line) => recall(line, 1)) },
    { keys: ['down', 'ctrl-n'], ...HISTORY, run: editCommandLine((line) => recall(line, -1)) },
    {
      keys: ['escape', 'ctrl-u'],
      help: 'Clear the line',
      offer: ['clear', 3],
      run: editCommandLine(cleared),
    },
    ...editingBindings(commandLine, editCommandLine),
  ],
};

export const CommandLine = memo(function CommandLine(): ReactElement {
  const line = useScreenState(({ commandLine }) => commandLine);
  const columns = useScreenState(({ size }) => size.columns);
  const needsKey = useScreenState(({ session }) => hasPileKeys(session.settings));
  return (
    <Bar>
      <Label tone="accent" width={PROMPT.length}>
        {PROMPT}
      </Label>
      <TextField
        line={line}
        width={Math.max(1, columns - PROMPT.length)}
        placeholder={needsKey && !isOpen(line) ? 'Press : to type a command' : undefined}
        onEdit={editCommandLine}
        onSubmit={submit()}
      />
    </Bar>
  );
});

/** Where letters and digits are keys, the name of a card needs the command line. */
export const openIfAskedForCard: Update = (state) =>
  state.notice?.kind === 'question' && hasPileKeys(state.session.settings)
    ? editCommandLine(opened)(state)
    : state;

/** Runs the command line, with `pasted` put in at its caret. */
export const submit =
  (pasted = ''): Update =>
  (state) => {
    const line = state.commandLine.before + pasted + state.commandLine.after;
    const askAgainIfRefused: Update = (next) =>
      next.shownMatch === state.shownMatch && !next.overlay && next.message?.tone === 'refusal'
        ? openIfAskedForCard(next)
        : next;
    return inOrder(
      close,
      editCommandLine((typed) => cleared(remember(typed, line))),
      request({ kind: 'submit', line }),
      afterwards(askAgainIfRefused),
    )({ ...state, typedAt: state.now });
  };

const completeWord: Update = (state) => {
  const candidates = completions(state.session, textOf(state.commandLine));
  const completed = editCommandLine((line) => complete(line, candidates))(state);
  return candidates.length > 1 ? say(candidates.join('  '))(completed) : completed;
};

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
