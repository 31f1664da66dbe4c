import chalk from 'chalk';
import type { DOMElement } from 'ink';
import { createRef } from 'react';
import type { Store } from '../app/store.js';
import { isOn } from '../engine/option.js';
import { SUSPEND_KEY } from '../features/settings/bindings.js';
import { MOUSE } from '../features/settings/options.js';
import { copyingSequence } from '../services/platform.js';
import { App } from './App.js';
import { clickAt } from './components/Clickable.js';
import { SPINNER_MS } from './screens/play/Messages.js';
import type { State, Update } from './state/state.js';
import { ScreenStore } from './store.js';
import type { Cells } from './terminal/cells.js';
import { colourDepthOf } from './terminal/environment.js';
import { InkHost } from './terminal/ink-host.js';
import type { Input } from './terminal/key-codes.js';
import { Screen } from './terminal/screen.js';
import { Terminal } from './terminal/terminal.js';

const GLIDE_FRAME_MS = 20;
const CLICK_AGAIN_MS = 1000;

/** Plays in the full screen until the player quits. */
export function playFullScreen(game: Store, endBy: (signal: NodeJS.Signals) => void): Promise<void> {
  return new Promise((resolve, reject) => new FullScreen(game, resolve, reject, endBy).start());
}

/** Joins the terminal, the screen's store and Ink, and keeps time for them. */
class FullScreen {
  private readonly screen = new Screen();
  private readonly root = createRef<DOMElement>();
  private readonly terminal: Terminal;
  private readonly store: ScreenStore;
  private readonly ink: InkHost;
  private frame: Cells = [];
  /** The state that Ink is known to have laid out. */
  private flushed: State | undefined;
  /** The last click on the table's key line. */
  private keyClick: { readonly x: number; readonly at: number; readonly click?: Update } | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isOver = false;

  constructor(
    private readonly game: Store,
    private readonly onQuit: () => void,
    onError: (error: unknown) => void,
    endBy: (signal: NodeJS.Signals) => void,
  ) {
    const depth = colourDepthOf(process.stdout, process.env);
    // Left to itself, chalk turns off every style under CI or FORCE_COLOR=0, the caret's too.
    chalk.level = depth;
    this.terminal = new Terminal({
      input: (inputs) => this.handle(inputs),
      invalidate: () => this.redraw(),
      pause: () => game.checkpoint(),
      resume: () => game.skipTime(),
      end: endBy,
    });
    this.store = new ScreenStore(game, this.terminal.size, {
      depth,
      isAnimated: true,
      isLive: true,
      now: () => performance.now(),
      type: (text) => this.type(text),
      copy: (text) => this.terminal.write(copyingSequence(text)),
      quit: () => this.quit(),
    });
    this.ink = new InkHost(<App store={this.store} ref={this.root} />, (frame) => this.show(frame), onError);
  }

  start(): void {
    // React draws a change that comes by itself, such as a solver's answer. The timer must then be set anew.
    this.store.subscribe(() => this.after(0, () => this.idle()));
    this.terminal.open();
    this.tick();
  }

  /** However many keys for the table arrive at once, they are drawn once. No screen can take Ctrl-C, Ctrl-Z or Ctrl-L away. */
  private handle(inputs: readonly Input[]): void {
    for (const input of inputs) {
      const name = input.kind === 'key' ? input.name : undefined;
      if (this.isOver) return;
      if (name === 'ctrl-c') this.quit();
      else if (name === SUSPEND_KEY && !this.store.state.keys.actions.has(name)) this.terminal.suspend();
      else if (name === 'ctrl-l') this.redraw();
      else this.store.dispatch({ kind: 'input', input, click: this.clickOf(input) });
    }
    this.tick();
  }

  /** The table's key line changes with each move, so a run of clicks on "undo" keeps to what the first one hit. */
  private clickOf(input: Input): Update | undefined {
    if (input.kind !== 'press') return undefined;
    this.flush();
    const [{ size, overlay }, last, at] = [this.store.state, this.keyClick, performance.now()];
    const isOnKeys = input.y === size.rows - 1 && !overlay;
    const repeated =
      isOnKeys && last?.x === input.x && at - last.at < CLICK_AGAIN_MS ? last.click : undefined;
    const click = repeated ?? (this.root.current ? clickAt(this.root.current, input.x, input.y) : undefined);
    this.keyClick = isOnKeys ? { x: input.x, at, click } : undefined;
    return click;
  }

  /** `TextInput` edits the text that it was last drawn with. Enter edits nothing, so it need not wait for a frame. */
  private type(text: string): void {
    const { commandLine, overlay } = this.store.state;
    const isStale = text !== '\r' && commandLine.before !== this.flushed?.commandLine.before;
    if (isStale || overlay !== this.flushed?.overlay) this.flush();
    this.ink.type(text);
  }

  private flush(): void {
    if (this.flushed === this.store.state) return;
    this.flushed = this.store.state;
    this.ink.flush(this.flushed.size);
  }

  private show(frame: Cells): void {
    const { size, look, session } = this.store.state;
    this.frame = frame;
    this.terminal.setMouse(isOn(session.settings, MOUSE));
    this.terminal.write(this.screen.update(frame, size, look.isAscii));
  }

  private redraw(): void {
    this.screen.forget();
    this.store.dispatch({ kind: 'resize', size: this.terminal.size });
    this.tick();
    // Ink commits nothing if nothing has changed.
    this.show(this.frame);
  }

  private tick(): void {
    if (this.isOver) return;
    // While the game waits for more room, or for the shell, so does its clock.
    if (this.store.state.stage.geometry && !this.terminal.isSuspended) this.game.tick();
    else this.game.skipTime();
    this.store.readFacts();
    this.flush();
    this.idle();
  }

  private idle(): void {
    this.after(msToNextFrame(this.store.state, this.game.isClockRunning), () => this.tick());
    this.game.thinkAhead();
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    if (!this.isOver) this.timer = setTimeout(action, ms);
  }

  private quit(): void {
    this.isOver = true;
    clearTimeout(this.timer);
    this.game.close();
    this.terminal.close();
    this.onQuit();
  }
}

function msToNextFrame({ stage, overlay, task, session: { match } }: State, isClockRunning: boolean): number {
  if (stage.motion) return GLIDE_FRAME_MS;
  const toNextSecond = !isClockRunning || !stage.geometry ? 1000 : 1001 - (match.elapsedMs % 1000);
  return Math.min(overlay?.screen.frameMs?.(overlay.props) ?? toNextSecond, task ? SPINNER_MS : Infinity);
}
