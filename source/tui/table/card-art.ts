import { clamp, itemAt } from '../../basics/lists.js';
import { entryOf } from '../../basics/memo.js';
import { counted } from '../../basics/text.js';
import type { Card } from '../../cards/card.js';
import type { PileDisplay } from '../../engine/game.js';
import { cardName } from '../looks/glyphs.js';
import type { Look, Paint } from '../looks/look.js';
import type { Role } from '../looks/themes.js';
import { drawFace, isCourt } from './faces.js';
import { heightOf, NAME_WIDTH, type Piece, type Shape } from './pieces.js';
import { Sketch } from './sketch.js';

type Tint = Extract<Role, 'cursor' | 'held' | 'target' | 'hint' | 'lit' | 'finished' | 'faceDown'>;
type Mark = 'held' | 'target' | 'hintFrom' | 'hintTo' | 'lit' | 'moved' | 'fold' | 'faceDown' | 'finished';

/** Every tint comes with a mark or the cursor's arrows, for players who see no colour. */
export type Accent = { readonly tint?: Tint; readonly mark?: Mark; readonly isExit?: boolean };

/** What an empty pile shows, a few characters to write on it or on a back, and whether a back gives its count. */
type Signs = Pick<PileDisplay, 'emptySign'> & {
  readonly note?: string;
  readonly isCounted?: boolean;
  readonly countMark?: string;
} & Pick<PileDisplay, 'rowsLeft' | 'isOutOfPlay'>;

const bodyTop = (shape: Shape): number => (shape.hasCap ? 1 : 0);
const middleRow = (shape: Shape): number => bodyTop(shape) + Math.floor(shape.body / 2);

/** A card's face or back, or the outline where one could lie. */
export function pictureOf(
  look: Look,
  { shape, card, folded, spelledAs, count }: Piece,
  accent: Accent,
  signs: Signs,
): string {
  const key = [
    card,
    spelledAs ? folded : folded?.length,
    spelledAs,
    count,
    ...Object.entries(shape),
    accent.tint,
    accent.mark,
    accent.isExit,
    ...(card ? [] : Object.values(signs)),
  ].join();
  return entryOf(look.pictures, key, () => {
    if (!card && folded && spelledAs) return sharedRow(look, shape, folded, spelledAs, accent).toString();
    const sketch = card
      ? face(look, shape, card, folded ? { ...accent, mark: accent.mark ?? 'fold' } : accent)
      : folded
        ? fold(look, shape, folded.length)
        : count
          ? back(look, shape, captionsOf(shape, count, signs), accent)
          : slot(look, shape, signs, accent);
    return sketch.toString();
  });
}

function captionsOf(
  { body }: Shape,
  count: number,
  { isCounted, countMark = '', note, rowsLeft }: Signs,
): string[] {
  if (rowsLeft === undefined) {
    return [...(isCounted ? [`${countMark}${count}`] : []), ...(note ? [note] : [])];
  }
  const rows = counted(rowsLeft, 'row');
  return body > 1 ? rows.split(' ') : [rows];
}

/** A card's paper and edges, with nothing on it yet. */
function blankCard(look: Look, shape: Shape, paper: Role, tint: Tint | undefined): Sketch {
  const sketch = new Sketch(look, shape.width, heightOf(shape), { on: paper });
  if (!look.theme.isFilled || shape.isAloft) {
    const paint: Paint = look.theme.isFilled ? { ink: 'edge', on: paper } : { ink: tint, isDim: !tint };
    drawOutline(sketch, shape, tint === 'cursor' || tint === 'held' || tint === 'finished', paint);
    return sketch;
  }
  // A cap is half this card and half what lies beneath. Between two of one colour, a line stands for the edge.
  const { liesOn = 'table' } = shape;
  const beneath = typeof liesOn === 'string' ? liesOn : paper === 'finished' ? paper : paperOf(look, liesOn);
  if (shape.hasCap && beneath === paper && !shape.isInRun) {
    sketch.rule(0, look.isAscii ? '---' : '───', {
      ink: paper === 'back' ? 'backPattern' : 'edge',
      on: paper,
    });
  }
  if (look.isAscii) return sketch;
  if (shape.hasCap && beneath !== paper) sketch.rule(0, '▄▄▄', { ink: paper, on: beneath });
  if (shape.hasFoot) sketch.rule(sketch.height - 1, '▀▀▀', { ink: paper, on: 'table' });
  return sketch;
}

