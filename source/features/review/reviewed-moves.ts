import { entryOf } from '../../basics/memo.js';
import type { Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import { isWon, type Match, positionAfter, startOf } from '../../match/match.js';
import { readMoves } from '../../services/jobs.js';
import { movesWasted } from '../advice/lesson.js';
import { type Judgement, lostAt, type MoveMark, type Review } from './review.js';

/** A match whose line holds the move, after so many others. */
export type MoveAt = { readonly match: Match; readonly index: number };

export const isSameAt = (a: MoveAt, b: MoveAt): boolean => a.match === b.match && a.index === b.index;

/** A move with all that the review knows of it. */
export type ReviewedMove = MoveAt & {
  readonly move: Move;
  readonly before: Position;
  readonly isTakenBack: boolean;
  readonly judgement: Judgement | undefined;
  readonly mark: MoveMark | undefined;
  /** Against the best win known, in a game that hides nothing. Nothing unless a win is known after the move. */
  readonly wasted?: number;
  /** The length of that win, before the move. */
  readonly toWin?: number;
};

const known = new WeakMap<Review, readonly ReviewedMove[]>();

/** In the order of the judgements. */
export const reviewedMoves = (review: Review): readonly ReviewedMove[] =>
  entryOf(known, review, () => [...movesOfLine(review), ...movesOffLine(review)]);

export const lineOf = (review: Review): readonly ReviewedMove[] =>
  reviewedMoves(review).slice(0, review.match.history.line.size);

/** The line, and the mistakes that were taken back, each before the move that has its number. */
export const storyOf = (review: Review): ReviewedMove[] =>
  reviewedMoves(review)
    .filter(({ isTakenBack, mark }) => !isTakenBack || mark)
    .sort((a, b) => a.index - b.index || Number(b.isTakenBack) - Number(a.isTakenBack));

export const isNoteworthy = ({ mark, judgement }: ReviewedMove): boolean =>
  mark !== undefined || judgement?.temptation !== undefined;

/** The marked moves that the player could have known better than to make. */
export const mistakesOf = (review: Review): ReviewedMove[] =>
  storyOf(review).filter(({ judgement }) => judgement?.mark);

/** The coach's moves in place of one that is marked or wasteful. */
export const betterLine = ({ judgement, wasted }: ReviewedMove): Move[] =>
  judgement?.lesson && (judgement.mark || wasted) ? readMoves(judgement.lesson.line) : [];

export const sequelOf = ({ judgement }: ReviewedMove): Move[] => readMoves(judgement?.lesson?.sequel ?? []);

/** From the last move back, since the player's own later moves may be a shorter win than the solver found. */
function movesOfLine(review: Review): ReviewedMove[] {
  const { match, judgements } = review;
  const moves: ReviewedMove[] = [];
  let toWinNext = isWon(match) ? 0 : Infinity;
  for (let { line } = match.history; line.top; line = line.pop()) {
    const index = line.size - 1;
    const judgement = judgements[index];
    const toWinAfter = Math.min(judgement?.toWinAfter ?? Infinity, toWinNext);
    const toWin = Math.min(judgement?.toWin ?? Infinity, toWinAfter + 1);
    moves.push({
      match,
      index,
      move: line.top.move,
      before: line.pop().top?.position ?? startOf(match),
      isTakenBack: false,
      judgement,
      mark: judgement && (judgement.mark ?? (lostAt(review) === line.size ? 'unlucky' : undefined)),
      wasted: judgement?.toWinAfter === undefined ? undefined : movesWasted({ toWin, toWinAfter }),
      toWin: toWin === Infinity ? undefined : toWin,
    });
    toWinNext = toWin;
  }
  return moves.reverse();
}

const movesOffLine = ({ match: { history }, takenBack, judgements }: Review): ReviewedMove[] =>
  takenBack.flatMap((match, place) => {
    const { top, size } = match.history.line;
    const judgement = judgements[history.line.size + place];
    const before = positionAfter(match, size - 1);
    return top
      ? [
          {
            match,
            index: size - 1,
            move: top.move,
            before,
            isTakenBack: true,
            judgement,
            mark: judgement?.mark ?? undefined,
          },
        ]
      : [];
  });
