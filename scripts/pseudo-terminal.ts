import xterm from '@xterm/headless';
import { spawn, type IPty } from 'node-pty';

export type Options = {
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: Readonly<Record<string, string | undefined>>;
};

const END_OF_FRAME = '\x1b[?2026l';
/** Only a hang comes near this. */
const PATIENCE_MS = 60_000;

/** A program in a real pseudo-terminal, with an emulator that keeps its screen. For tests, benchmarks and the picture. */
export class PseudoTerminal {
  readonly emulator: xterm.Terminal;
  /** Resolves once the program has ended. Its very last output may never arrive. */
  readonly exit: Promise<{ exitCode: number; signal?: number }>;
  output = '';
  private readonly pty: IPty;
  private readonly watchers = new Set<() => void>();
  private hasEnded = false;

  constructor(
    [file = '', ...args]: readonly string[],
    { columns: cols = 80, rows = 24, env = {} }: Options = {},
  ) {
    const base = { PATH: process.env.PATH, TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: 'C.UTF-8' };
    const defined = Object.entries({ ...base, ...env }).filter(([, value]) => value !== undefined);
    this.emulator = new xterm.Terminal({
      cols,
      rows,
      allowProposedApi: true,
      scrollback: 5000,
      logLevel: 'off',
    });
    this.pty = spawn(file, args, { cols, rows, env: Object.fromEntries(defined) });
    this.pty.onData((data) => {
      this.output += data;
      this.emulator.write(data, () => this.notify());
    });
    this.exit = new Promise((resolve) => {
      this.pty.onExit((status) =>
        this.emulator.write('', () => {
          this.hasEnded = true;
          this.notify();
          resolve(status);
        }),
      );
    });
  }

  get pid(): number {
    return this.pty.pid;
  }

  /** With the scrollback, when the normal screen is showing. */
  get lines(): string[] {
    const { active } = this.emulator.buffer;
    return Array.from(
      { length: active.length },
      (_, y) => active.getLine(y)?.translateToString(false, 0, this.emulator.cols).trimEnd() ?? '',
    );
  }

  get text(): string {
    return this.lines.join('\n');
  }

  send(input: string): void {
    this.pty.write(input);
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  /** The whole group, so that a game dies with the shell around it. */
  kill(signal: NodeJS.Signals): void {
    try {
      if (!this.hasEnded) process.kill(-this.pid, signal);
    } catch {
      // It has just ended by itself.
    }
  }

  /** Waits until the screen shows something, never judging half a frame. */
  until(wanted: string | RegExp | (() => boolean)): Promise<void> {
    const isMet =
      typeof wanted === 'function'
        ? wanted
        : (): boolean => (typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text));
    return new Promise((resolve, reject) => {
      const end = (isFound: boolean): void => {
        clearTimeout(timer);
        this.watchers.delete(watch);
        if (isFound) resolve();
        else reject(new Error(`The screen never showed ${String(wanted)}:\n${this.text}`));
      };
      const watch = (): void => {
        if (!this.emulator.modes.synchronizedOutputMode && isMet()) end(true);
        else if (this.hasEnded) end(false);
      };
      const timer = setTimeout(() => end(false), PATIENCE_MS);
      this.watchers.add(watch);
      watch();
    });
  }

  /** The next whole frame as it arrives, without the emulator's delay. */
  nextFrame(): Promise<string> {
    return new Promise((resolve) => {
      let frame = '';
      const listener = this.pty.onData((data) => {
        frame += data;
        if (!frame.includes(END_OF_FRAME)) return;
        listener.dispose();
        resolve(frame);
      });
    });
  }

  private notify(): void {
    for (const watch of this.watchers) watch();
  }
}
