import type { ChalkInstance } from 'chalk';
import { upTo } from '../../basics/lists.js';
import type { Look, Paint } from './look.js';

type Stroke = { text: string; readonly brush: ChalkInstance };

/** A small picture of one-cell characters. What is drawn outside it is dropped. */
export class Sketch {
  private readonly rows: Stroke[][];

  constructor(
    readonly look: Look,
    readonly width: number,
    readonly height: number,
    paint: Paint,
  ) {
    const blank = { text: ' ', brush: look.brush(paint) };
    this.rows = upTo(height).map(() => new Array<Stroke>(width).fill(blank));
  }

  put(x: number, y: number, text: string, paint: Paint): void {
    const row = this.rows[y];
    const brush = this.look.brush(paint);
    for (const [index, character] of [...text].entries()) {
      if (row?.[x + index]) row[x + index] = { text: character, brush };
    }
  }

  centre(y: number, text: string, paint: Paint): void {
    this.put(Math.floor((this.width - text.length) / 2), y, text, paint);
  }

  /** A row with its own first and last character. */
  rule(y: number, [first = ' ', middle = ' ', last = ' ']: string | readonly string[], paint: Paint): void {
    this.put(0, y, first + middle.repeat(this.width - 2) + last, paint);
  }

  toString(): string {
    return this.rows.map(paintRow).join('\n');
  }
}

function paintRow(row: readonly Stroke[]): string {
  const runs: Stroke[] = [];
  for (const stroke of row) {
    const last = runs.at(-1);
    if (last?.brush === stroke.brush) last.text += stroke.text;
    else runs.push({ ...stroke });
  }
  return runs.map(({ text, brush }) => brush(text)).join('');
}

/** The top, side and bottom rows of a box, for `rule`. */
export function boxRows(box: string): Record<'top' | 'side' | 'bottom', string[]> {
  const [topLeft = '', topRight = '', bottomRight = '', bottomLeft = '', level = '', upright = ''] = box;
  return {
    top: [topLeft, level, topRight],
    side: [upright, ' ', upright],
    bottom: [bottomLeft, level, bottomRight],
  };
}