function drawOutline(sketch: Sketch, shape: Shape, isHeavy: boolean, paint: Paint): void {
  const [topLeft, topRight, bottomRight, bottomLeft, level, upright] =
    sketch.look.glyphs[isHeavy ? 'heavyBox' : 'box'];
  for (let y = 0; y < sketch.height; y++) sketch.rule(y, `${upright} ${upright}`, paint);
  if (shape.hasFoot) sketch.rule(sketch.height - 1, `${bottomLeft}${level}${bottomRight}`, paint);
  if (shape.hasCap && (isHeavy || !shape.isInRun)) sketch.rule(0, `${topLeft}${level}${topRight}`, paint);
}

/** Where every light colour is some rank's, cards stand out by being white or dark, or only by their marks. */
const PAPERS_BY_RANK: Partial<Record<Tint, Role>> = {
  cursor: 'paper',
  hint: 'paper',
  held: 'heldByRank',
  finished: 'finished',
};

const paperOf = ({ isByRank }: Look, card: Card, tint?: Tint): Role =>
  isByRank ? ((tint && PAPERS_BY_RANK[tint]) ?? rankRole(card)) : (tint ?? 'paper');

const rankRole = ({ rank }: Card): Role => `rank${rank}` as Role;

/** The ink of the pips, and the paint of the name in the corner. */
function inksOf(
  { theme, depth, isByRank }: Look,
  card: Card,
  on: Role | undefined,
): { pips: Paint; name: Paint } {
  if (!card.isKnown) return { pips: { ink: 'mark', on }, name: { ink: 'mark', on, isBold: true } };
  const rank = rankRole(card);
  if (on === 'finished') return { pips: { ink: 'accent', on }, name: { ink: 'accent', on, isBold: true } };
  // Dark ink on a ground of its own is legible whatever the terminal's background is.
  if (isByRank) {
    return { pips: { ink: 'onRank', on }, name: { ink: 'onRank', on: rank, isBold: depth > 1 } };
  }
  const pips = { ink: card.suit, on };
  // With no red to print in, red cards are printed in reverse.
  return {
    pips,
    name: {
      ...pips,
      isBold: true,
      isInverse: card.colour === 'red' && !theme.colour(card.suit),
    },
  };
}

const shortened = (text: string): string => text.replaceAll('10', 'T');

/** The columns to the left of a card's name. */
const marginOf = ({ theme }: Look, { width, showing = width }: Shape): number =>
  Number(showing > 5 || (!theme.isFilled && showing > 4) || (showing === 5 && width > 5));

function face(look: Look, shape: Shape, card: Card, accent: Accent): Sketch {
  const { theme, glyphs } = look;
  const paper = shape.isShaded && !accent.tint ? 'shaded' : paperOf(look, card, accent.tint);
  const sketch = blankCard(look, shape, paper, accent.tint);
  const on = theme.isFilled ? paper : undefined;
  const inks = inksOf(look, card, on);
  const marks = (accent.isExit ? glyphs.exit : '') + (accent.mark ? glyphs[accent.mark] : '');
  // The narrowest card of a spread pile has room for a mark only beside a name of two characters.
  const isCrowded =
    shape.width === NAME_WIDTH && shape.isCovered !== undefined && marks !== '' && accent.mark !== 'moved';
  const name = isCrowded ? shortened(cardName(card, glyphs)) : cardName(card, glyphs);
  const showing = shape.showing ?? shape.width;
  const margin = marginOf(look, shape);
  const top = bodyTop(shape);

  if (shape.isShaded) {
    const inset = Number(!theme.isFilled);
    for (let y = top + 1; y < top + shape.body; y++) {
      sketch.put(inset, y, glyphs.shade.repeat(shape.width - 2 * inset), {
        ink: theme.isFilled ? 'edge' : undefined,
        on,
        isDim: true,
      });
    }
  } else if (shape.body > 1 && !shape.showing && card.isKnown) {
    // On a small or a plain card, a second name would read as one more card of the pile. A figure needs its row.
    const hasTwoCorners = !look.isByRank && shape.body > (isCourt(card) ? 5 : 3);
    const rows = shape.body - (hasTwoCorners ? 2 : 1);
    const hasFace = !look.isByRank || (theme.isFilled && paper !== 'heldByRank');
    if (accent.tint === 'finished' && accent.mark !== 'finished') {
      sketch.centre(top + 1 + ((rows - 1) >> 1), glyphs.finished, inks.name);
    } else if (hasFace) drawFace(sketch, top + 1, rows, card, inks.pips);
    if (hasTwoCorners) sketch.put(shape.width - margin - name.length, top + shape.body - 1, name, inks.name);
  }
  sketch.put(margin, top, name, inks.name);

  const room = shape.width - margin - name.length;
  const shown = room > 0 ? marks.slice(-room) : '';
  sketch.put(shape.width - (room > shown.length ? margin : 0) - shown.length, top, shown, {
    ink: on === 'finished' || on === 'heldByRank' ? 'accent' : theme.isFilled ? 'mark' : accent.tint,
    on,
    isBold: true,
  });

  const edge = edgePaint(look, on);
  if (shape.isCovered) sketch.underline(top, edge, theme.isFilled ? 0 : 1);
  for (let y = top; shape.showing && theme.isFilled && y < top + shape.body; y++) {
    sketch.putIfBlank(showing - 1, y, glyphs.fanEdge, edge);
  }
  return sketch;
}

