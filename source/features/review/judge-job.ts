import { unwrap } from '../../basics/result.js';
import type { Coach } from '../../engine/coach.js';
import type { Game } from '../../engine/game.js';
import type { Knowledge } from '../../engine/knowledge.js';
import type { Move } from '../../engine/move.js';
import { readMove, writeMove } from '../../notation/move-text.js';
import { job } from '../../services/jobs.js';
import { type AboutMove, openKnowledge } from '../advice/coach-jobs.js';
import { type Judgement, markFor } from './review.js';

export const JUDGE_JOB = job('judge', (input: AboutMove, host): Judgement => {
  const { game, knowledge, coach } = openKnowledge(input, host);
  return judge(game, coach, knowledge, unwrap(readMove(input.move)));
});

export function judge(game: Game, coach: Coach, knowledge: Knowledge, move: Move): Judgement {
  const comparison = coach.compare(knowledge, move);
  const mark = markFor(comparison);
  const moves = coach.nextMoves(knowledge);
  return {
    chance: comparison.coachChance,
    after: comparison.chance,
    best: moves[0] ? writeMove(moves[0]) : null,
    mark,
    reason: mark ? coach.advise(knowledge).reason : undefined,
    toWin: game.coach || moves.length === 0 ? undefined : moves.length,
  };
}
