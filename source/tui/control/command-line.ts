import { clamp } from '../../basics/lists.js';
import { printable } from '../../basics/text.js';
import { COMMAND_LIMIT } from '../../session/limits.js';
import type { KeyName } from '../terminal/keys.js';

const KEY_CODES = { left: '\x1b[D', right: '\x1b[C', backspace: '\x7f' };
/** One more than a command may have, so that a longer line is refused and not quietly cut. */
const LONGEST = COMMAND_LIMIT.most + 1;

/**
 * The line being typed. Ink's text input does the editing, through `sendKey`; this keeps track of its caret,
 * because it would run past the ends, and adds history and the keys that it lacks.
 */
export class CommandLine {
  text = '';
  caret = 0;
  /** Goes up when the text is replaced. The text input must then start afresh, or its caret stays put. */
  edition = 0;
  private readonly history: string[] = [];
  /** How far back in the history the line is, and what was typed before going there. */
  private recalled = { depth: 0, draft: '' };

  constructor(private readonly sendKey: (code: string) => void) {}

  get isEmpty(): boolean {
    return this.text === '';
  }

  readonly onChange = (text: string): void => {
    this.text = text;
    if (text === '') this.recalled = { depth: 0, draft: '' };
  };

  insert(typed: string): void {
    const text = printable(typed).slice(0, LONGEST - this.text.length);
    if (text === '') return;
    this.sendKey(text);
    this.caret += text.length;
  }

  replace(text: string): void {
    this.text = text.slice(0, LONGEST);
    this.caret = this.text.length;
    this.edition++;
  }

  clear(): void {
    this.replace('');
    this.recalled = { depth: 0, draft: '' };
  }

  /** Empties the line, and gives what it held with `more` put in at the caret. */
  take(more = ''): string {
    const line = this.text.slice(0, this.caret) + more + this.text.slice(this.caret);
    const remembered = printable(line.slice(0, LONGEST)).trim();
    if (remembered !== '' && remembered !== this.history.at(-1)) this.history.push(remembered);
    this.clear();
    return line;
  }

  recall(steps: 1 | -1): void {
    const depth = clamp(this.recalled.depth + steps, 0, this.history.length);
    const draft = this.recalled.depth === 0 ? this.text : this.recalled.draft;
    this.replace(this.history[this.history.length - depth] ?? draft);
    this.recalled = { depth, draft };
  }

  edit(key: KeyName): void {
    const [before, after] = [this.text.slice(0, this.caret), this.text.slice(this.caret)];
    // The text input counts UTF-16 units, of which an emoji has two.
    const [previous = '', next = ''] = [[...before].at(-1), [...after].at(0)];
    if (key === 'left') this.repeat('left', previous.length);
    else if (key === 'right') this.repeat('right', next.length);
    else if (key === 'home') this.repeat('left', before.length);
    else if (key === 'end') this.replace(this.text);
    else if (key === 'backspace') this.repeat('backspace', previous.length);
    else if (key === 'erase-word') {
      this.repeat('backspace', before.length - before.replace(/\S*\s*$/, '').length);
    } else if (key === 'erase-line' || key === 'escape') this.clear();
    else if (key === 'up' || key === 'previous') this.recall(1);
    else if (key === 'down') this.recall(-1);
    else if (key === 'delete') {
      this.repeat('right', next.length);
      this.repeat('backspace', next.length);
    }
  }

  /** Fills in as much of the last word as all the candidates share. */
  complete(candidates: readonly string[]): void {
    const [first, second] = candidates;
    if (first === undefined) return;
    let shared = first;
    while (!candidates.every((word) => word.startsWith(shared))) shared = shared.slice(0, -1);
    if (shared !== '') this.replace(this.text.replace(/\S*$/, second === undefined ? `${shared} ` : shared));
  }

  private repeat(key: keyof typeof KEY_CODES, times: number): void {
    for (let count = 0; count < times; count++) {
      this.sendKey(KEY_CODES[key]);
      this.caret += key === 'right' ? 1 : -1;
    }
  }
}
