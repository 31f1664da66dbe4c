import { Box } from 'ink';
import type { ReactElement } from 'react';
import { cheapest, clamp, itemAt, upTo } from '../../../basics/lists.js';
import type { Review } from '../../../features/review/review.js';
import {
  isNoteworthy,
  isSameAt,
  type MoveAt,
  type ReviewedMove,
  storyOf,
} from '../../../features/review/reviewed-moves.js';
import { Clickable } from '../../components/Clickable.js';
import { Label, type Tone } from '../../components/text.js';
import { useLook } from '../../looks/look.js';
import type { Update } from '../../state/state.js';

/** The signs are those of chess. `narrow` is for marks that stand too close together for them. */
export const SIGNS_OF_MARKS = {
  inaccuracy: { sign: '?!', narrow: 'i', tone: 'accent' },
  mistake: { sign: '?', narrow: 'm', tone: 'accent' },
  blunder: { sign: '??', narrow: 'b', tone: 'alarm' },
  unlucky: { sign: 'u', narrow: 'u', tone: 'strong' },
  praise: { sign: '!', narrow: '!', tone: 'strong' },
} as const;

type Props = {
  readonly review: Review;
  /** The move that is on the board. */
  readonly at: MoveAt;
  readonly width: number;
  readonly height: number;
  goTo(at: MoveAt): Update;
};

/** A move that wastes so many fills its bar. */
const MOST_WASTE = 8;

/** From 0 to 1: the chance before the move; with nothing hidden, the moves that it wastes, or 1 if it loses. */
function heightOf({ match, judgement, wasted = 0 }: ReviewedMove): number | undefined {
  if (!judgement || match.game.hidesCards) return judgement?.chance;
  return judgement.mark ? 1 : Math.min(1, wasted / MOST_WASTE);
}

/** A bar for each move, with a sign for each that is marked. A click goes to a column's move. */
export function Graph({ review, at, width, height, goTo }: Props): ReactElement {
  const { bars, dot, box } = useLook().glyphs;
  const steps = bars.length - 1;
  const plan = planColumns(review, width);
  const signs = signCells(plan);
  const pointer = plan.findIndex(({ moves }) => moves.some((move) => isSameAt(move, at)));
  const columns = plan.map(({ moves, move }, column) => {
    const sign = signs.get(column);
    const share = heightOf(move);
    const isCurrent = moves.some((each) => isSameAt(each, at));
    const tone = isCurrent ? 'accent' : 'faint';
    const barAt = (level: number): string => {
      const filled = clamp(
        Math.round((share ?? 0) * height * steps) - level * steps,
        level > 0 ? 0 : 1,
        steps,
      );
      if (column === pointer && (level === 0 || filled === 0)) return box.charAt(5);
      return share === undefined && level === 0 ? dot : bars.charAt(filled);
    };
    const upperRows = upTo(height - 1).map((row) => barAt(height - 1 - row));
    return (
      <Clickable key={column} flexDirection="column" onClick={goTo(sign?.move ?? move)}>
        {height > 1 && <Label tone={tone}>{upperRows.join('\n')}</Label>}
        <Label tone={sign?.tone ?? tone} isInverse={sign && isSameAt(sign.move, at)}>
          {sign?.text ?? barAt(0)}
        </Label>
      </Clickable>
    );
  });
  return <Box>{columns}</Box>;
}

/** The moves that a column stands for, the one that it shows, and that one's mark if this is its first column. */
type Column = {
  readonly moves: ReviewedMove[];
  readonly move: ReviewedMove;
  readonly mark?: keyof typeof SIGNS_OF_MARKS;
};

function planColumns(review: Review, width: number): Column[] {
  const story = storyOf(review);
  const firstMoveOf = (column: number): number => Math.floor((column * story.length) / width);
  return upTo(story.length > 0 ? width : 0).map((column) => {
    const first = firstMoveOf(column);
    const moves = story.slice(first, Math.max(first + 1, firstMoveOf(column + 1)));
    const move =
      moves.find(({ mark }) => mark) ??
      moves.find(isNoteworthy) ??
      cheapest(moves, ({ wasted = 0 }) => -wasted) ??
      itemAt(moves, 0);
    return {
      moves,
      move,
      mark: firstMoveOf(column - 1) < first && isNoteworthy(move) ? (move.mark ?? 'praise') : undefined,
    };
  });
}

type SignCell = { readonly text: string; readonly tone: Tone; readonly move: ReviewedMove };

/** By column. A sign is spelled out only if it touches no other, or "?" beside "?" would read as "??". */
function signCells(plan: readonly Column[]): Map<number, SignCell> {
  const signs = plan.flatMap(({ mark, move }, column) =>
    mark
      ? [
          {
            ...SIGNS_OF_MARKS[mark],
            move,
            column,
            start: Math.min(column, plan.length - SIGNS_OF_MARKS[mark].sign.length),
          },
        ]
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
