import type { ReactElement } from 'react';
import { clamp, upTo } from '../../../basics/lists.js';
import { markAt, type MoveMark, type Review } from '../../../session/review/review.js';
import { Row } from '../../components/Bar.js';
import { Label, type Tone } from '../../components/Label.js';
import { useLook } from '../../looks/use-look.js';
import type { Update } from '../../state/state.js';

export const MARKS: Record<MoveMark, { readonly sign: string; readonly tone: Tone }> = {
  inaccuracy: { sign: '?', tone: 'accent' },
  mistake: { sign: '!', tone: 'accent' },
  blunder: { sign: 'X', tone: 'alarm' },
  unlucky: { sign: 'u', tone: 'strong' },
};

type Props = {
  readonly review: Review;
  /** The move that is on the board. */
  readonly index: number;
  readonly width: number;
  readonly height: number;
  goTo(index: number): Update;
};

/** The chance before each move as bars, with a sign for each marked move. A click goes to a column's move. */
export function ChanceGraph({ review, index, width, height, goTo }: Props): ReactElement[] {
  const firstMoveOf = (column: number): number => Math.floor((column * review.judgements.length) / width);
  const columns = upTo(width).map((column) => {
    const first = firstMoveOf(column);
    const moves = upTo(Math.max(1, firstMoveOf(column + 1) - first)).map((offset) => first + offset);
    const move = moves.find((each) => markAt(review, each)) ?? first;
    const isItsFirstColumn = column === 0 || firstMoveOf(column - 1) < first;
    return {
      chance: review.judgements[move]?.chance,
      mark: isItsFirstColumn ? markAt(review, move) : undefined,
      isCurrent: moves.includes(index),
      onClick: goTo(move),
    };
  });
  return upTo(height).map((row) => (
    <Row key={row}>
      {columns.map((column, key) => (
        <Cell key={key} {...column} level={height - 1 - row} levels={height} />
      ))}
    </Row>
  ));
}

type CellProps = {
  readonly chance: number | undefined;
  readonly mark: MoveMark | undefined;
  readonly isCurrent: boolean;
  readonly onClick: Update;
  /** Counted from the bottom. */
  readonly level: number;
  readonly levels: number;
};

function Cell({ chance, mark, isCurrent, onClick, level, levels }: CellProps): ReactElement {
  const { bars, dot, box } = useLook().glyphs;
  const isBottom = level === 0;
  if (mark && isBottom) {
    return (
      <Label tone={MARKS[mark].tone} isInverse={isCurrent} onClick={onClick}>
        {MARKS[mark].sign}
      </Label>
    );
  }
  const steps = bars.length - 1;
  const filled = Math.round((chance ?? 0) * levels * steps) - level * steps;
  const bar = chance === undefined && isBottom ? dot : bars.charAt(clamp(filled, Number(isBottom), steps));
  return (
    <Label tone={isCurrent ? 'accent' : 'faint'} onClick={onClick}>
      {isCurrent && (isBottom || bar === ' ') ? box.charAt(5) : bar}
    </Label>
  );
}
