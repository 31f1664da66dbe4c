import { ERASE_LINE, type Output } from '../services/platform.js';

/** A shorter wait is not worth a word. */
const FIRST_SHOWN_MS = 250;
const SPINNER = '|/-\\';

/** Says what a slow start is doing, on a terminal. In line mode it never moves the cursor. */
export class StatusLine {
  private text = '';
  private turns = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly output: Output,
    private readonly isPlain: boolean,
  ) {}

  readonly show = (text: string): void => {
    this.text = text;
    if (this.output.isTerminal) this.timer ??= setInterval(() => this.draw(), FIRST_SHOWN_MS);
  };

  clear(): void {
    clearInterval(this.timer);
    if (this.turns > 0 && !this.isPlain) void this.output.write(ERASE_LINE);
  }

  private draw(): void {
    const turn = this.turns++;
    if (!this.isPlain) {
      void this.output.write(`${ERASE_LINE}${SPINNER.charAt(turn % SPINNER.length)} ${this.text}...`);
    } else if (turn === 0) void this.output.write(`${this.text}...\n`);
  }
}
