import { unwrap } from '../../basics/result.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import { readMove, writeMove } from '../../notation/move-text.js';
import { job } from '../../services/jobs.js';
import { type AboutMove, openKnowledge } from '../advice/coach-jobs.js';
import { type Coached, movesWasted, teach } from '../advice/lesson.js';
import { stepsFrom } from '../advice/steps.js';
import { temptationAgainst } from './praise.js';
import { type Judgement, markFor } from './review.js';

export const JUDGE_JOB = job('judge', (input: AboutMove, host): Judgement =>
  judge(openKnowledge(input, host), unwrap(readMove(input.move))),
);

/** Below this, there is no chance to speak of giving up. */
const LEAST_STAKE = 0.05;
/** Of the two lines for a move that only wastes time. Whole wins would be most of a stored review. */
const MOVES_KEPT = 12;

export function judge(coached: Coached, move: Move): Judgement {
  const { game, coach, knowledge } = coached;
  const comparison = coach.compare(knowledge, move);
  const mark = markFor(comparison);
  const [best] = coach.nextMoves(knowledge);
  const lesson = mark || !game.hidesCards ? teach(coached, move) : undefined;
  const isDecision =
    mark !== null || (comparison.coachChance >= LEAST_STAKE && hasChoice(game, knowledge.position));
  const temptation = isDecision && !comparison.isClear ? temptationAgainst(coached, move) : undefined;
  const written = (moves: readonly Move[]): string[] =>
    moves.slice(0, mark ? undefined : MOVES_KEPT).map(writeMove);
  return {
    chance: comparison.coachChance,
    after: comparison.chance,
    best: best ? writeMove(best) : null,
    mark,
    isDecision,
    toWin: lesson?.toWin,
    toWinAfter: lesson?.toWinAfter,
    lesson:
      lesson && (mark || movesWasted(lesson) > 0)
        ? {
            fault: lesson.fault,
            cause: lesson.cause,
            reason: lesson.reason,
            line: written(lesson.line),
            sequel: written(lesson.sequel),
          }
        : undefined,
    temptation: temptation && writeMove(temptation),
  };
}

const hasChoice = (game: Game, position: Position): boolean =>
  stepsFrom(game, position).length > 1 && !game.finish?.(position).ok;
