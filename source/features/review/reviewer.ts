import { MOVES_LIMIT } from '../../basics/limits.js';
import { upTo } from '../../basics/lists.js';
import { allowed, mapResult, refuse, type Result } from '../../basics/result.js';
import { fingerprint } from '../../basics/text.js';
import type { Move } from '../../engine/move.js';
import { isSameProgress, type Match, startOf } from '../../match/match.js';
import { writeMove } from '../../notation/move-text.js';
import { takeSnapshot } from '../../notation/snapshot.js';
import type { Platform } from '../../services/platform.js';
import { MOST_THREADS } from '../../services/pool.js';
import type { Records } from '../archive/records.js';
import { accuracyOf } from './accuracy.js';
import { keepReview, storedReview } from './review-file.js';
import { ReviewRun } from './review-run.js';
import { blankReview, isFinished, type Review } from './review.js';
import { mistakesOf, type ReviewedMove } from './reviewed-moves.js';

/** The player has long forgotten the blunders of earlier games than these. */
const GAMES_WITH_BLUNDERS = 50;

/** `match` stands just before the blunder. */
export type PastBlunder = { readonly key: string; readonly match: Match; readonly played: Move };

/** Starts reviews, and keeps what they find. */
export class Reviewer {
  private opened: ReviewRun | undefined;
  private unasked: ReviewRun | undefined;
  /** Where reviews are kept; nowhere in piped play. */
  private readonly folder: string | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly records: Records | undefined,
  ) {
    this.folder = records && platform.folders?.data;
  }

  /** The review that was opened last, as far as it has got. */
  get latest(): Review | undefined {
    return this.opened?.review;
  }

  /** `latest` fills in from now on, and the promise has the whole of it. */
  open(match: Match): Result<Promise<Review>> {
    return mapResult(checkLength(match), () => {
      this.records?.noteReview(match);
      const run = this.runOf(match) ?? this.start(match, MOST_THREADS);
      if (this.opened !== run && this.opened !== this.unasked) this.opened?.stop();
      this.opened = run;
      return run.done;
    });
  }

  /** For a game that has just ended. It takes one thread, and is no help to the player until they open it. */
  begin(match: Match, onDone: (review: Review) => void): void {
    if (!checkLength(match).ok || (this.unasked && isSameProgress(this.unasked.review.match, match))) return;
    if (this.unasked !== this.opened) this.unasked?.stop();
    this.unasked = this.runOf(match) ?? this.start(match, 1);
    void this.unasked.done.then(onDone);
  }

  /** The whole review of the match as it stands, if `begin` has worked it out. */
  begunFor(match: Match): Review | undefined {
    const review = this.unasked?.review;
    return review && isFinished(review) && isSameProgress(review.match, match) ? review : undefined;
  }

  /** For figures over many games. It is no help, and leaves `latest` as it is. */
  async whole(match: Match, signal: AbortSignal): Promise<Review | undefined> {
    if (!checkLength(match).ok) return undefined;
    const running = this.runOf(match);
    const run = running ?? this.start(match, MOST_THREADS);
    const stop = (): void => run.stop();
    if (!running) signal.addEventListener('abort', stop);
    const review = await run.done;
    signal.removeEventListener('abort', stop);
    return review;
  }

  /** Those of reviewed games, oldest first, whether they were taken back or not. */
  pastBlunders(): PastBlunder[] {
    const ids = this.records?.accuracies.gamesWithBlunders() ?? [];
    return ids.slice(-GAMES_WITH_BLUNDERS).flatMap((id) => {
      const match = this.records?.keptGame(id);
      const review = match && this.stored(blankReview(match));
      return (review ? mistakesOf(review) : []).filter(({ mark }) => mark === 'blunder').map(asPastBlunder);
    });
  }

  stop(): void {
    this.opened?.stop();
    this.unasked?.stop();
  }

  private runOf(match: Match): ReviewRun | undefined {
    return [this.opened, this.unasked].find(
      (run) => run && !run.review.failure && isSameProgress(run.review.match, match),
    );
  }

  private stored(blank: Review): Review | undefined {
    return this.folder === undefined ? undefined : storedReview(this.platform.files, this.folder, blank);
  }

  private start(match: Match, mostThreads: number): ReviewRun {
    const { platform, folder } = this;
    const blank = blankReview(match);
    const known = this.stored(blank);
    const run = new ReviewRun(known ?? blank, () =>
      upTo(Math.min(platform.cores, mostThreads)).map(() => platform.startSolver()),
    );
    void run.done.then((review) => {
      if (review.failure || folder === undefined) return;
      if (!known) keepReview(platform.files, folder, review);
      const blunders = mistakesOf(review).filter(({ mark }) => mark === 'blunder').length;
      this.records?.accuracies.note({
        id: match.id,
        moves: match.history.line.size,
        accuracy: accuracyOf(review),
        blunders,
      });
    });
    return run;
  }
}

export const checkLength = (match: Match): Result<undefined> =>
  match.history.line.size > MOVES_LIMIT.most
    ? refuse(`That game is too long to review: ${MOVES_LIMIT.inWords}.`)
    : allowed;

const asPastBlunder = ({ match, index, before, move }: ReviewedMove): PastBlunder => ({
  key: fingerprint(JSON.stringify([takeSnapshot(match.game, before), writeMove(move)])),
  match: { ...match, start: startOf(match), history: match.history.cutTo(index) },
  played: move,
});
