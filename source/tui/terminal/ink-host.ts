import { render, type Instance } from 'ink';
import { EventEmitter } from 'node:events';
import type { ReactNode } from 'react';
import Canvas from './canvas.js';
import type { Cells } from './cells.js';
import type { Size } from './screen.js';

/** What Ink writes. Given the real output, it would clear the screen for every full-height frame. */
class StandInOutput extends EventEmitter {
  columns = 0;
  rows = 0;
  write(): boolean {
    return true;
  }
}

/** Runs Ink on a stand-in stream, and takes each frame straight from its canvas. Keys never pass through it. */
export class InkHost {
  private readonly output = new StandInOutput();
  private instance: Instance | undefined;

  private cells: Cells = [];

  constructor(private readonly onError: (error: unknown) => void) {
    Canvas.onFrame = (cells) => (this.cells = cells);
  }

  render(tree: ReactNode, size: Size): Cells {
    Object.assign(this.output, size);
    if (this.instance) this.instance.rerender(tree);
    else this.instance = this.mount(tree);
    return this.cells;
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
