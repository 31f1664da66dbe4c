import { itemAt } from '../../basics/lists.js';
import { BLANK, toLine, type Cell, type Cells } from './cells.js';
import { codesBetween, NO_STYLE } from './styles.js';

const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';
/** Writing a few unchanged cells again costs less than jumping over them. */
const SHORTEST_JUMP = 6;

export type Size = { readonly columns: number; readonly rows: number };

/** Turns whole frames into the little that has to be sent to the terminal. It never clears the screen. */
export class Screen {
  private shown: Cells = [];
  private wasAscii = false;

  /** After a resize or a suspension, nothing is known about what the terminal shows. */
  forget(): void {
    this.shown = [];
  }

  update(frame: Cells, size: Size, isAscii: boolean): string {
    if (isAscii !== this.wasAscii) this.forget();
    this.wasAscii = isAscii;
    let output = '';
    let style = NO_STYLE;
    for (let row = 0; row < size.rows; row++) {
      const cells = frame[row] ?? [];
      for (const [start, end] of changedRuns(cells, this.shown[row], size.columns)) {
        const run = Array.from({ length: end - start }, (_, index) => cells[start + index] ?? BLANK);
        const last = itemAt(run, -1).style;
        output += `\x1b[${row + 1};${start + 1}H${toLine(isAscii ? run.map(inAscii) : run, style, last)}`;
        style = last;
      }
    }
    this.shown = frame;
    return output && BEGIN_FRAME + output + codesBetween(style, NO_STYLE) + END_FRAME;
  }
}

const inAscii = (cell: Cell): Cell => (/^[ -~]$/.test(cell.text) ? cell : { ...cell, text: '?' });

function changedRuns(
  cells: readonly Cell[],
  old: readonly Cell[] | undefined,
  width: number,
): Array<[number, number]> {
  const runs: Array<[number, number]> = [];
  for (let column = 0; column < width; column++) {
    const cell = cells[column] ?? BLANK;
    const before = old?.[column] ?? BLANK;
    if (old && cell.text === before.text && cell.style === before.style) continue;
    const last = runs.at(-1);
    const end = Math.min(width, column + (cells[column + 1]?.text === '' ? 2 : 1));
    if (last && column - last[1] < SHORTEST_JUMP) last[1] = end;
    else runs.push([column, end]);
  }
  return runs;
}