/** One row that names several cards, as fully as its width allows. */
function sharedRow(
  look: Look,
  shape: Shape,
  cards: readonly Card[],
  as: 'range' | 'pair',
  { tint }: Accent,
): Sketch {
  const { theme, glyphs } = look;
  const [first, last] = [itemAt(cards, 0), itemAt(cards, -1)];
  const paper = paperOf(look, first, tint);
  const sketch = blankCard(look, shape, paper, tint);
  const on = theme.isFilled ? paper : undefined;
  const [left, right] = [
    as === 'pair' ? cardName(first, glyphs) : `${first.rankName}-`,
    cardName(last, glyphs),
  ];
  const spellings = [
    ...(as === 'pair' ? [[left.padEnd(NAME_WIDTH), right]] : []),
    [left, right],
    [left, right].map(shortened),
    [left, last.rankName].map(shortened),
  ];
  const [head = '', tail = ''] = spellings.find((parts) => parts.join('').length <= shape.width) ?? [];
  const room = shape.width - (as === 'pair' ? 2 * NAME_WIDTH : head.length + tail.length);
  const x = clamp(room, 0, marginOf(look, shape));
  sketch.put(x, bodyTop(shape), head, inksOf(look, first, on).name);
  sketch.put(x + head.length, bodyTop(shape), tail, inksOf(look, last, on).name);
  if (shape.isCovered) sketch.underline(bodyTop(shape), edgePaint(look, on), theme.isFilled ? 0 : 1);
  return sketch;
}

const edgePaint = ({ theme }: Look, on: Role | undefined): Paint =>
  theme.isFilled ? { ink: 'edge', on } : { isDim: true };

/** One row for so many face-up cards. */
function fold(look: Look, { width }: Shape, count: number): Sketch {
  const paint: Paint = { ink: 'onTable', on: 'table' };
  const sketch = new Sketch(look, width, 1, paint);
  sketch.put(0, 0, look.glyphs.fold.repeat(width), paint);
  sketch.centre(0, `+${count}`, { ...paint, isBold: true });
  return sketch;
}

/** `captions` are short lines for its middle, such as the number of cards. */
function back(look: Look, shape: Shape, captions: readonly string[], accent: Accent): Sketch {
  const { theme, glyphs } = look;
  const sketch = blankCard(look, shape, 'back', accent.tint);
  const pattern: Paint = { ink: accent.tint ?? 'backPattern', on: 'back', isDim: true };
  const top = bodyTop(shape);
  for (let y = top; shape.body > 1 && y < top + shape.body; y++) {
    sketch.put(1, y, glyphs[theme.isFilled ? 'back' : 'plainBack'].repeat(shape.width - 2), pattern);
  }
  const caption = { ink: 'paper', on: 'back', isBold: true } as const;
  for (const index of captions.keys()) {
    sketch.put(1, captionRow(shape, captions) + index, ' '.repeat(shape.width - 2), caption);
  }
  drawCaptions(sketch, shape, captions, caption);
  if (accent.mark) {
    sketch.put(shape.width - (shape.width > 5 ? 2 : 1), top, glyphs[accent.mark], {
      ...caption,
      ink: accent.tint,
    });
  }
  return sketch;
}

/** The outline of an empty pile. */
function slot(look: Look, shape: Shape, { emptySign, note, isOutOfPlay }: Signs, accent: Accent): Sketch {
  const { glyphs, theme } = look;
  const sketch = new Sketch(look, shape.width, heightOf(shape), { on: 'table' });
  const isLit = accent.tint !== undefined;
  const litInk = theme.allowsBold ? accent.tint : 'pointer';
  const paint = { ink: isLit ? litInk : 'outline', on: 'table', isDim: !isLit } as const;
  // Many outlines of one row would be only a fence of upright lines.
  if (isOutOfPlay && !shape.hasCap) {
    sketch.centre(0, glyphs.dot, paint);
    return sketch;
  }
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
  return sketch;
}

const captionRow = (shape: Shape, captions: readonly string[]): number =>
  Math.max(bodyTop(shape), Math.min(middleRow(shape), bodyTop(shape) + shape.body - captions.length));

function drawCaptions(sketch: Sketch, shape: Shape, captions: readonly string[], paint: Paint): void {
  for (const [index, text] of captions.entries()) {
    sketch.centre(captionRow(shape, captions) + index, text, paint);
  }
}
