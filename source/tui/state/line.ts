import { COMMAND_LIMIT } from '../../basics/limits.js';
import { clamp } from '../../basics/lists.js';
import { Stack } from '../../basics/stack.js';
import { printable } from '../../basics/text.js';

/** A line that is being typed, split at its caret. */
export type Line = {
  readonly before: string;
  readonly after: string;
  /** Counts the edits. */
  readonly revision: number;
  /** Opened by its key, and so taking keys although it is empty. */
  readonly isOpenedByKey?: boolean;
  readonly history: Stack<string>;
  /** How far back in the history the line is, and what was typed before going there. */
  readonly recalled?: { readonly depth: number; readonly draft: string };
};

/** How far the caret goes in one step. */
export type Stride = 'character' | 'word' | 'line';

/** One more than a command may have, so that a longer line is refused and not quietly cut. */
const LONGEST = COMMAND_LIMIT.most + 1;

/* Functions, since to make a pattern with Unicode's classes would slow every start. */
const beforeCaret = (stride: Stride): RegExp =>
  ({ character: /\P{M}?\p{M}*$/u, word: /(?<!\S)\S*\s*$/, line: /^.*$/s })[stride];
const afterCaret = (stride: Stride): RegExp =>
  ({ character: /^\P{M}?\p{M}*/u, word: /^\s*\S*/, line: /^.*$/s })[stride];

export const EMPTY_LINE: Line = { before: '', after: '', revision: 0, history: new Stack() };

export const textOf = ({ before, after }: Line): string => before + after;

export const isOpen = (line: Line): boolean => line.isOpenedByKey === true || textOf(line) !== '';

export const opened = (line: Line): Line => ({ ...line, isOpenedByKey: true });

const edited = (line: Line, before: string, after: string): Line => ({
  ...line,
  before: before.slice(0, LONGEST - after.length),
  after,
  revision: line.revision + 1,
});

export const cleared = (line: Line): Line => ({
  ...EMPTY_LINE,
  history: line.history,
  revision: line.revision + 1,
});

/** With what `TextInput` has made of the text before the caret. Its Backspace can take half a character. */
export const typedInto = (line: Line, before: string): Line =>
  before.length < line.before.length ? eraseBack(line, 'character') : edited(line, before, line.after);

export function eraseBack(line: Line, stride: Stride): Line {
  if (textOf(line) === '') return { ...line, isOpenedByKey: false };
  return edited(line, line.before.replace(beforeCaret(stride), ''), line.after);
}

export const eraseOn = (line: Line, stride: Stride): Line =>
  edited(line, line.before, line.after.replace(afterCaret(stride), ''));

export function moveBack(line: Line, stride: Stride): Line {
  const erased = eraseBack(line, stride);
  return { ...erased, after: textOf(line).slice(erased.before.length) };
}

export function moveOn(line: Line, stride: Stride): Line {
  const erased = eraseOn(line, stride);
  return { ...erased, before: textOf(line).slice(0, textOf(line).length - erased.after.length) };
}

export function remember(line: Line, text: string): Line {
  const entry = printable(text.slice(0, LONGEST)).trim();
  return entry === '' || entry === line.history.top ? line : { ...line, history: line.history.push(entry) };
}

/** One step back in the history, or with -1 one step towards the present. */
export function recall(line: Line, steps: 1 | -1): Line {
  const { history, recalled } = line;
  const from = recalled?.depth && textOf(line) !== '' ? recalled : { depth: 0, draft: textOf(line) };
  const depth = clamp(from.depth + steps, 0, history.size);
  const entry = depth > 0 ? history.pop(depth - 1).top : undefined;
  return { ...edited(line, entry ?? from.draft, ''), recalled: { ...from, depth } };
}

/** Fills in as much of the last word as all the candidates share. */
export function complete(line: Line, candidates: readonly string[]): Line {
  let [shared = ''] = candidates;
  while (!candidates.every((word) => word.startsWith(shared))) shared = shared.slice(0, -1);
  const word = candidates.length === 1 ? `${shared} ` : shared;
  return shared === '' ? line : edited(line, textOf(line).replace(/\S*$/, word), '');
}
