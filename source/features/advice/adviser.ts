import { entryOf } from '../../basics/memo.js';
import { mapResult, type Result } from '../../basics/result.js';
import type { Advice, Comparison } from '../../engine/coach.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import { knowledgeOf, type Match, positionOf } from '../../match/match.js';
import { writeMove } from '../../notation/move-text.js';
import { takeSnapshot } from '../../notation/snapshot.js';
import { readMoves, type SolverThread } from '../../services/jobs.js';
import type { Clock } from '../../services/platform.js';
import { type Answer, type SearchLimits, solveInThread } from '../../services/solving.js';
import { aboutMove, adviseInThread, COMPARE_JOB, TEACH_JOB } from './coach-jobs.js';
import type { Lesson } from './lesson.js';
import { type Par, PAR_JOB } from './par-job.js';
import { findTurningPoint, type TurningPoint } from './turning-point.js';

const QUESTION_MS = 10_000;
/** `rewind` asks many questions. */
const REWIND_QUESTION_MS = 3000;
/** Most verdicts take less than this, which is too short to feel and not worth a trip to the thread. */
const INSTANT_MS = 10;
const PREPARATION: SearchLimits = { ms: 1000, positions: 50_000, shorten: true };

type Prepared = {
  readonly position: Position;
  readonly abort: AbortController;
  advice?: Promise<Result<Advice>>;
  answer?: Promise<Answer>;
  ready?: Advice;
};

/** Asks the solver and the coach on the player's behalf. Aborting the signal stops the work. */
export class Adviser {
  private prepared: Prepared | undefined;
  private readonly pars = new WeakMap<Position, Promise<Par>>();
  private readonly readyPars = new WeakMap<Position, Par>();

  constructor(
    private readonly thread: SolverThread,
    private readonly clock: Clock,
  ) {}

  /** Works on this position while the player does, and drops the work on any other. */
  thinkAhead(
    match: Match,
    what: { readonly advice: boolean; readonly hint: boolean },
    onAdvice: () => void,
  ): void {
    const prepared = this.preparedFor(match);
    const { position, abort } = prepared;
    if (what.advice && !prepared.advice) void this.advice(match).then(onAdvice);
    if (what.hint) {
      prepared.answer ??= solveInThread(this.thread, match.game, position, PREPARATION, abort.signal);
    }
  }

  /** What thinking ahead has already found. */
  readyAdvice(match: Match): Advice | undefined {
    return this.prepared?.position === positionOf(match) ? this.prepared.ready : undefined;
  }

  async advice(match: Match): Promise<Result<Advice>> {
    const prepared = this.preparedFor(match);
    prepared.advice ??= adviseInThread(this.thread, match.game, knowledgeOf(match), prepared.abort.signal);
    const advice = await prepared.advice;
    if (advice.ok) prepared.ready = advice.value;
    else prepared.advice = undefined;
    return advice;
  }

  /** Worked out once for each start. Only the first to ask is told, by `onPar`, when it is ready. */
  par({ game, start }: Match, onPar?: () => void): Promise<Par> {
    return entryOf(this.pars, start, async () => {
      const reply = await this.thread.run(PAR_JOB, { snapshot: takeSnapshot(game, start) });
      const par = reply.ok ? reply.value : {};
      this.readyPars.set(start, par);
      onPar?.();
      return par;
    });
  }

  readyPar({ start }: Match): Par | undefined {
    return this.readyPars.get(start);
  }

  compare(match: Match, move: Move, signal: AbortSignal): Promise<Result<Comparison>> {
    return this.thread.run(COMPARE_JOB, aboutMove(match, move), signal);
  }

  /** `win` is the one that the coach is keeping to, if there is one. */
  async why(match: Match, move: Move, signal: AbortSignal, win?: readonly Move[]): Promise<Result<Lesson>> {
    const reply = await this.thread.run(
      TEACH_JOB,
      { ...aboutMove(match, move), win: win?.map(writeMove) },
      signal,
    );
    return mapResult(reply, (lesson) => ({
      ...lesson,
      line: readMoves(lesson.line),
      sequel: readMoves(lesson.sequel),
    }));
  }

  private preparedFor(match: Match): Prepared {
    const position = positionOf(match);
    if (this.prepared?.position === position) return this.prepared;
    this.prepared?.abort.abort();
    return (this.prepared = { position, abort: new AbortController() });
  }

  stop(): void {
    this.thread.stop();
  }

  shortWin(game: Game, position: Position, signal: AbortSignal): Promise<Answer> {
    return this.search(game, position, { ms: QUESTION_MS, shorten: true }, signal);
  }

  async verdict(
    game: Game,
    position: Position,
    signal: AbortSignal,
    limit?: Omit<SearchLimits, 'shorten'>,
  ): Promise<Answer> {
    const instant = game.solve(position, { ms: INSTANT_MS, now: this.clock.now, shorten: false });
    if (instant.verdict !== 'unknown') return instant;
    return this.search(game, position, { ms: QUESTION_MS, ...limit, shorten: false }, signal);
  }

  findTurningPoint(match: Match, signal: AbortSignal): Promise<Result<TurningPoint>> {
    const decide = async (position: Position, isLast: boolean): Promise<Answer> => {
      await this.clock.wait(0, signal);
      return this.verdict(match.game, position, signal, { ms: isLast ? QUESTION_MS : REWIND_QUESTION_MS });
    };
    return findTurningPoint(match, decide, signal);
  }

  private async search(
    game: Game,
    position: Position,
    limits: SearchLimits,
    signal: AbortSignal,
  ): Promise<Answer> {
    const prepared = this.prepared?.position === position ? await this.prepared.answer : undefined;
    if (prepared && prepared.verdict !== 'unknown') return prepared;
    // A long think about this position must not keep the question waiting.
    if (!this.prepared?.ready) {
      this.prepared?.abort.abort();
      this.prepared = undefined;
    }
    return solveInThread(this.thread, game, position, limits, signal);
  }
}
