import type { Card } from '../../cards/card.js';
import type { Paint } from './look.js';
import { boxRows, type Sketch } from './sketch.js';
import type { Role } from './themes.js';

/** The rows between the two corners of a large card. */
export const FACE_ROWS = 5;

/** From the ace up, with rows between slashes. */
const PIPS = [
  '//  x//',
  '  x////  x',
  '  x//  x//  x',
  'x   x////x   x',
  'x   x//  x//x   x',
  'x   x//x   x//x   x',
  'x   x/  x/x   x//x   x',
  'x   x/  x/x   x/  x/x   x',
  'x   x/x   x/  x/x   x/x   x',
  'x   x/x x x//x x x/x   x',
];
const PIPS_WIDTH = 5;

/** Jack, queen and king, two pixels to a cell. `i` is the suit's ink. */
const PORTRAITS = [
  '......gg./..iiiig../.iiiiiii./.gsssssg./..sksks../..sssss../...sss.../.bbigibb./bbiigiibb/bbiigiibb',
  '..g.g.g../..ggggg../.kkkkkkk./.ksssssk./.ksksksk./.ksssssk./.kssHssk./kk.sss.kk/.iiigiii./iiiiiiiii',
  '.g..g..g./.gg.g.gg./.ggggggg./..sssss../..sksks../..sssss../..eekee../.iieeeii./iiiieiiii/iigiiigii',
];
const PIXELS: Readonly<Record<string, Role>> = { g: 'gold', s: 'skin', k: 'S', e: 'edge', b: 'back', H: 'H' };
const CROWNS = ['_/)', '.v.', 'vVv'];

/** Pips or a portrait, from row `top` down. */
export function drawFace(sketch: Sketch, top: number, card: Card, paint: Paint): void {
  const pips = PIPS[card.rank - 1];
  const { glyphs, theme, isAscii } = sketch.look;
  if (pips !== undefined) {
    for (const [row, text] of pips.split('/').entries()) {
      sketch.centre(top + row, text.padEnd(PIPS_WIDTH).replaceAll('x', glyphs.suits[card.suit]), paint);
    }
  } else if (theme.isFilled && !isAscii) drawPortrait(sketch, top, card, paint);
  else drawEmblem(sketch, top, card, paint);
}

function drawPortrait(sketch: Sketch, top: number, card: Card, { on }: Paint): void {
  const pixels = PORTRAITS[card.rank - PIPS.length - 1]?.split('/') ?? [];
  const roleOf = (pixel = '.'): Role | undefined => (pixel === 'i' ? card.suit : (PIXELS[pixel] ?? on));
  for (let row = 0; row < FACE_ROWS; row++) {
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
  const { glyphs } = sketch.look;
  const frame = boxRows(glyphs.box);
  const framed = ([first, middle = '', last]: string[], text = middle.repeat(3)): string =>
    `${first}${middle}${text}${middle}${last}`;
  const inside = [CROWNS[card.rank - PIPS.length - 1], ` ${card.rankName} `, ` ${glyphs.suits[card.suit]} `];
  const rows = [framed(frame.top), ...inside.map((text) => framed(frame.side, text)), framed(frame.bottom)];
  for (const [row, text] of rows.entries()) sketch.centre(top + row, text, paint);
}
