import { MOVES_LIMIT } from '../../basics/limits.js';
import { itemAt, upTo } from '../../basics/lists.js';
import { allowed, ok, refuse, type Result } from '../../basics/result.js';
import type { Position } from '../../engine/position.js';
import { isSameProgress, type Match, movesOf, positionOf } from '../../match/match.js';
import type { SolverThread } from '../../services/jobs.js';
import type { Platform } from '../../services/platform.js';
import { inOrder, MOST_THREADS } from '../../services/pool.js';
import { type Answer, solveInThread } from '../../services/solving.js';
import { aboutMove } from '../advice/coach-jobs.js';
import { findTurningPoint } from '../advice/turning-point.js';
import type { Records } from '../archive/records.js';
import { JUDGE_JOB } from './judge-job.js';
import { keepReview, storedReview } from './review-file.js';
import type { Review } from './review.js';

/** Positions, not time, so that a review is the same on every machine. */
const HINDSIGHT = { ms: Infinity, positions: 400_000 };
/** The coach reuses its work until a card is seen, so the moves in between go to one thread, up to this many. */
const LONGEST_STRETCH = 12;

/** Works reviews out on threads of their own, and remembers the latest. */
export class Reviewer {
  private current: ReviewRun | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly records: Records | undefined,
  ) {}

  /** The review that was opened last, as far as it has got. */
  get latest(): Review | undefined {
    return this.current?.review;
  }

  /** `latest` fills in from now on, and the promise has the whole of it. */
  open(match: Match): Result<Promise<Review>> {
    if (match.history.line.size > MOVES_LIMIT.most) {
      return refuse(`That game is too long to review: ${MOVES_LIMIT.inWords}.`);
    }
    const { current, records } = this;
    records?.noteReview(match);
    if (current && !current.review.failure && isSameProgress(current.review.match, match)) {
      return ok(current.done);
    }
    this.stop();
    this.current = new ReviewRun(match, this.platform, records && this.platform.folders?.data);
    return ok(this.current.done);
  }

  stop(): void {
    this.current?.abort.abort();
  }
}

class ReviewRun {
  review: Review;
  readonly done: Promise<Review>;
  readonly abort = new AbortController();

  constructor(
    private readonly match: Match,
    private readonly platform: Platform,
    /** Where reviews are kept; nowhere in piped play. */
    private readonly folder: string | undefined,
  ) {
    const known = folder === undefined ? undefined : storedReview(platform.files, folder, match);
    this.review = known ?? { match, judgements: movesOf(match).map(() => undefined) };
    this.done = known ? Promise.resolve(known) : this.work();
  }

  private async work(): Promise<Review> {
    const { platform } = this;
    const threads = upTo(Math.min(platform.cores, MOST_THREADS)).map(() => platform.startSolver());
    const tasks = [
      (thread: SolverThread) => this.lookBack(thread),
      ...stretchesOf(this.match).map((moves) => (thread: SolverThread) => this.judge(moves, thread)),
    ];
    for await (const [, outcome] of inOrder(tasks, threads, (task, thread) => task(thread))) {
      if (outcome.ok) continue;
      this.review = { ...this.review, failure: outcome.reason };
      break;
    }
    this.abort.abort();
    for (const thread of threads) thread.stop();
    if (!this.review.failure && this.folder) keepReview(platform.files, this.folder, this.review);
    return this.review;
  }

  private async judge(indexes: readonly number[], thread: SolverThread): Promise<Result<undefined>> {
    const { match } = this;
    const moves = movesOf(match);
    for (const index of indexes) {
      const input = aboutMove(match, itemAt(moves, index), index);
      const judged = await thread.run(JUDGE_JOB, input, this.abort.signal);
      if (!judged.ok) return judged;
      this.review = { ...this.review, judgements: this.review.judgements.with(index, judged.value) };
    }
    return allowed;
  }

  private async lookBack(thread: SolverThread): Promise<Result<undefined>> {
    const { match } = this;
    const { signal } = this.abort;
    const solve = (position: Position, shorten: boolean): Promise<Answer> =>
      solveInThread(thread, match.game, position, { ...HINDSIGHT, shorten }, signal);
    const turning = await findTurningPoint(match, (position) => solve(position, false), signal);
    if (!turning.ok) return turning;
    const first = match.game.coach ? undefined : await solve(match.start, true);
    const last = first?.shortest ? await solve(positionOf(match), true) : undefined;
    const fromEnd = last?.verdict === 'winnable' ? last.moves.length : undefined;
    const shortest = first?.shortest ? { fromStart: first.moves.length, fromEnd } : undefined;
    this.review = { ...this.review, hindsight: { turning: turning.value, shortest } };
    const failure = first?.failure ?? last?.failure;
    return failure ? refuse(failure) : allowed;
  }
}

function stretchesOf(match: Match): number[][] {
  const stretches: number[][] = [];
  let stretch: number[] = [];
  for (const [index, { events }] of match.history.line.bottomToTop().entries()) {
    if (stretch.length === 0) stretches.push(stretch);
    stretch.push(index);
    if (stretch.length === LONGEST_STRETCH || events.some(({ kind }) => kind === 'turned')) stretch = [];
  }
  return stretches;
}
