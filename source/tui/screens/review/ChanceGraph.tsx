import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp, upTo } from '../../../basics/lists.js';
import { markAt, type Review } from '../../../features/review/review.js';
import { Clickable } from '../../components/Clickable.js';
import { Label, type Tone } from '../../components/text.js';
import { useLook } from '../../looks/look.js';
import type { Update } from '../../state/state.js';

/** The signs are those of chess. `narrow` is for marks that stand too close together for them. */
export const MARKS = {
  inaccuracy: { sign: '?!', narrow: 'i', tone: 'accent' },
  mistake: { sign: '?', narrow: 'm', tone: 'accent' },
  blunder: { sign: '??', narrow: 'b', tone: 'alarm' },
  unlucky: { sign: 'u', narrow: 'u', tone: 'strong' },
} as const;

type Props = {
  readonly review: Review;
  /** The move that is on the board. */
  readonly index: number;
  readonly width: number;
  readonly height: number;
  goTo(index: number): Update;
};

/** The chance before each move as bars, with a sign for each marked move. A click goes to a column's move. */
export function ChanceGraph({ review, index, width, height, goTo }: Props): ReactElement {
  const { bars, dot, box } = useLook().glyphs;
  const steps = bars.length - 1;
  const plan = planColumns(review, width);
  const signs = signCells(plan);
  const pointer = plan.findIndex(({ moves }) => moves.includes(index));
  const columns = plan.map(({ moves, move }, column) => {
    const sign = signs.get(column);
    const chance = review.judgements[move]?.chance;
    const isCurrent = moves.includes(index);
    const tone = isCurrent ? 'accent' : 'faint';
    const barAt = (level: number): string => {
      const filled = clamp(
        Math.round((chance ?? 0) * height * steps) - level * steps,
        level > 0 ? 0 : 1,
        steps,
      );
      if (column === pointer && (level === 0 || filled === 0)) return box.charAt(5);
      return chance === undefined && level === 0 ? dot : bars.charAt(filled);
    };
    const upperRows = upTo(height - 1).map((row) => barAt(height - 1 - row));
    return (
      <Clickable key={column} flexDirection="column" onClick={goTo(sign?.move ?? move)}>
        {height > 1 && <Label tone={tone}>{upperRows.join('\n')}</Label>}
        <Label tone={sign?.tone ?? tone} isInverse={sign?.move === index}>
          {sign?.text ?? barAt(0)}
        </Label>
      </Clickable>
    );
  });
  return <Box>{columns}</Box>;
}

/** The moves that a column stands for, the one that it shows, and that one's mark if this is its first column. */
type Column = { readonly moves: number[]; readonly move: number; readonly mark?: keyof typeof MARKS };

function planColumns(review: Review, width: number): Column[] {
  const firstMoveOf = (column: number): number => Math.floor((column * review.judgements.length) / width);
  return upTo(width).map((column) => {
    const first = firstMoveOf(column);
    const moves = upTo(Math.max(1, firstMoveOf(column + 1) - first)).map((offset) => first + offset);
    const move = moves.find((each) => markAt(review, each)) ?? first;
    return { moves, move, mark: firstMoveOf(column - 1) < first ? markAt(review, move) : undefined };
  });
}

type SignCell = { readonly text: string; readonly tone: Tone; readonly move: number };

/** By column. A sign is spelled out only if it touches no other, or "?" beside "?" would read as "??". */
function signCells(plan: readonly Column[]): Map<number, SignCell> {
  const signs = plan.flatMap(({ mark, move }, column) =>
    mark
      ? [{ ...MARKS[mark], move, column, start: Math.min(column, plan.length - MARKS[mark].sign.length) }]
      : [],
  );
  const touches = (index: number): boolean => {
    const [left, right] = [signs[index], signs[index + 1]];
    return left !== undefined && right !== undefined && left.start + left.sign.length >= right.start;
  };
  return new Map(
    signs.flatMap(({ sign, narrow, tone, move, column, start }, index) => {
      const [first, word] = touches(index - 1) || touches(index) ? [column, narrow] : [start, sign];
      return [...word].map((text, offset) => [first + offset, { text, tone, move }] as const);
    }),
  );
}
