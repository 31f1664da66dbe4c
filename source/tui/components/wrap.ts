import textWidth from '../terminal/text-width.js';

/** Breaks a line between words. The second column of a table row stays a column, if that leaves it room. */
export function wrapLine(line: string, width: number): string[] {
  if (textWidth(line) <= width) return [line];
  const column = /^.*\S {2,}/.exec(line)?.[0].length ?? 0;
  const indent = ' '.repeat(column <= width / 2 ? column : Math.min(2, width - 1));
  const rows: string[] = [];
  let row = '';
  for (const word of line.match(/\s*\S+(?: \d+%)?/g) ?? []) {
    if (row.trim() !== '' && textWidth(row + word) > width) {
      rows.push(row);
      row = indent;
    }
    // A word that is wider than a row, such as a path, is cut wherever the row ends.
    for (const character of row === indent && rows.length > 0 ? word.trimStart() : word) {
      if (row !== '' && textWidth(row + character) > width) {
        rows.push(row);
        row = '';
      }
      row += character;
    }
  }
  return [...rows, row];
}
