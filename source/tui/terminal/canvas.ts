import { BLANK, toCells, toLine, type Cell, type Cells } from './cells.js';

type Clip = { readonly x1?: number; readonly x2?: number; readonly y1?: number; readonly y2?: number };
type Transformer = (line: string, index: number) => string;

/**
 * The bundle gives Ink this in place of its own canvas, which parses every styled line afresh in every frame;
 * see scripts/substitutions.ts.
 */
export default class Canvas {
  /** Set by whoever wants frames as cells, which spares writing them out as text only to read them again. */
  static onFrame: ((cells: Cells) => void) | undefined;
  private readonly rows: Cell[][];
  private readonly width: number;
  private readonly clips: Clip[] = [];

  constructor({ width, height }: { readonly width: number; readonly height: number }) {
    this.width = width;
    this.rows = Array.from({ length: height }, () => new Array<Cell>(width).fill(BLANK));
  }

  write(
    x: number,
    y: number,
    text: string,
    { transformers }: { readonly transformers: readonly Transformer[] },
  ): void {
    const { x1 = 0, x2 = this.width, y1 = 0, y2 = this.rows.length } = this.clips.at(-1) ?? {};
    for (const [index, line] of text.split('\n').entries()) {
      const row = this.rows[y + index];
      if (!row || y + index < y1 || y + index >= y2) continue;
      const cells = toCells(transformers.reduce((styled, transform) => transform(styled, index), line));
      const [start, end] = [Math.max(x, x1, 0), Math.min(x + cells.length, x2, this.width)];
      for (let column = start; column < end; column++) row[column] = cells[column - x] ?? BLANK;
      // A wide character that the edge cuts in two leaves a space.
      if (start < end && cells[start - x]?.text === '') row[start] = BLANK;
      if (start < end && cells[end - x]?.text === '') row[end - 1] = BLANK;
    }
  }

  clip(clip: Clip): void {
    const outer = this.clips.at(-1) ?? {};
    const tighter = (side: keyof Clip, pick: (a: number, b: number) => number): number | undefined =>
      clip[side] === undefined ? outer[side] : pick(clip[side], outer[side] ?? clip[side]);
    this.clips.push({
      x1: tighter('x1', Math.max),
      x2: tighter('x2', Math.min),
      y1: tighter('y1', Math.max),
      y2: tighter('y2', Math.min),
    });
  }

  unclip(): void {
    this.clips.pop();
  }

  get(): { output: string; height: number } {
    Canvas.onFrame?.(this.rows);
    return {
      output: Canvas.onFrame ? '' : this.rows.map((row) => toLine(row)).join('\n'),
      height: this.rows.length,
    };
  }
}
