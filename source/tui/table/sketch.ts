import type { ChalkInstance } from 'chalk';
import { itemAt, upTo } from '../../basics/lists.js';
import type { Look, Paint } from '../looks/look.js';

type Stroke = { text: string; readonly paint: Paint };

/** A small picture of one-cell characters. What is drawn outside it is dropped. */
export class Sketch {
  private readonly rows: Stroke[][];

  constructor(
    readonly look: Look,
    readonly width: number,
    readonly height: number,
    paint: Paint,
  ) {
    const blank = { text: ' ', paint };
    this.rows = upTo(height).map(() => new Array<Stroke>(width).fill(blank));
  }

  put(x: number, y: number, text: string, paint: Paint): void {
    const row = this.rows[y];

    for (const [index, character] of [...text].entries()) {
      if (row?.[x + index]) row[x + index] = { text: character, paint };
    }
  }

  putIfBlank(x: number, y: number, text: string, paint: Paint): void {
    const old = this.rows[y]?.[x];
    if (old?.text === ' ') this.put(x, y, text, { ...paint, on: old.paint.on });
  }

  /** Along a row, but for `inset` columns at each end. Under a letter the line has the letter's own ink. */
  underline(y: number, paint: Paint, inset: number): void {
    const { allowsUnderline } = this.look.theme;
    for (let x = inset; x < this.width - inset; x++) {
      this.putIfBlank(x, y, allowsUnderline ? ' ' : '_', paint);
      const { text, paint: own } = itemAt(itemAt(this.rows, y), x);
      this.put(x, y, text, { ...own, isUnderlined: allowsUnderline });
    }
  }

  centre(y: number, text: string, paint: Paint): void {
    this.put(Math.floor((this.width - text.length) / 2), y, text, paint);
  }

  /** A row with its own first and last character. */
  rule(y: number, [first = ' ', middle = ' ', last = ' ']: string, paint: Paint): void {
    this.put(0, y, first + middle.repeat(this.width - 2) + last, paint);
  }

  toString(): string {
    return this.rows.map((row) => paintRow(this.look, row)).join('\n');
  }
}

function paintRow(look: Look, row: readonly Stroke[]): string {
  const runs: Array<{ text: string; readonly brush: ChalkInstance }> = [];
  for (const { text, paint } of row) {
    const [last, brush] = [runs.at(-1), look.brush(paint)];
    if (last?.brush === brush) last.text += text;
    else runs.push({ text, brush });
  }
  return runs.map(({ text, brush }) => brush(text)).join('');
}
