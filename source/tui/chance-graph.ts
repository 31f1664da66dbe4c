import { clamp, upTo } from '../basics/lists.js';
import { markAt, type MoveMark, type Review } from '../session/review/review.js';
import type { Glyphs } from './looks/glyphs.js';
import type { Paint } from './looks/look.js';
import { ACCENT, ALARM, FAINT, type Row, type Span, STRONG } from './spans.js';

export const MARK_SIGNS: Record<MoveMark, string> = {
  inaccuracy: '?',
  mistake: '!',
  blunder: 'X',
  unlucky: 'u',
};
export const MARK_PAINTS: Record<MoveMark, Paint> = {
  inaccuracy: ACCENT,
  mistake: ACCENT,
  blunder: ALARM,
  unlucky: STRONG,
};

type Plan = {
  /** The move that is on the board. */
  readonly index: number;
  readonly width: number;
  readonly height: number;
  readonly glyphs: Glyphs;
  goTo(index: number): void;
};

/** The chance before each move as bars, with a sign for each marked move. A click goes to a column's move. */
export function chanceGraph(review: Review, { index, width, height, glyphs, goTo }: Plan): Row[] {
  const count = review.judgements.length;
  const steps = glyphs.bars.length - 1;
  const columns = upTo(width).map((column) => {
    const first = Math.floor((column * count) / width);
    const moves = upTo(Math.max(1, Math.floor(((column + 1) * count) / width) - first)).map(
      (offset) => first + offset,
    );
    const marked = moves.find((move) => markAt(review, move));
    const move = marked ?? first;
    const isItsFirstColumn = column === 0 || Math.floor(((column - 1) * count) / width) < first;
    return {
      chance: review.judgements[move]?.chance,
      mark: isItsFirstColumn ? markAt(review, move) : undefined,
      isCurrent: moves.includes(index),
      onClick: () => goTo(move),
    };
  });
  return upTo(height).map((row) =>
    columns.map(({ chance, mark, isCurrent, onClick }): Span => {
      const isBottom = row === height - 1;
      const filled = Math.round((chance ?? 0) * height * steps) - (height - 1 - row) * steps;
      const bar =
        chance === undefined
          ? isBottom
            ? glyphs.dot
            : ' '
          : glyphs.bars.charAt(clamp(filled, Number(isBottom), steps));
      if (mark && isBottom) {
        return { text: MARK_SIGNS[mark], paint: { ...MARK_PAINTS[mark], isInverse: isCurrent }, onClick };
      }
      return isCurrent
        ? { text: isBottom || bar === ' ' ? glyphs.box.charAt(5) : bar, paint: ACCENT, onClick }
        : { text: bar, paint: FAINT, onClick };
    }),
  );
}
