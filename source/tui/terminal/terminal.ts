import { writeSync } from 'node:fs';
import { onExit } from 'signal-exit';
import { hasMouse } from './environment.js';
import { isInBackground } from './job-control.js';
import type { Input } from './key-codes.js';
import { KeyDecoder } from './keys.js';
import type { Size } from './screen.js';

/** The alternate screen, no cursor, no wrapping at the edge, bracketed paste. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
/** It first goes below the last row, which is where the shell's prompt belongs if there is no alternate screen. */
const LEAVE = '\x1b[0m\x1b[9999;1H\r\n\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
const MOUSE_ON = '\x1b[?1000h\x1b[?1002h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1006l\x1b[?1002l\x1b[?1000l';
/** Without a shell that does job control, the stop is ignored and no SIGCONT comes. */
const IGNORED_STOP_MS = 250;
const SUSPENDED = 'Solitaire is suspended. Type "fg" to come back to it.\r\n';
const CAN_SUSPEND = process.platform !== 'win32';

export type TerminalEvents = {
  input(inputs: readonly Input[]): void;
  /** What is on the screen can no longer be trusted: it was resized, or shown to the shell. */
  invalidate(): void;
  pause(): void;
  resume(): void;
  /** The terminal has been given back, and the process must end. */
  end(signal: NodeJS.Signals): void;
};

/** Borrows the player's terminal, and gives it back however the game ends or pauses. */
export class Terminal {
  private readonly decoder = new KeyDecoder(process.env.SSH_CONNECTION !== undefined);
  private decoderTimer: NodeJS.Timeout | undefined;
  private stopTimer: NodeJS.Timeout | undefined;
  private stopWatchingSignals: (() => void) | undefined;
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
    if (CAN_SUSPEND) process.on('SIGCONT', this.resume);
    process.stdout.on('resize', () => this.events.invalidate());
    process.stdin.on('data', (chunk: Buffer) => this.receive(this.decoder.decode(chunk, performance.now())));
    for (const event of ['end', 'error']) process.stdin.on(event, () => this.end('SIGHUP'));
    this.enter();
  }

  close(): void {
    clearTimeout(this.decoderTimer);
    process.off('SIGCONT', this.resume);
    this.leave();
    process.stdin.pause();
  }

  write(text: string): void {
    if (this.isEntered && text !== '') process.stdout.write(text);
  }

  setMouse(isWanted: boolean): void {
    const isOn = isWanted && hasMouse(process.platform, process.versions.node);
    if (!this.isEntered || isOn === this.isMouseOn) return;
    this.isMouseOn = isOn;
    this.write(isOn ? MOUSE_ON : MOUSE_OFF);
  }

  readonly suspend = (): void => {
    if (!CAN_SUSPEND || !this.isEntered) return;
    this.events.pause();
    this.leave(SUSPENDED);
    this.stop();
  };

  private stop(): void {
    this.stopTimer = setTimeout(this.resume, IGNORED_STOP_MS);
    // The whole group, or a wrapper such as npm would go on waiting and the shell with it.
    process.kill(0, 'SIGTSTP');
  }

  /** Also after a stop from outside, when the shell has reset the terminal without the game's knowing. */
  private readonly resume = (): void => {
    clearTimeout(this.stopTimer);
    if (isInBackground()) {
      // A signal that came with this one gets its turn first.
      this.stopTimer = setTimeout(() => (this.isEntered ? this.suspend() : this.stop()), 0);
      return;
    }
    this.release();
    // Node skips a change to the mode that it believes the terminal to be in.
    process.stdin.setRawMode(false);
    this.enter();
    this.events.resume();
    this.events.invalidate();
    // A resize made meanwhile went to the shell.
    process.kill(process.pid, 'SIGWINCH');
  };

  private receive(inputs: readonly Input[]): void {
    clearTimeout(this.decoderTimer);
    if (inputs.length > 0) this.events.input(inputs);
    const { patienceMs } = this.decoder;
    if (patienceMs !== undefined) {
      this.decoderTimer = setTimeout(() => this.receive(this.decoder.flush(performance.now())), patienceMs);
    }
  }

  private enter(): void {
    process.stdin.setRawMode(true);
    this.isEntered = true;
    this.stopWatchingSignals = onExit((_, signal) => {
      if (signal) this.end(signal);
    });
    if (CAN_SUSPEND) process.on('SIGTSTP', this.suspend);
    this.write(ENTER);
  }

  /** While the shell has the terminal there is nothing to tidy, so a signal may end the process outright. */
  private release(): void {
    [this.isEntered, this.isMouseOn] = [false, false];
    this.stopWatchingSignals?.();
    process.off('SIGTSTP', this.suspend);
  }

  private leave(lastWords = ''): void {
    if (!this.isEntered) return;
    try {
      writeSync(process.stdout.fd, (this.isMouseOn ? MOUSE_OFF : '') + LEAVE + lastWords);
      if (!isInBackground()) process.stdin.setRawMode(false);
    } catch {
      // The terminal has closed, so there is nothing to give back.
    }
    this.release();
  }

  private end(signal: NodeJS.Signals): void {
    this.events.pause();
    this.leave();
    this.events.end(signal);
  }
}
