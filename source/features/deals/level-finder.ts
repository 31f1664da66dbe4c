import { upTo } from '../../basics/lists.js';
import { unwrap } from '../../basics/result.js';
import type { Game } from '../../engine/game.js';
import type { Level } from '../../engine/level.js';
import { findGame } from '../../engine/settings.js';
import { numberedDeal, type Unplayed } from '../../match/match.js';
import type { Snapshot } from '../../notation/snapshot.js';
import { graderFor } from '../../search/grading.js';
import { job, keptForRules, type SolverThread } from '../../services/jobs.js';
import type { Platform } from '../../services/platform.js';
import { MOST_THREADS } from '../../services/pool.js';
import { type ReadyDeals, wishOf } from './ready-deals.js';

/** Under some rules a level hardly exists. */
const MOST_MS = 60_000;

/** Most deals fail a quick test, in less time than a message between threads takes. */
const DEALS_A_JOB = 8;
/** Until then a new thread keeps a second core busy with compiling its code, so more threads would only slow it. */
const WARMING_MS = 1500;

const keptGrader = keptForRules(graderFor);

type Candidates = Pick<Snapshot, 'game' | 'rules'> & {
  readonly deals: readonly bigint[];
  readonly level: Level;
};

/** Gives the first of the deals that is at the level. */
export const GRADE_JOB = job('grade', ({ game: name, rules, deals, level }: Candidates, host) => {
  const game = unwrap(findGame(name, rules, host.games));
  const grader = keptGrader(game, host);
  return deals.find((number) => {
    const start = game.deal(number);
    return !game.isWon(start) && grader.isAt(start, level);
  });
});

export type Watching = { readonly signal: AbortSignal; readonly onProgress?: (text: string) => void };

type Search = { readonly wish: string; readonly abort: AbortController; readonly found: Promise<Unplayed> };

/** Finds deals of a level, and has the next one ready. */
export class LevelFinder {
  /** Until its deal is taken, or stored among the ready ones. */
  private next: Search | undefined;
  /** The wish that has been seen to since a deal was last taken. */
  private prepared: string | undefined;
  private onProgress: ((text: string) => void) | undefined;

  /** Nothing is `ready` where nothing is stored, since the same deals would come again and again. */
  constructor(
    private readonly platform: Platform,
    private readonly random: (game: Game) => Unplayed,
    private readonly ready: ReadyDeals | undefined,
  ) {}

  /** On a thread of its own, so that the coach's answers do not wait for it. */
  prepare(game: Game, level: Level): void {
    const wish = wishOf(game, level);
    if (this.prepared === wish) return;
    if (this.ready?.hasNext(wish)) this.stop();
    else void this.store(this.searchFor(game, level, 1));
    this.prepared = wish;
  }

  async take(game: Game, level: Level, { signal, onProgress }: Watching): Promise<Unplayed> {
    this.prepared = undefined;
    const known = this.ready?.take(wishOf(game, level));
    if (known !== undefined) return { ...numberedDeal(game, BigInt(known)), level };

    const { abort, found } = this.searchFor(game, level, Math.min(this.platform.cores, MOST_THREADS));
    this.next = undefined;
    this.onProgress = onProgress;
    onProgress?.(`Looking for ${article(level)} deal`);
    signal.addEventListener('abort', () => abort.abort());
    const dealt = await found;
    if (this.onProgress === onProgress) this.onProgress = undefined;
    return dealt;
  }

  stop(): void {
    this.next?.abort.abort();
    this.next = this.prepared = undefined;
  }

  /** The search that is under way, if it is for the same thing. */
  private searchFor(game: Game, level: Level, threads: number): Search {
    const wish = wishOf(game, level);
    if (this.next?.wish === wish) return this.next;
    this.stop();
    const abort = new AbortController();
    return (this.next = { wish, abort, found: this.search(game, level, threads, abort.signal) });
  }

  private async store(search: Search): Promise<void> {
    const { deal, level } = await search.found;
    if (this.next === search && level && this.ready?.keepNext(search.wish, Number(deal))) {
      this.next = undefined;
    }
  }

  /** The threads race, so that none waits for a slow deal of another's. */
  private async search(game: Game, level: Level, count: number, signal: AbortSignal): Promise<Unplayed> {
    const { platform, random } = this;
    const { clock } = platform;
    const deadline = clock.now() + MOST_MS;
    const ended = new AbortController();
    signal.addEventListener('abort', () => ended.abort());
    let tried = 0;

    const look = async (thread: SolverThread, place: number): Promise<Unplayed> => {
      if (place >= Math.max(1, Math.floor(platform.cores / 2))) await clock.wait(WARMING_MS, ended.signal);
      while (!ended.signal.aborted && clock.now() < deadline) {
        const deals = upTo(DEALS_A_JOB).map(() => platform.randomDealNumber());
        const candidates = { game: game.kind.name, rules: game.rules, deals, level };
        const found = await thread.run(GRADE_JOB, candidates, ended.signal);
        if (!found.ok) return { ...random(game), warning: `${found.reason} This deal may be of any level.` };
        if (found.value !== undefined) return { ...numberedDeal(game, found.value), level };
        this.onProgress?.(`Looking for ${article(level)} deal: ${(tried += deals.length)} tried`);
      }
      const warning = `No ${level} deal was found under these rules, so this one may be of any level.`;
      return { ...random(game), warning };
    };

    const threads = upTo(count).map(() => platform.startSolver());
    try {
      return await Promise.race(threads.map(look));
    } finally {
      ended.abort();
      for (const thread of threads) thread.stop();
    }
  }
}

const article = (level: Level): string => `${level === 'easy' ? 'an' : 'a'} ${level}`;
