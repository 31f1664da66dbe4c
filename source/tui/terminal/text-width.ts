import { eastAsianWidth } from 'get-east-asian-width';
import { sum } from '../../basics/lists.js';
import { remembering } from '../../basics/memo.js';

// eslint-disable-next-line no-control-regex -- a style starts with Esc
export const STYLE_CODES = /\x1b\[([\d;]*)m/g;
/** Ink measures every line in every frame. */
const MOST_REMEMBERED = 4000;
let zeroWidth: RegExp | undefined;

/** The cells that one code point takes: 0, 1 or 2. */
export function cellWidth(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x300) return 1;
  // The dashes, arrows, blocks and suits of the game itself, which are spared the slow start of the pattern below.
  if ((code >= 0x2010 && code < 0x2028) || (code >= 0x2100 && code < 0x2c00)) return eastAsianWidth(code);
  zeroWidth ??= /[\p{Mn}\p{Me}\p{Cf}]/u;
  return zeroWidth.test(character) ? 0 : eastAsianWidth(code);
}

const textWidth = remembering(
  (text: string) => sum([...text.replace(STYLE_CODES, '')].map(cellWidth)),
  MOST_REMEMBERED,
);

/** The bundle gives Ink this in place of `string-width`; see scripts/substitutions.ts. */
export default textWidth;
