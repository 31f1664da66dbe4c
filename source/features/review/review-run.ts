import { itemAt, sum } from '../../basics/lists.js';
import { allowed, mapResult, type Result } from '../../basics/result.js';
import { DECK } from '../../engine/pile.js';
import type { Position } from '../../engine/position.js';
import type { SolverThread } from '../../services/jobs.js';
import { inOrder } from '../../services/pool.js';
import { type Answer, solveInThread } from '../../services/solving.js';
import { aboutMove } from '../advice/coach-jobs.js';
import { HINDSIGHT, lookBack } from './hindsight.js';
import { JUDGE_JOB } from './judge-job.js';
import { isFinished, type Review } from './review.js';
import { type ReviewedMove, reviewedMoves } from './reviewed-moves.js';

/** The coach reuses its work until a card is seen, so the moves in between go to one thread, up to this many. */
const LONGEST_STRETCH = 12;

/** Fills in a blank review, on threads of its own. */
export class ReviewRun {
  readonly done: Promise<Review>;
  private readonly abort = new AbortController();

  /** A review that is finished already takes no work. */
  constructor(
    public review: Review,
    startThreads: () => SolverThread[],
  ) {
    this.done = isFinished(review) ? Promise.resolve(review) : this.work(startThreads());
  }

  stop(): void {
    this.abort.abort();
  }

  private async work(threads: readonly SolverThread[]): Promise<Review> {
    const tasks = [
      (thread: SolverThread) => this.lookBack(thread),
      ...stretchesOf(this.review).map((stretch) => (thread: SolverThread) => this.judge(stretch, thread)),
    ];
    for await (const [, outcome] of inOrder(tasks, threads, (task, thread) => task(thread))) {
      if (outcome.ok) continue;
      this.review = { ...this.review, failure: outcome.reason };
      break;
    }
    this.stop();
    for (const thread of threads) thread.stop();
    return this.review;
  }

  private async judge(stretch: Stretch, thread: SolverThread): Promise<Result<undefined>> {
    for (const [place, { match, move, index }] of stretch) {
      const judged = await thread.run(JUDGE_JOB, aboutMove(match, move, index), this.abort.signal);
      if (!judged.ok) return judged;
      this.review = { ...this.review, judgements: this.review.judgements.with(place, judged.value) };
    }
    return allowed;
  }

  private async lookBack(thread: SolverThread): Promise<Result<undefined>> {
    const [{ match }, { signal }] = [this.review, this.abort];
    const solve = (position: Position, shorten: boolean): Promise<Answer> =>
      solveInThread(thread, match.game, position, { ...HINDSIGHT, shorten }, signal);
    return mapResult(await lookBack(match, solve, signal), (hindsight) => {
      this.review = { ...this.review, hindsight };
      return undefined;
    });
  }
}

/** Moves that follow one another, each with the place of its judgement. */
type Stretch = Array<readonly [number, ReviewedMove]>;

function stretchesOf(review: Review): Stretch[] {
  const faceDown = ({ before }: ReviewedMove): number =>
    sum(before.piles.map((pile) => (pile.address === DECK ? 0 : pile.faceDown)));
  const stretches: Stretch[] = [];
  for (const entry of reviewedMoves(review).entries()) {
    const stretch = stretches.at(-1);
    const goesOn =
      stretch && stretch.length < LONGEST_STRETCH && faceDown(itemAt(stretch, 0)[1]) === faceDown(entry[1]);
    if (goesOn) stretch.push(entry);
    else stretches.push([entry]);
  }
  return stretches;
}
