import { mapResult, type Result, unwrap } from '../../basics/result.js';
import { Card } from '../../cards/card.js';
import type { Advice, Comparison } from '../../engine/coach.js';
import type { Game } from '../../engine/game.js';
import { Knowledge } from '../../engine/knowledge.js';
import type { Move } from '../../engine/move.js';
import type { Choices } from '../../engine/option.js';
import { knowledgeOf, type Match } from '../../match/match.js';
import { lineText, readMove, writeMove } from '../../notation/move-text.js';
import { takeSnapshot } from '../../notation/snapshot.js';
import { type FairGame, playFairly } from '../../search/fair-play.js';
import { adviceFromWin, coachFor } from '../../search/solver-coach.js';
import {
  type AboutPosition,
  job,
  type JobHost,
  keptForRules,
  openPosition,
  readMoves,
  type SolverThread,
  type Written,
} from '../../services/jobs.js';
import { type Coached, type Lesson, teach } from './lesson.js';

const keptCoach = keptForRules(coachFor);

/** The snapshot is of what the player knows, so the thread is never told a hidden card. */
type AboutKnowledge = AboutPosition & { readonly isDealWinnable: boolean };

const aboutKnowledge = (game: Game, { position, isDealWinnable }: Knowledge): AboutKnowledge => ({
  snapshot: takeSnapshot(game, position),
  isDealWinnable,
});

/** A move, as a saved game writes it, in the position of the snapshot. */
export type AboutMove = AboutKnowledge & { readonly move: string };

/** For a move after that many of the match's; by default, now. */
export const aboutMove = (match: Match, move: Move, moves?: number): AboutMove => ({
  ...aboutKnowledge(match.game, knowledgeOf(match, moves)),
  move: writeMove(move),
});

/** Every card that the snapshot names is one that the player has seen. */
export function openKnowledge(input: AboutKnowledge, host: JobHost): Coached {
  const { game, start } = openPosition(input, host);
  return {
    game,
    knowledge: Knowledge.of(start, new Set(Card.all), input.isDealWinnable),
    coach: keptCoach(game, host),
    pause: host.now,
  };
}

export const ADVISE_JOB = job('advise', (input: AboutKnowledge, host): Written<Advice, 'moves' | 'plan'> => {
  const { knowledge, coach } = openKnowledge(input, host);
  const advice = coach.advise(knowledge);
  return { ...advice, moves: advice.moves.map(writeMove), plan: advice.plan.map(writeMove) };
});

export const COMPARE_JOB = job('compare', (input: AboutMove, host): Comparison => {
  const { knowledge, coach } = openKnowledge(input, host);
  return coach.compare(knowledge, unwrap(readMove(input.move)));
});

/** `win` is the one that the coach is keeping to, if there is one. */
export const TEACH_JOB = job(
  'teach',
  (input: AboutMove & { readonly win?: readonly string[] }, host): Written<Lesson, 'line' | 'sequel'> => {
    const coached = openKnowledge(input, host);
    const advice = input.win && adviceFromWin(coached.game, coached.knowledge.position, readMoves(input.win));
    const lesson = teach(coached, unwrap(readMove(input.move)), advice);
    return { ...lesson, line: lesson.line.map(writeMove), sequel: lesson.sequel.map(writeMove) };
  },
);

/** `settings` choose the notation of the moves. */
export const PLAY_FAIRLY_JOB = job(
  'playFairly',
  (
    input: AboutPosition & { readonly settings: Choices },
    host,
  ): Written<FairGame, 'moves'> & { readonly ms: number } => {
    const { game, start } = openPosition(input, host);
    const startedAt = host.now();
    const played = playFairly(game, start, keptCoach(game, host), { withChances: true });
    return {
      ...played,
      moves: lineText(game, start, played.moves, input.settings),
      ms: host.now() - startedAt,
    };
  },
);

export async function adviseInThread(
  thread: SolverThread,
  game: Game,
  knowledge: Knowledge,
  signal?: AbortSignal,
): Promise<Result<Advice>> {
  const reply = await thread.run(ADVISE_JOB, aboutKnowledge(game, knowledge), signal);
  return mapResult(reply, (advice) => ({
    ...advice,
    moves: readMoves(advice.moves),
    plan: readMoves(advice.plan),
  }));
}
