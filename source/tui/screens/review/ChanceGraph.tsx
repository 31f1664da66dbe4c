import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp, upTo } from '../../../basics/lists.js';
import { markAt, type Review } from '../../../features/review/review.js';
import { Clickable } from '../../components/Clickable.js';
import { Label } from '../../components/text.js';
import { useLook } from '../../looks/look.js';
import type { Update } from '../../state/state.js';

export const MARKS = {
  inaccuracy: { sign: '?', tone: 'accent' },
  mistake: { sign: '!', tone: 'accent' },
  blunder: { sign: 'X', tone: 'alarm' },
  unlucky: { sign: 'u', tone: 'strong' },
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
  const firstMoveOf = (column: number): number => Math.floor((column * review.judgements.length) / width);
  const columns = upTo(width).map((column) => {
    const first = firstMoveOf(column);
    const moves = upTo(Math.max(1, firstMoveOf(column + 1) - first)).map((offset) => first + offset);
    const move = moves.find((each) => markAt(review, each)) ?? first;
    const mark = firstMoveOf(column - 1) < first ? markAt(review, move) : undefined;
    const chance = review.judgements[move]?.chance;
    const isCurrent = moves.includes(index);
    const tone = isCurrent ? 'accent' : 'faint';
    const barAt = (level: number): string => {
      const filled = clamp(
        Math.round((chance ?? 0) * height * steps) - level * steps,
        level > 0 ? 0 : 1,
        steps,
      );
      if (isCurrent && (level === 0 || filled === 0)) return box.charAt(5);
      return chance === undefined && level === 0 ? dot : bars.charAt(filled);
    };
    const upperRows = upTo(height - 1).map((row) => barAt(height - 1 - row));
    return (
      <Clickable key={column} flexDirection="column" onClick={goTo(move)}>
        {height > 1 && <Label tone={tone}>{upperRows.join('\n')}</Label>}
        <Label tone={mark ? MARKS[mark].tone : tone} isInverse={isCurrent && mark !== undefined}>
          {mark ? MARKS[mark].sign : barAt(0)}
        </Label>
      </Clickable>
    );
  });
  return <Box>{columns}</Box>;
}
