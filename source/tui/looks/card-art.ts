import type { Card } from '../../cards/card.js';
import type { PileDisplay } from '../../engine/game.js';
import { heightOf, type Shape } from '../geometry.js';
import { drawFace, FACE_ROWS } from './faces.js';
import type { Look, Paint } from './look.js';
import { boxRows, Sketch } from './sketch.js';
import type { Role } from './themes.js';

export type Tint = Extract<Role, 'cursor' | 'held' | 'target' | 'hint' | 'lit' | 'finished'>;
export type Mark = 'held' | 'target' | 'hintFrom' | 'hintTo' | 'lit' | 'moved';

/** A tint never stands alone: a mark or the cursor's arrows say the same without colour. */
export type Accent = { readonly tint?: Tint; readonly mark?: Mark; readonly isExit?: boolean };

/** What an empty pile shows, and a few characters to write on it or on a back. */
export type Signs = Pick<PileDisplay, 'emptySign'> & { readonly note?: string };

const bodyTop = (shape: Shape): number => (shape.hasCap ? 1 : 0);
const middleRow = (shape: Shape): number => bodyTop(shape) + Math.floor(shape.body / 2);

/** A card's paper and edges, with nothing on it yet. */
function blankCard(look: Look, shape: Shape, paper: Role, tint: Tint | undefined): Sketch {
  const sketch = new Sketch(look, shape.width, heightOf(shape), { on: paper });
  const last = sketch.height - 1;
  if (!look.theme.isFilled || shape.isAloft) {
    const paint: Paint = look.theme.isFilled ? { ink: 'edge', on: paper } : { ink: tint };
    drawOutline(sketch, shape, tint === 'cursor' || tint === 'held', paint);
    return sketch;
  }
  // A cap is half this card and half what lies beneath. Between two of one colour, a line stands for the edge.
  const beneath =
    shape.liesOn === 'card' ? (paper === 'finished' ? paper : 'paper') : (shape.liesOn ?? 'table');
  if (shape.hasCap && beneath === paper) {
    sketch.rule(0, look.isAscii ? '---' : '───', {
      ink: paper === 'back' ? 'backPattern' : 'edge',
      on: paper,
    });
  }
  if (look.isAscii) return sketch;
  if (shape.hasCap && beneath !== paper) sketch.rule(0, '▄▄▄', { ink: paper, on: beneath });
  if (shape.hasFoot) sketch.rule(last, '▀▀▀', { ink: paper, on: 'table' });
  return sketch;
}

function drawOutline(sketch: Sketch, shape: Shape, isHeavy: boolean, paint: Paint): void {
  const { top, side, bottom } = boxRows(sketch.look.glyphs[isHeavy ? 'heavyBox' : 'box']);
  for (let y = 0; y < sketch.height; y++) {
    sketch.rule(y, y === 0 ? top : shape.hasFoot && y === sketch.height - 1 ? bottom : side, paint);
  }
}

export function cardPicture(look: Look, shape: Shape, card: Card, accent: Accent): string {
  const paper = accent.tint ?? (shape.isShaded ? 'shade' : 'paper');
  const { theme, glyphs } = look;
  const sketch = blankCard(look, shape, paper, accent.tint);
  const on = theme.isFilled ? paper : undefined;
  const paint: Paint = { ink: card.suit, on };
  // With no red to print in, red cards are printed in reverse.
  const corner = { ...paint, isBold: true, isInverse: card.colour === 'red' && !theme.colour(card.suit) };
  const name = card.rankName + glyphs.suits[card.suit];
  const margin = shape.width > 5 || !theme.isFilled ? 1 : 0;
  const top = bodyTop(shape);

  if (shape.body > 2 && !shape.isFannedOver) {
    if (shape.body >= FACE_ROWS + 2) drawFace(sketch, top + 1, card, paint);
    else sketch.centre(middleRow(shape), glyphs.suits[card.suit], paint);
    sketch.put(shape.width - margin - name.length, top + shape.body - 1, name, corner);
  }
  sketch.put(margin, top, name, corner);

  const marks = (accent.isExit ? glyphs.exit : '') + (accent.mark ? glyphs[accent.mark] : '');
  const room = shape.width - margin - name.length;
  const shown = marks.slice(-room);
  const inset = room > shown.length ? margin : 0;
  sketch.put(shape.width - inset - shown.length, top, shown, {
    ink: theme.isFilled ? 'mark' : accent.tint,
    on,
    isBold: true,
  });
  return sketch.toString();
}

/** `captions` are short lines for its middle, such as the number of cards. */
export function backPicture(look: Look, shape: Shape, captions: readonly string[], accent: Accent): string {
  const sketch = blankCard(look, shape, 'back', accent.tint);
  const pattern: Paint = { ink: accent.tint ?? 'backPattern', on: 'back' };
  const top = bodyTop(shape);
  if (shape.body > 1 || !look.theme.isFilled) {
    for (let y = Math.min(top, sketch.height - 1); y < top + shape.body; y++) {
      sketch.put(1, y, look.glyphs.back.repeat(shape.width - 2), pattern);
    }
  }
  const caption = { ink: 'paper', on: 'back', isBold: true } as const;
  for (const index of captions.keys()) {
    sketch.put(1, middleRow(shape) + index, ' '.repeat(shape.width - 2), caption);
  }
  drawCaptions(sketch, shape, captions, caption);
  if (accent.mark) sketch.centre(top, ` ${look.glyphs[accent.mark]} `, { ...caption, ink: accent.tint });
  return sketch.toString();
}

/** The outline of an empty pile. */
export function slotPicture(look: Look, shape: Shape, { emptySign, note }: Signs, accent: Accent): string {
  const { glyphs, theme } = look;
  const sketch = new Sketch(look, shape.width, heightOf(shape), { on: 'table' });
  const isLit = accent.tint !== undefined;
  const litInk = theme.allowsBold ? accent.tint : 'pointer';
  const paint = { ink: isLit ? litInk : 'outline', on: 'table', isDim: !isLit } as const;
  drawOutline(sketch, shape, isLit, paint);
  const signs = { ace: 'A', king: 'K', recycle: glyphs.recycle, spent: glyphs.spent };
  const sign = accent.mark ? glyphs[accent.mark] : emptySign ? signs[emptySign] : '';
  const isInviting = isLit || emptySign === 'recycle';
  drawCaptions(
    sketch,
    shape,
    note ? [sign, note] : [sign],
    isInviting ? { ink: isLit ? litInk : 'onTable', on: 'table', isBold: true } : paint,
  );
  return sketch.toString();
}

function drawCaptions(sketch: Sketch, shape: Shape, captions: readonly string[], paint: Paint): void {
  for (const [index, text] of captions.entries()) sketch.centre(middleRow(shape) + index, text, paint);
}
