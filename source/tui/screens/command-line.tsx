import { memo, type ReactElement } from 'react';
import { COMMANDS } from '../../app/commands.js';
import { hasPileKeys } from '../../features/settings/bindings.js';
import { completions, parseLine } from '../../language/line.js';
import type { Session } from '../../session/session.js';
import { editingBindings, TextField, typeEnter } from '../components/TextField.js';
import { Bar, Label } from '../components/text.js';
import { onScreen } from '../looks/wording.js';
import { useScreenState } from '../state/context.js';
import { cleared, complete, isOpen, opened, recall, remember, textOf } from '../state/line.js';
import type { Screen, Update } from '../state/state.js';
import { afterwards, close, editCommandLine, inOrder, request, say } from '../state/updates.js';

const PROMPT = '> ';
const HISTORY = { help: 'Earlier and later commands', offer: ['history', 4] } as const;

/** The command line, while it is open. */
export const typing: Screen = {
  takesText: true,
  bindings: (_, { session, look, commandLine }) => [
    {
      keys: ['enter'],
      help: 'Run the command',
      offer: [onScreen(preview(session, textOf(commandLine)), { session, look }), 1],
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
  const hasFocus = useScreenState(({ overlay }) => isOpen(line) || !overlay?.screen.takesText);
  return (
    <Bar>
      <Label tone="accent" width={PROMPT.length}>
        {PROMPT}
      </Label>
      <TextField
        line={line}
        width={Math.max(1, columns - PROMPT.length)}
        placeholder={needsKey && hasFocus && !isOpen(line) ? 'Press : to type a command' : undefined}
        hasFocus={hasFocus}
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
  const candidates = completions(textOf(state.commandLine), state.session, COMMANDS);
  const completed = editCommandLine((line) => complete(line, candidates))(state);
  return candidates.length > 1 ? say(candidates.join('  '))(completed) : completed;
};

/** What Enter would do with a typed line. */
function preview(session: Session, text: string): string {
  const call = parseLine(text, session, COMMANDS);
  return call.ok ? (call.value?.preview?.(session) ?? call.value?.name ?? 'nothing') : 'not a command yet';
}
