import { render, type Instance } from 'ink';
import { EventEmitter } from 'node:events';
import type { ReactNode } from 'react';
import type { Size } from './screen.js';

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

/** Runs Ink on a stand-in stream, from which whole frames come out at once. Keys never pass through it. */
export class InkHost {
  private readonly output = new StandInOutput();
  private instance: Instance | undefined;

  constructor(private readonly onError: (error: unknown) => void) {}

  render(tree: ReactNode, size: Size): string {
    Object.assign(this.output, size);
    if (this.instance) this.instance.rerender(tree);
    else this.instance = this.mount(tree);
    return this.output.frame;
  }

  private mount(tree: ReactNode): Instance {
    const instance = render(tree, {
      stdin: new EventEmitter() as NodeJS.ReadStream,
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
