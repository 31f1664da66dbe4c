import { ok, refuse, type Result } from '../../basics/result.js';
import type { Game } from '../../engine/game.js';
import type { Position } from '../../engine/position.js';
import type { Verdict } from '../../engine/solution.js';
import type { Turning } from '../../session/advice.js';
import { positionAfter, type Match } from '../../session/match.js';
import type { Clock } from '../platform.js';
import type { SearchLimits } from './jobs.js';
import { solveInThread, type Answer, type SolverThread } from './thread.js';

const QUESTION_MS = 10_000;
/** `rewind` asks many questions. */
const REWIND_QUESTION_MS = 3000;
/** Most verdicts take less than this, which is too short to feel and not worth a trip to the thread. */
const INSTANT_MS = 10;
const PREPARATION: SearchLimits = { ms: 1000, positions: 50_000, shorten: true };

/** Asks the solver on the player's behalf. Aborting the signal stops the search. */
export class Adviser {
  private prepared: { readonly position: Position; readonly answer: Promise<Answer> } | undefined;

  constructor(
    private readonly thread: SolverThread,
    private readonly clock: Clock,
  ) {}

  /** Thinks ahead, so that the first hint waits neither for a thread to start nor for its code to warm up. */
  prepare(game: Game, position: Position): void {
    this.prepared ??= { position, answer: solveInThread(this.thread, game, position, PREPARATION) };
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

  /** Whatever follows a lost position is lost too, so halving finds the first that is proven to be. */
  async findTurning(match: Match, signal: AbortSignal): Promise<Result<Turning>> {
    let [notLost, lost] = [-1, match.history.line.size + 1];
    let verdict: Verdict = 'unwinnable';
    for (let moves = lost - 1; lost - notLost > 1 && !signal.aborted; moves = (notLost + lost) >> 1) {
      await this.clock.wait(0, signal);
      const ms = moves === match.history.line.size ? QUESTION_MS : REWIND_QUESTION_MS;
      const answer = await this.verdict(match.game, positionAfter(match, moves), signal, { ms });
      if (answer.failure) return refuse(answer.failure);
      if (answer.verdict === 'unwinnable') lost = moves;
      else [notLost, verdict] = [moves, answer.verdict];
    }
    return ok({ moves: Math.max(0, notLost), verdict });
  }

  private async search(
    game: Game,
    position: Position,
    limits: SearchLimits,
    signal: AbortSignal,
  ): Promise<Answer> {
    const prepared = this.prepared?.position === position ? await this.prepared.answer : undefined;
    if (prepared && prepared.verdict !== 'unknown') return prepared;
    return solveInThread(this.thread, game, position, limits, signal);
  }
}
