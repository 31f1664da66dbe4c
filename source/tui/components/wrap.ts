import wrapAnsi from 'wrap-ansi';
import textWidth from '../terminal/text-width.js';
import { itemAt } from '../../basics/lists.js';

/** Stands in for a space that must stay: one that starts a line, or comes before a percentage. */
const GLUE = '\uf8ff';

/** Breaks a line between words. The second column of a table row stays a column, if that leaves it room. */
export function wrapLine(line: string, width: number): string[] {
  if (textWidth(line) <= width) return [line];
  const column = /^.*\S {2,}/.exec(line)?.[0].length ?? 0;
  const indent = column <= width / 2 ? column : Math.min(2, width - 1);
  return wrapWords(line.slice(indent), width - indent).map(
    (row, index) => (index === 0 ? line.slice(0, indent) : ' '.repeat(indent)) + row,
  );
}

function wrapWords(text: string, width: number): string[] {
  if (textWidth(text) <= width) return [text];
  const glued = text.replace(/^ +| (?=\d+%)/g, (spaces) => GLUE.repeat(spaces.length));
  return wrapAnsi(glued, Math.max(1, width), { hard: true }).replaceAll(GLUE, ' ').split('\n');
}

/** A row of a page. Its `lead`, a heading or a table's first column, stands out. */
export type TextRow = { readonly lead: string; readonly rest: string; readonly isHeading?: boolean };

const TABLE_ROW = /^( *\S.*?)( {2,})(\S.*)$/;
/** Beside a first column that leaves less, the second would be a word or two a row. */
const NARROWEST_COLUMN = 24;

/** Wraps a page. A table that is too wide for its two columns has each second cell under its first. */
export function pageRows(lines: readonly string[], width: number): TextRow[] {
  const cells = lines.map((line) => TABLE_ROW.exec(line)?.slice(1));
  const columns = cells.map(([lead = '', gap = ''] = []) => lead.length + gap.length);
  const isCramped = (column: number): boolean => column > width / 2 || width - column < NARROWEST_COLUMN;
  const stacked = new Set(
    columns.filter((column, index) => isCramped(column) && textWidth(itemAt(lines, index)) > width),
  );
  return lines.flatMap((line, index): TextRow[] => {
    const [lead, , rest = ''] = cells[index] ?? [];
    const column = itemAt(columns, index);
    if (lead === undefined) {
      const isHeading = !lines[index - 1] && cells[index + 1] !== undefined;
      return wrapLine(line, width).map((row) =>
        isHeading ? { lead: row, rest: '', isHeading } : { lead: '', rest: row },
      );
    }
    const isStacked = stacked.has(column);
    const indent = isStacked ? lead.search(/\S/) + 2 : column;
    const rows = wrapWords(rest, width - indent).map((row) => ' '.repeat(indent) + row);
    return isStacked
      ? [
          ...wrapLine(lead, width).map((row) => ({ lead: row, rest: '' })),
          ...rows.map((row) => ({ lead: '', rest: row })),
        ]
      : rows.map((row, at) => (at === 0 ? { lead, rest: row.slice(lead.length) } : { lead: '', rest: row }));
  });
}
