import { Box } from 'ink';
import TextInput from 'ink-text-input';
import type { ReactElement } from 'react';
import { printable } from '../../basics/text.js';
import { useStore } from '../state/context.js';
import { eraseBack, eraseOn, type Line, moveBack, moveOn, type Stride, typedInto } from '../state/line.js';
import type { Binding, Update } from '../state/state.js';
import { request, unchanged } from '../state/updates.js';
import textWidth from '../terminal/text-width.js';
import { Label, Row } from './text.js';

/** Makes an edit to a line into an update of wherever that line is kept. */
type OnEdit = (edit: (line: Line) => Line) => Update;

type Props = {
  readonly line: Line;
  readonly width: number;
  /** Shown in place of the caret. */
  readonly placeholder?: string;
  /** Every field that has the focus gets the keys. */
  readonly hasFocus?: boolean;
  readonly onEdit: OnEdit;
  readonly onSubmit: Update;
};

/**
 * `TextInput` takes text, Backspace and Enter. It keeps its caret to itself, so it is given only the text before
 * ours, and a new `key` puts its own at the end of that. A long line scrolls sideways to keep the caret in view.
 */
export function TextField({
  line,
  width,
  placeholder,
  hasFocus = true,
  onEdit,
  onSubmit,
}: Props): ReactElement {
  const { update } = useStore();
  const [underCaret = ' ', ...rest] = line.after;
  const scrolled = Math.max(0, textWidth(line.before + underCaret) - width);
  return (
    <Row width={width}>
      <Box marginLeft={-scrolled} flexShrink={0}>
        <Label>
          <TextInput
            key={line.revision}
            value={line.before}
            focus={hasFocus}
            showCursor={false}
            onChange={(before) => update(onEdit((current) => typedInto(current, before)))}
            onSubmit={() => update(onSubmit)}
          />
          {placeholder ? (
            <Label tone="faint">{placeholder}</Label>
          ) : (
            <Label isInverse={hasFocus}>{underCaret}</Label>
          )}
          {rest.join('')}
        </Label>
      </Box>
    </Row>
  );
}

export const typeText = (text: string): Update =>
  text === '' ? unchanged : request({ kind: 'type', text: printable(text) });

export const typeEnter = request({ kind: 'type', text: '\r' });

/** The keys that edit a field, as in a shell. */
export function editingBindings(line: Line, onEdit: OnEdit): Binding[] {
  const by = (edit: typeof moveOn, stride: Stride): Update => onEdit((current) => edit(current, stride));
  // With nothing to erase `TextInput` reports nothing, but an empty line must close.
  const backspace = line.before ? request({ kind: 'type', text: '\x7f' }) : by(eraseBack, 'line');
  return [
    { keys: ['left'], help: 'Move by a character', run: by(moveBack, 'character') },
    { keys: ['right'], help: 'Move by a character', run: by(moveOn, 'character') },
    { keys: ['alt-b', 'ctrl-left'], help: 'Move by a word', run: by(moveBack, 'word') },
    { keys: ['alt-f', 'ctrl-right'], help: 'Move by a word', run: by(moveOn, 'word') },
    { keys: ['alt-left'], run: by(moveBack, 'word') },
    { keys: ['alt-right'], run: by(moveOn, 'word') },
    { keys: ['home', 'ctrl-a'], help: 'Go to the start or the end', run: by(moveBack, 'line') },
    { keys: ['end', 'ctrl-e'], help: 'Go to the start or the end', run: by(moveOn, 'line') },
    { keys: ['backspace'], help: 'Erase a character', run: backspace },
    { keys: ['delete'], help: 'Erase a character', run: by(eraseOn, 'character') },
    { keys: ['ctrl-w', 'alt-backspace'], help: 'Erase the word before', run: by(eraseBack, 'word') },
    { keys: ['alt-d'], help: 'Erase the word after', run: by(eraseOn, 'word') },
    { keys: ['ctrl-k'], help: 'Erase to the end', run: by(eraseOn, 'line') },
  ];
}
