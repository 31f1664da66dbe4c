import chalk from 'chalk';
import type { Store } from '../app/store.js';
import { isOn, MOUSE } from '../session/settings.js';
import { App, SPINNER_MS } from './components/App.js';
import { CELEBRATION_MS, FRAME_MS } from './components/Celebration.js';
import { Keymap } from './control/keymap.js';
import { Ui } from './control/ui.js';
import { colourDepthOf } from './terminal/environment.js';
import { InkHost } from './terminal/ink-host.js';
import type { Input } from './terminal/key-codes.js';
import { Screen } from './terminal/screen.js';
import { Terminal } from './terminal/terminal.js';

/** Plays in the full screen until the player quits. */
export function playFullScreen(store: Store, endBy: (signal: NodeJS.Signals) => void): Promise<void> {
  return new Promise((resolve, reject) => new FullScreen(store, resolve, reject, endBy).start());
}

/** Joins the terminal, the key map and Ink, and decides when to draw. */
class FullScreen {
  private readonly screen = new Screen();
  private readonly terminal: Terminal;
  private readonly ink: InkHost;
  private readonly ui: Ui;
  private readonly keymap: Keymap;
  private timer: NodeJS.Timeout | undefined;
  private isOver = false;

  constructor(
    private readonly store: Store,
    private readonly onQuit: () => void,
    onError: (error: unknown) => void,
    endBy: (signal: NodeJS.Signals) => void,
  ) {
    const depth = colourDepthOf(process.stdout, process.env);
    // Left to itself, chalk turns off every style under CI or FORCE_COLOR=0, the caret's too.
    chalk.level = depth;
    this.ink = new InkHost(onError);
    this.terminal = new Terminal({
      input: (inputs) => this.handle(inputs),
      invalidate: () => this.redraw(),
      pause: () => store.checkpoint(),
      resume: () => store.skipTime(),
      end: endBy,
    });
    this.ui = new Ui(store, {
      depth,
      size: () => this.terminal.size,
      now: () => performance.now(),
    });
    this.keymap = new Keymap(this.ui);
  }

  start(): void {
    this.store.listen({
      isAnimated: true,
      isLive: true,
      reply: (reply) => {
        this.ui.onReply(reply);
        this.drawIn(0);
      },
      change: () => {
        this.ui.onChange();
        this.drawIn(0);
      },
      quit: () => this.quit(),
    });
    this.terminal.open();
    this.draw();
  }

  /** However many keys arrive at once, they are drawn once. */
  private handle(inputs: readonly Input[]): void {
    for (const input of inputs) {
      const name = input.kind === 'key' ? input.name : undefined;
      if (this.isOver) return;
      if (name === 'ctrl-c') this.quit();
      else if (name === 'ctrl-z') this.terminal.suspend();
      else if (name === 'ctrl-l') this.screen.forget();
      else this.keymap.handle(input);
    }
    this.draw();
  }

  private render(): string {
    return this.ink.render(<App ui={this.ui} />, this.terminal.size);
  }

  private redraw(): void {
    this.screen.forget();
    this.draw();
  }

  private draw(): void {
    if (this.isOver) return;
    const { ui, store, terminal } = this;
    if (ui.overlay?.kind === 'celebration' && performance.now() - ui.overlay.startedAt > CELEBRATION_MS) {
      ui.showResult();
    }
    // While the game waits for more room, or for the shell, so does its clock.
    if (ui.geometry && !terminal.isSuspended) store.tick();
    else store.skipTime();
    terminal.setMouse(isOn(store.session.settings, MOUSE));
    terminal.write(this.screen.update(this.render(), terminal.size, ui.look.isAscii));
    this.drawIn(this.msToNextFrame());
    store.thinkAhead();
  }

  private msToNextFrame(): number {
    if (this.ui.overlay?.kind === 'celebration') return FRAME_MS;
    if (this.store.task) return SPINNER_MS;
    return this.ui.isWon || !this.ui.geometry ? 1000 : 1001 - (this.store.session.match.elapsedMs % 1000);
  }

  private drawIn(ms: number): void {
    clearTimeout(this.timer);
    if (!this.isOver) this.timer = setTimeout(() => this.draw(), ms);
  }

  private quit(): void {
    this.isOver = true;
    clearTimeout(this.timer);
    this.store.close();
    this.terminal.close();
    this.onQuit();
  }
}
