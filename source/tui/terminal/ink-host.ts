import { EventEmitter } from 'node:events';
import { render, type Instance } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from './screen.js';

/** What Ink reads. Given the real input, it would drop fast keys and type mouse reports. */
class StandInInput extends EventEmitter {
  readonly isTTY = true;
  private pending: string | null = null;

  send(text: string): void {
    this.pending = text;
    this.emit('readable');
  }

  read(): string | null {
    const { pending } = this;
    this.pending = null;
    return pending;
  }

  setRawMode(): void {}
  setEncoding(): void {}
  ref(): void {}
  unref(): void {}
}

/** What Ink writes. Given the real output, it would clear the screen for every full-height frame. */
class StandInOutput extends EventEmitter {
  columns = 0;
  rows = 0;
  frame = '';

  write(frame: string): boolean {
    this.frame = frame;
    return true;
  }
}

/** Runs Ink on stand-in streams: keys go in one at a time, and whole frames come out at once. */
export class InkHost {
  private readonly input = new StandInInput();
  private readonly output = new StandInOutput();
  private instance: Instance | undefined;

  constructor(private readonly onError: (error: unknown) => void) {}

  render(tree: ReactNode, size: Size): string {
    Object.assign(this.output, size);
    if (this.instance) this.instance.rerender(tree);
    else this.instance = this.mount(tree);
    return this.output.frame;
  }

  /** Render before the next key, or the text input handles that one with its old state. */
  sendKey(text: string): void {
    this.input.send(text);
  }

  private mount(tree: ReactNode): Instance {
    const instance = render(tree, {
      stdin: this.input as unknown as NodeJS.ReadStream,
      stdout: this.output as unknown as NodeJS.WriteStream,
      // Debug mode hands over every frame whole and unthrottled, under CI too.
      debug: true,
      exitOnCtrlC: false,
      patchConsole: false,
      isScreenReaderEnabled: false,
    });
    instance.waitUntilExit().catch(this.onError);
    return instance;
  }
}
