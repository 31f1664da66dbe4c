import { type Instance, render } from 'ink';
import { EventEmitter } from 'node:events';
import type { ReactNode } from 'react';
import Canvas from './canvas.js';
import type { Cells } from './cells.js';
import type { Size } from './screen.js';

/** What Ink asks of an input before it lets a component take keys. */
const TERMINAL_LIKE = { isTTY: true, setRawMode() {}, setEncoding() {}, ref() {}, unref() {} };

/** Runs Ink on stand-in streams, and passes on the frame of every commit. */
export class InkHost {
  private readonly unread: string[] = [];
  /** Given the real output, Ink would clear the screen for every full-height frame. */
  private readonly output = Object.assign(new EventEmitter(), { write: () => true });
  /** Given the real input, it would take all the keys that come at once for one. */
  private readonly input = Object.assign(new EventEmitter(), TERMINAL_LIKE, {
    read: () => this.unread.shift() ?? null,
  });
  private instance: Instance | undefined;

  constructor(
    private readonly tree: ReactNode,
    onFrame: (cells: Cells) => void,
    private readonly onError: (error: unknown) => void,
  ) {
    Canvas.onFrame = onFrame;
  }

  /** Commits now what React would commit a microtask later. */
  flush(size: Size): void {
    Object.assign(this.output, size);
    if (this.instance) return this.instance.rerender(this.tree);
    this.instance = render(this.tree, {
      stdin: this.input as unknown as NodeJS.ReadStream,
      stdout: this.output as unknown as NodeJS.WriteStream,
      // Debug mode hands over every frame whole and unthrottled, under CI too.
      debug: true,
      exitOnCtrlC: false,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
    this.instance.waitUntilExit().catch(this.onError);
  }

  /** One key, or a run of text, for the components that take input. They have handled it when this returns. */
  type(text: string): void {
    this.unread.push(text);
    this.input.emit('readable');
  }
}
