import { type Day, dayOf } from '../../basics/days.js';
import type { Result } from '../../basics/result.js';
import type { GameKind } from '../../engine/game.js';
import type { Level } from '../../engine/level.js';
import type { Move } from '../../engine/move.js';
import { type Match, positionOf } from '../../match/match.js';
import { writeMove } from '../../notation/move-text.js';
import { takeSnapshot } from '../../notation/snapshot.js';
import type { SolverThread } from '../../services/jobs.js';
import type { Platform } from '../../services/platform.js';
import type { StoredFiles } from '../../services/stored-files.js';
import type { SetPuzzle } from '../../session/session.js';
import {
  blunderSolved,
  levelOf,
  ProgressFile,
  progressIn,
  puzzleChosen,
  puzzleTried,
  wasTried,
} from './progress.js';
import { CAUSE_JOB, type NumberedPuzzle, puzzleInThread } from './puzzle-job.js';

/** If a level hardly exists in some game, the last of so many puzzles will do. */
const MOST_PASSED_OVER = 20;

type Search = {
  readonly wish: string;
  readonly abort: AbortController;
  readonly found: Promise<Result<NumberedPuzzle>>;
};

/** Finds numbered puzzles on a thread of its own, and keeps the player's progress. */
export class PuzzleBook {
  readonly progress: ProgressFile;
  private readonly thread: SolverThread;
  private search: Search | undefined;

  /** Nothing is `stored` in piped play. */
  constructor(
    private readonly platform: Platform,
    stored: StoredFiles | undefined,
  ) {
    const folder = platform.folders?.data;
    this.progress = new ProgressFile(
      stored && folder ? { stored, path: `${folder}/puzzles.json` } : undefined,
    );
    this.thread = platform.startSolver();
  }

  get today(): Day {
    return dayOf(this.platform.clock.date());
  }

  numbered(kind: GameKind, number: number, signal: AbortSignal): Promise<Result<NumberedPuzzle>> {
    this.dropSearch();
    return puzzleInThread(this.thread, kind, number, signal);
  }

  /** The next that the player has not met, at their own level unless another is given. */
  async next(
    kind: GameKind,
    wanted: Level | undefined,
    signal: AbortSignal,
  ): Promise<Result<NumberedPuzzle>> {
    const level = wanted ?? this.levelIn(kind);
    signal.addEventListener('abort', () => this.dropSearch());
    const puzzle = await this.searchFor(kind, level).found;
    if (signal.aborted) return puzzle;
    this.dropSearch();
    if (puzzle.ok) this.progress.change(puzzleChosen(kind, level, puzzle.value.number));
    return puzzle;
  }

  /** Looks for the next while the player thinks about this one. */
  prepare(kind: GameKind): void {
    if (!this.search) this.searchFor(kind, this.levelIn(kind));
  }

  /** For a move that is proven to lose. The player is waiting, so the search for the next puzzle gives way. */
  causeOfLoss(match: Match, move: Move, signal: AbortSignal): Promise<Result<string | undefined>> {
    this.dropSearch();
    const snapshot = takeSnapshot(match.game, positionOf(match));
    return this.thread.run(CAUSE_JOB, { snapshot, move: writeMove(move) }, signal);
  }

  levelIn(kind: GameKind): Level {
    return levelOf(progressIn(this.progress.read(), kind));
  }

  /** Records how the first try of a puzzle went. */
  noteTry({ origin, start }: SetPuzzle, isSolved: boolean): void {
    if (origin.kind === 'numbered') {
      this.progress.change(puzzleTried(start.game.kind, origin.number, origin.level, isSolved));
    } else if (origin.kind === 'blunder' && isSolved) this.progress.change(blunderSolved(origin.key));
  }

  stop(): void {
    this.dropSearch();
    this.thread.stop();
  }

  private searchFor(kind: GameKind, level: Level): Search {
    const own = progressIn(this.progress.read(), kind);
    const untriedAfter = (last: number): number => {
      let number = last + 1;
      while (wasTried(own, number)) number++;
      return number;
    };
    const first = untriedAfter(own.reached[level]);
    const wish = `${kind.name} ${level} ${first}`;
    if (this.search?.wish === wish) return this.search;
    this.dropSearch();
    const abort = new AbortController();
    const find = async (number: number, left: number): Promise<Result<NumberedPuzzle>> => {
      const puzzle = await puzzleInThread(this.thread, kind, number, abort.signal);
      return !puzzle.ok || puzzle.value.level === level || left === 0
        ? puzzle
        : find(untriedAfter(number), left - 1);
    };
    return (this.search = { wish, abort, found: find(first, MOST_PASSED_OVER) });
  }

  private dropSearch(): void {
    this.search?.abort.abort();
    this.search = undefined;
  }
}
