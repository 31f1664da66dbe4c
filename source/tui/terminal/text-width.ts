import { eastAsianWidth } from 'get-east-asian-width';

// eslint-disable-next-line no-control-regex -- a style starts with Esc
export const STYLE_CODES = /\x1b\[([\d;]*)m/g;
/** Ink measures every line in every frame. */
const widths = new Map<string, number>();
const MOST_REMEMBERED = 4000;
let zeroWidth: RegExp | undefined;

/** The cells that one code point takes: 0, 1 or 2. */
export function cellWidth(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  // Latin letters, and the boxes and blocks that cards are made of.
  if (code < 0x300 || (code >= 0x2500 && code < 0x25fd)) return 1;
  zeroWidth ??= /[\p{Mn}\p{Me}\p{Cf}]/u;
  return zeroWidth.test(character) ? 0 : eastAsianWidth(code);
}

/** The bundle gives Ink this in place of `string-width`; see scripts/substitutions.ts. */
export default function textWidth(text: string): number {
  let width = widths.get(text);
  if (width !== undefined) return width;
  width = 0;
  for (const character of text.replace(STYLE_CODES, '')) width += cellWidth(character);
  if (widths.size >= MOST_REMEMBERED) widths.clear();
  widths.set(text, width);
  return width;
}
