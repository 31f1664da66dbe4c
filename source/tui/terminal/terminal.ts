import { writeSync } from 'node:fs';
import { KeyDecoder, type Input } from './keys.js';
import type { Size } from './screen.js';

/** The alternate screen, no cursor, no wrapping at the edge, bracketed paste. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const MOUSE_ON = '\x1b[?1000h\x1b[?1002h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1002l\x1b[?1000l';
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** Without a shell that does job control, the stop is ignored and no SIGCONT comes. */
const IGNORED_STOP_MS = 250;
const CAN_SUSPEND = process.platform !== 'win32';

export type TerminalEvents = {
  input(inputs: readonly Input[]): void;
  /** What is on the screen can no longer be trusted: it was resized, or shown to the shell. */
  invalidate(): void;
  pause(): void;
  resume(): void;
  /** The process is about to end. */
  end(): void;
};

/** Borrows the player's terminal, and gives it back however the game ends or pauses. */
export class Terminal {
  private readonly decoder = new KeyDecoder();
  private decoderTimer: NodeJS.Timeout | undefined;
  private isEntered = false;
  private isMouseOn = false;

  constructor(private readonly events: TerminalEvents) {}

  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  get isSuspended(): boolean {
    return !this.isEntered;
  }

  open(): void {
    process.on('exit', () => this.leave());
    for (const signal of ENDING_SIGNALS) process.once(signal, () => this.endBy(signal));
    process.stdout.on('resize', () => this.events.invalidate());
    process.stdin.setEncoding('utf8');
    process.stdin.on('data', (chunk: string) => this.receive(this.decoder.decode(chunk)));
    for (const event of ['end', 'error']) process.stdin.on(event, () => this.endBy('SIGHUP'));
    this.enter();
  }

  close(): void {
    clearTimeout(this.decoderTimer);
    this.leave();
    process.stdin.pause();
  }

  write(text: string): void {
    if (this.isEntered && text !== '') process.stdout.write(text);
  }

  setMouse(isOn: boolean): void {
    if (!this.isEntered || isOn === this.isMouseOn) return;
    this.isMouseOn = isOn;
    this.write(isOn ? MOUSE_ON : MOUSE_OFF);
  }

  readonly suspend = (): void => {
    if (!CAN_SUSPEND || !this.isEntered) return;
    this.events.pause();
    this.leave();
    const resume = (): void => {
      clearTimeout(timer);
      process.off('SIGCONT', resume);
      this.enter();
      this.events.resume();
      this.events.invalidate();
      // A resize made meanwhile went to the shell.
      process.kill(process.pid, 'SIGWINCH');
    };
    const timer = setTimeout(resume, IGNORED_STOP_MS);
    process.on('SIGCONT', resume);
    // The whole group, or a wrapper such as npm would go on waiting and the shell with it.
    process.kill(0, 'SIGTSTP');
  };

  private receive(inputs: readonly Input[]): void {
    clearTimeout(this.decoderTimer);
    if (inputs.length > 0) this.events.input(inputs);
    const { patienceMs } = this.decoder;
    if (patienceMs !== undefined) {
      this.decoderTimer = setTimeout(() => this.receive(this.decoder.flush()), patienceMs);
    }
  }

  private enter(): void {
    this.isEntered = true;
    process.stdin.setRawMode(true);
    if (CAN_SUSPEND) process.on('SIGTSTP', this.suspend);
    this.write(ENTER);
  }

  private leave(): void {
    if (!this.isEntered) return;
    const restore = (this.isMouseOn ? MOUSE_OFF : '') + LEAVE;
    [this.isEntered, this.isMouseOn] = [false, false];
    process.off('SIGTSTP', this.suspend);
    try {
      writeSync(process.stdout.fd, restore);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has closed, so there is nothing to give back.
    }
  }

  /** Raising the signal again tells the shell what happened; `process.exit` aborts if the terminal is gone. */
  private endBy(signal: NodeJS.Signals): void {
    this.events.end();
    this.leave();
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
}
