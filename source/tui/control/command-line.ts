import { clamp } from '../../basics/lists.js';
import { printable } from '../../basics/text.js';
import { COMMAND_LIMIT } from '../../session/limits.js';

/** One more than a command may have, so that a longer line is refused and not quietly cut. */
const LONGEST = COMMAND_LIMIT.most + 1;

/** How far the caret goes in one step. */
export type Stride = 'character' | 'word' | 'line';

const BEFORE_CARET: Record<Stride, RegExp> = {
  character: /\P{M}?\p{M}*$/u,
  word: /(?<!\S)\S*\s*$/,
  line: /^.*$/s,
};
const AFTER_CARET: Record<Stride, RegExp> = { character: /^\P{M}?\p{M}*/u, word: /^\s*\S*/, line: /^.*$/s };

/** The line being typed: the one owner of its text, its caret and its history. */
export class CommandLine {
  /** Opened by its key, and so taking keys although it is empty. */
  private isAsked = false;
  private before = '';
  private after = '';
  private readonly history: string[] = [];
  /** How far back in the history the line is, and what was typed before going there. */
  private recalled = { depth: 0, draft: '' };

  get text(): string {
    return this.before + this.after;
  }

  get caret(): number {
    return this.before.length;
  }

  get isEmpty(): boolean {
    return this.text === '';
  }

  get isOpen(): boolean {
    return this.isAsked || !this.isEmpty;
  }

  open(): void {
    this.isAsked = true;
  }

  insert(typed: string): void {
    this.before += printable(typed).slice(0, LONGEST - this.text.length);
  }

  clear(): void {
    this.isAsked = false;
    this.replace('');
    this.recalled = { depth: 0, draft: '' };
  }

  /** Empties the line, and gives what it held with `more` put in at the caret. */
  take(more = ''): string {
    const line = this.before + more + this.after;
    const remembered = printable(line.slice(0, LONGEST)).trim();
    if (remembered !== '' && remembered !== this.history.at(-1)) this.history.push(remembered);
    this.clear();
    return line;
  }

  recall(steps: 1 | -1): void {
    const from = this.isEmpty ? 0 : this.recalled.depth;
    const depth = clamp(from + steps, 0, this.history.length);
    const draft = from === 0 ? this.text : this.recalled.draft;
    this.replace(this.history[this.history.length - depth] ?? draft);
    this.recalled = { depth, draft };
  }

  moveBack(stride: Stride): void {
    this.after = this.eraseBack(stride) + this.after;
  }

  moveOn(stride: Stride): void {
    this.before += this.eraseOn(stride);
  }

  /** Gives what it erased. */
  eraseBack(stride: Stride): string {
    if (this.isEmpty) this.isAsked = false;
    const [erased = ''] = BEFORE_CARET[stride].exec(this.before) ?? [];
    this.before = this.before.slice(0, this.before.length - erased.length);
    return erased;
  }

  eraseOn(stride: Stride): string {
    const [erased = ''] = AFTER_CARET[stride].exec(this.after) ?? [];
    this.after = this.after.slice(erased.length);
    return erased;
  }

  /** Fills in as much of the last word as all the candidates share. */
  complete(candidates: readonly string[]): void {
    const [first, second] = candidates;
    if (first === undefined) return;
    let shared = first;
    while (!candidates.every((word) => word.startsWith(shared))) shared = shared.slice(0, -1);
    if (shared !== '') this.replace(this.text.replace(/\S*$/, second === undefined ? `${shared} ` : shared));
  }

  private replace(text: string): void {
    [this.before, this.after] = [text.slice(0, LONGEST), ''];
  }
}
