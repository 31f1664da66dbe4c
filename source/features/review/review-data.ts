import { unwrap } from '../../basics/result.js';
import { lineText, moveText, readMove } from '../../notation/move-text.js';
import { accuracyOf } from './accuracy.js';
import { lessonOf, praiseOf, type Spelling } from './review-text.js';
import { lostAt, type MoveMark, type Review } from './review.js';
import { betterLine, lineOf, type ReviewedMove, storyOf } from './reviewed-moves.js';

/* A review as plain data, for `solitaire review --json` and the library. */

export type MoveData = {
  readonly move: string;
  readonly chance: number | null;
  readonly chanceAfter: number | null;
  readonly best: string | null;
  readonly mark: MoveMark | null;
  readonly fault: string | null;
  readonly why: string | null;
  readonly line: readonly string[];
  readonly wasted: number | null;
  readonly praise: string | null;
};

export type ReviewData = {
  readonly lostAt: number | null;
  readonly accuracy: number;
  readonly moves: readonly MoveData[];
  readonly takenBack: ReadonlyArray<{ readonly after: number } & MoveData>;
};

export const reviewData = (review: Review): ReviewData => ({
  lostAt: lostAt(review) ?? null,
  accuracy: accuracyOf(review),
  moves: lineOf(review).map(moveData),
  takenBack: storyOf(review).flatMap((each) =>
    each.isTakenBack ? [{ after: each.index, ...moveData(each) }] : [],
  ),
});

const rounded = (chance?: number): number | null => (chance === undefined ? null : Number(chance.toFixed(4)));

export function moveData(reviewed: ReviewedMove): MoveData {
  const {
    match: { game },
    move,
    before,
    judgement,
    mark,
    wasted,
  } = reviewed;
  const spell: Spelling = (each, position) => moveText(game, position, each);
  return {
    move: spell(move, before),
    chance: rounded(judgement?.chance),
    chanceAfter: rounded(judgement?.after),
    best: judgement?.best ? spell(unwrap(readMove(judgement.best)), before) : null,
    mark: mark ?? null,
    fault: (judgement?.mark && judgement.lesson?.fault) ?? null,
    why: (mark && lessonOf(reviewed, spell)) ?? null,
    line: judgement?.mark ? lineText(game, before, betterLine(reviewed)) : [],
    wasted: wasted ?? null,
    praise: praiseOf(reviewed, spell) ?? null,
  };
}
