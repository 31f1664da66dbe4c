import type { Card } from '../../cards/card.js';
import type { Paint } from '../looks/look.js';
import type { Role } from '../looks/themes.js';
import { type Sketch } from './sketch.js';

/** From the ace up, with rows between slashes: for five rows, and for three. */
const PIPS = [
  ['//  x//', '/  x/'],
  ['  x////  x', '  x//  x'],
  ['  x//  x//  x', '  x/  x/  x'],
  ['x   x////x   x', 'x   x//x   x'],
  ['x   x//  x//x   x', 'x   x/  x/x   x'],
  ['x   x//x   x//x   x', 'x   x/x   x/x   x'],
  ['x   x/  x/x   x//x   x', 'x   x/x x x/x   x'],
  ['x   x/  x/x   x/  x/x   x', 'x x x/x   x/x x x'],
  ['x   x/x   x/  x/x   x/x   x', 'x x x/x x x/x x x'],
  ['x   x/x x x//x x x/x   x', 'x x x/xx xx/x x x'],
];
const PIPS_WIDTH = 5;

/** Jack, queen and king, two pixels to a cell. `i` is the suit's ink. */
const PORTRAITS = [
  '......gg./..iiiig../.iiiiiii./.gsssssg./..sksks../..sssss../...sss.../.bbigibb./bbiigiibb/bbiigiibb',
  '..g.g.g../..ggggg../.iiiiiii./.isssssi./.isksksi./.isssssi./.issHssi./ii.sss.ii/.bbbgbbb./bbbbbbbbb',
  '.g..g..g./.gg.g.gg./.ggggggg./..sssss../..sksks../..sssss../..eekee../.iieeeii./iiiieiiii/iigiiigii',
];
/** The same, for a card with four rows. */
const SMALL_PORTRAITS = [
  '.......g./...iiig../..iiiiii./..sssss../..sksks../..sssss../...sss.../.bbigibb.',
  '...g.g.../..ggggg../.iisssii./.isksksi./.isssssi./.issHssi./.i.sss.i./..bbgbb..',
  '..g.g.g../..ggggg../..sssss../..sksks../..sssss../..eekee../.iieeeii./.igieigi.',
];
const PIXELS: Readonly<Record<string, Role>> = { g: 'gold', s: 'skin', k: 'S', e: 'edge', b: 'back', H: 'H' };
const CROWNS = ['_/)', '.v.', 'vVv'];

export const isCourt = ({ rank }: Card): boolean => rank > PIPS.length;

/** Pips or a portrait, in so many rows from row `top` down. A small card has room only for its suit. */
export function drawFace(sketch: Sketch, top: number, rows: number, card: Card, paint: Paint): void {
  const { glyphs, theme, isAscii, isByRank } = sketch.look;
  if (rows < 3 || sketch.width < 9) {
    return sketch.centre(top + ((rows - 1) >> 1), isByRank ? '' : glyphs.suits[card.suit], paint);
  }
  const isSmall = rows < 5;
  const first = top + ((rows - (isSmall ? 3 : 5)) >> 1);
  const pips = PIPS[card.rank - 1]?.[Number(isSmall)];
  if (pips !== undefined) {
    // The widest card spreads its pips out.
    const gap = sketch.width > 13 ? ' ' : '';
    for (const [row, text] of pips.split('/').entries()) {
      sketch.centre(
        first + row,
        [...text.padEnd(PIPS_WIDTH)].join(gap).replaceAll('x', glyphs.suits[card.suit]),
        paint,
      );
    }
  } else if (theme.isFilled && !isAscii && rows > 3) {
    drawPortrait(sketch, first, isSmall ? SMALL_PORTRAITS : PORTRAITS, card, paint);
  } else drawEmblem(sketch, first + Number(!isSmall), card, paint);
}

function drawPortrait(
  sketch: Sketch,
  top: number,
  portraits: readonly string[],
  card: Card,
  { on }: Paint,
): void {
  const pixels = portraits[card.rank - PIPS.length - 1]?.split('/') ?? [];
  const roleOf = (pixel = '.'): Role | undefined => (pixel === 'i' ? card.suit : (PIXELS[pixel] ?? on));
  for (let row = 0; row < pixels.length / 2; row++) {
    const [upper = '', lower = ''] = pixels.slice(row * 2);
    const left = Math.floor((sketch.width - upper.length) / 2);
    for (const [column, pixel] of [...upper].entries()) {
      const [above, below] = [roleOf(pixel), roleOf(lower[column])];
      sketch.put(left + column, top + row, above === below ? ' ' : '▄', { ink: below, on: above });
    }
  }
}

/** For a court card where there are no colours or blocks to paint with. */
function drawEmblem(sketch: Sketch, top: number, card: Card, paint: Paint): void {
  const rows = [
    CROWNS[card.rank - PIPS.length - 1] ?? '',
    card.rankName,
    sketch.look.glyphs.suits[card.suit],
  ];
  for (const [row, text] of rows.entries()) sketch.centre(top + row, text, paint);
}
