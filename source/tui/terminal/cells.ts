import { remembering } from '../../basics/memo.js';
import { printable } from '../../basics/text.js';
import { codesBetween, NO_STYLE, type Style, styleAfter } from './styles.js';
import { cellWidth, STYLE_CODES } from './text-width.js';

/** One place on the screen. The second half of a wide character has no text. */
export type Cell = { readonly text: string; readonly style: Style };

/** A whole frame, row by row. */
export type Cells = ReadonlyArray<readonly Cell[]>;

export const BLANK: Cell = { text: ' ', style: NO_STYLE };

const MOST_REMEMBERED_LINES = 2000;

/** A styled line as cells. Nearly every line was in the last frame too, so they are remembered. */
export const toCells: (line: string) => readonly Cell[] = remembering(readCells, MOST_REMEMBERED_LINES);

function readCells(line: string): Cell[] {
  const cells: Cell[] = [];
  let style = NO_STYLE;
  for (const [index, piece] of line.split(STYLE_CODES).entries()) {
    if (index % 2 === 1) style = styleAfter(style, piece);
    else if (piece !== '') addText(cells, piece, style);
  }
  return cells;
}

function addText(cells: Cell[], text: string, style: Style): void {
  // The last guard: whatever is not a style is shown, never obeyed.
  for (const character of printable(text)) {
    const width = cellWidth(character);
    const last = cells.at(-1);
    if (width > 0) cells.push({ text: character, style });
    if (width > 1) cells.push({ text: '', style });
    // An accent joins its letter. Joiners and variation selectors are dropped: terminals disagree on their width.
    const isAccent = width === 0 && character < '\u2000';
    if (isAccent && last?.text) cells[cells.length - 1] = { text: last.text + character, style: last.style };
  }
}

/** From the style `before` to the style `after`, so that stretches can follow one another without a reset. */
export function toLine(cells: readonly Cell[], before = NO_STYLE, after = NO_STYLE): string {
  let line = '';
  let style = before;
  for (const cell of cells) {
    line += codesBetween(style, cell.style) + cell.text;
    style = cell.style;
  }
  return line + codesBetween(style, after);
}
