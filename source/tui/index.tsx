import chalk from 'chalk';
import type { DOMElement } from 'ink';
import { createRef } from 'react';
import { Store } from '../app/store.js';
import { isWon } from '../session/match.js';
import { copyingSequence } from '../session/records/share.js';
import { isOn, MOUSE } from '../session/settings.js';
import { App } from './components/App.js';
import { FRAME_MS } from './table/Celebration.js';
import { clickAt } from './components/Clickable.js';
import { Controller } from './control/controller.js';
import { Router } from './control/router.js';
import { frameOf, SPINNER_MS } from './frame.js';
import type { Cells } from './terminal/cells.js';
import { colourDepthOf } from './terminal/environment.js';
import { InkHost } from './terminal/ink-host.js';
import type { Input } from './terminal/key-codes.js';
import { Screen } from './terminal/screen.js';
import { Terminal } from './terminal/terminal.js';

const GLIDE_FRAME_MS = 20;

/** Plays in the full screen until the player quits. */
export function playFullScreen(store: Store, endBy: (signal: NodeJS.Signals) => void): Promise<void> {
  return new Promise((resolve, reject) => new FullScreen(store, resolve, reject, endBy).start());
}

/** Joins the terminal, the controls and Ink, and decides when to draw. */
class FullScreen {
  private readonly screen = new Screen();
  private readonly root = createRef<DOMElement>();
  private readonly terminal: Terminal;
  private readonly ink: InkHost;
  private readonly controller: Controller;
  private readonly router: Router;
  private timer: NodeJS.Timeout | undefined;
  private isOver = false;
  /** Whether input has been handled that Ink has not laid out yet. */
  private isStale = false;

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
    this.controller = new Controller(store, {
      depth,
      size: () => this.terminal.size,
      now: () => performance.now(),
      copy: (text) => this.terminal.write(copyingSequence(text)),
    });
    this.router = new Router(this.controller, (x, y) => {
      if (this.isStale) this.render();
      return this.root.current ? clickAt(this.root.current, x, y) : undefined;
    });
  }

  start(): void {
    this.store.listen({
      isAnimated: true,
      isLive: true,
      reply: (reply) => {
        this.controller.onReply(reply);
        this.drawIn(0);
      },
      change: () => {
        this.controller.onChange();
        this.drawIn(0);
      },
      quit: () => this.quit(),
    });
    this.terminal.open();
    this.draw();
  }

  /** However many keys arrive at once, they are drawn once. No mode can take these three away. */
  private handle(inputs: readonly Input[]): void {
    for (const input of inputs) {
      const name = input.kind === 'key' ? input.name : undefined;
      if (this.isOver) return;
      if (name === 'ctrl-c') this.quit();
      else if (name === 'ctrl-z') this.terminal.suspend();
      else if (name === 'ctrl-l') this.screen.forget();
      else this.router.handle(input);
      this.isStale = true;
    }
    this.draw();
  }

  private render(): Cells {
    this.isStale = false;
    return this.ink.render(
      <App frame={frameOf(this.controller, this.router.mouse.pointer)} root={this.root} />,
      this.terminal.size,
    );
  }

  private redraw(): void {
    this.screen.forget();
    this.draw();
  }

  private draw(): void {
    if (this.isOver) return;
    const { controller, store, terminal } = this;
    controller.tick();
    // While the game waits for more room, or for the shell, so does its clock.
    if (controller.geometry && !terminal.isSuspended) store.tick();
    else store.skipTime();
    terminal.setMouse(isOn(store.session.settings, MOUSE));
    terminal.write(this.screen.update(this.render(), terminal.size, controller.look.isAscii));
    this.drawIn(this.msToNextFrame());
    store.thinkAhead();
  }

  private msToNextFrame(): number {
    const { controller, store } = this;
    if (controller.stage.isMoving) return GLIDE_FRAME_MS;
    if (controller.overlay?.mode.covers === 'celebration') return FRAME_MS;
    if (store.task || controller.overlay?.mode.isBusy) return SPINNER_MS;
    const isClockStill =
      isWon(store.session.match) || !controller.geometry || controller.overlay?.mode.covers === 'pause';
    return isClockStill ? 1000 : 1001 - (store.session.match.elapsedMs % 1000);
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
