import { withoutInvisibles } from '../basics/text.js';

/** "#" starts a comment. */
const COMMENT = /(^|\s)#.*/s;

/** Without what editors and pasting add, a prompt or the command line's colon included. */
export const tidied = (line: string): string =>
  withoutInvisibles(line)
    .replace(/^[\s>:]+/, '')
    .trimEnd();

/** In lower case, without a comment. */
export const wordsOf = (line: string): string[] =>
  tidied(line).replace(COMMENT, '').normalize('NFKC').toLowerCase().match(/\S+/g) ?? [];
