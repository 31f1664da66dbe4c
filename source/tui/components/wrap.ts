import wrapAnsi from 'wrap-ansi';
import textWidth from '../terminal/text-width.js';

/** Stands in for a space that must stay: one that starts a line, or comes before a percentage. */
const GLUE = '\uf8ff';

/** Breaks a line between words. The second column of a table row stays a column, if that leaves it room. */
export function wrapLine(line: string, width: number): string[] {
  if (textWidth(line) <= width) return [line];
  const column = /^.*\S {2,}/.exec(line)?.[0].length ?? 0;
  const indent = column <= width / 2 ? column : Math.min(2, width - 1);
  const text = line.slice(indent).replace(/^ +| (?=\d+%)/g, (spaces) => GLUE.repeat(spaces.length));
  return wrapAnsi(text, width - indent, { hard: true })
    .replaceAll(GLUE, ' ')
    .split('\n')
    .map((row, index) => (index === 0 ? line.slice(0, indent) : ' '.repeat(indent)) + row);
}
