import { upTo } from '../../basics/lists.js';
import type { Game } from '../../engine/game.js';
import type { Level } from '../../engine/level.js';
import type { Unplayed } from '../../match/match.js';
import { gameTitle } from '../../match/names.js';
import { takeSnapshot } from '../../notation/snapshot.js';
import { graderFor } from '../../search/grading.js';
import { type AboutPosition, job, keptForRules, openPosition } from '../../services/jobs.js';
import type { Platform } from '../../services/platform.js';
import { inOrder, MOST_THREADS } from '../../services/pool.js';

/** Under some rules a level hardly exists. */
const MOST_MS = 60_000;

const keptGrader = keptForRules(graderFor);

export const GRADE_JOB = job('grade', (input: AboutPosition & { readonly level: Level }, host) => {
  const { game, start } = openPosition(input, host);
  return keptGrader(game, host).isAt(start, input.level);
});

type Watching = { readonly signal: AbortSignal; readonly onProgress?: (text: string) => void };

/** Finds deals of a level, and has the next one ready. */
export class LevelFinder {
  private next:
    { readonly wish: string; readonly abort: AbortController; readonly found: Promise<Unplayed> } | undefined;
  private onProgress: ((text: string) => void) | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly random: (game: Game) => Unplayed,
  ) {}

  /** On a thread of its own, so that the coach's answers do not wait for it. */
  prepare(game: Game, level: Level, threads = 1): Promise<Unplayed> {
    const wish = `${gameTitle(game)} ${level}`;
    if (this.next?.wish === wish) return this.next.found;
    this.stop();
    const abort = new AbortController();
    this.next = { wish, abort, found: this.search(game, level, threads, abort.signal) };
    return this.next.found;
  }

  async take(game: Game, level: Level, { signal, onProgress }: Watching): Promise<Unplayed> {
    const stop = (): void => this.stop();
    this.onProgress = onProgress;
    onProgress?.(`Looking for ${article(level)} deal`);
    signal.addEventListener('abort', stop);
    const dealt = await this.prepare(game, level, Math.min(this.platform.cores, MOST_THREADS));
    signal.removeEventListener('abort', stop);
    if (!signal.aborted) this.next = this.onProgress = undefined;
    return dealt;
  }

  stop(): void {
    this.next?.abort.abort();
    this.next = undefined;
  }

  private async search(game: Game, level: Level, count: number, signal: AbortSignal): Promise<Unplayed> {
    const { platform, random } = this;
    const threads = upTo(count).map(() => platform.startSolver());
    const deadline = platform.clock.now() + MOST_MS;
    function* candidates(): Generator<Unplayed> {
      while (!signal.aborted && platform.clock.now() < deadline) yield random(game);
    }
    let tried = 0;
    try {
      const grades = inOrder(candidates(), threads, ({ start }, thread) =>
        thread.run(GRADE_JOB, { snapshot: takeSnapshot(game, start), level }, signal),
      );
      for await (const [unplayed, grade] of grades) {
        if (!grade.ok) return { ...unplayed, warning: `${grade.reason} This deal may be of any level.` };
        if (grade.value) return { ...unplayed, level };
        this.onProgress?.(`Looking for ${article(level)} deal: ${++tried} tried`);
      }
      const warning = `No ${level} deal was found under these rules, so this one may be of any level.`;
      return { ...random(game), warning };
    } finally {
      for (const thread of threads) thread.stop();
    }
  }
}

const article = (level: Level): string => `${level === 'easy' ? 'an' : 'a'} ${level}`;
