import { type Day, dayOf } from '../../basics/days.js';
import { upTo } from '../../basics/lists.js';
import type { Game } from '../../engine/game.js';
import { type Choices, isOn } from '../../engine/option.js';
import { asNewMatch, type MatchWithNotes, numberedDeal, type Unplayed } from '../../match/match.js';
import type { Shelf } from '../../match/shelves.js';
import type { SolverThread } from '../../services/jobs.js';
import type { Platform } from '../../services/platform.js';
import { inOrder, MOST_THREADS } from '../../services/pool.js';
import { type Answer, solveInThread } from '../../services/solving.js';
import { levelIn, WINNABLE } from '../settings/options.js';
import { findUnfinished } from './begin.js';
import { LevelFinder, type Watching } from './level-finder.js';
import type { ReadyDeals } from './ready-deals.js';
import { quickVerdict, WinnableFinder } from './winnable-finder.js';

/** A limit in positions, not time, makes the daily deal the same on every machine. */
export const DAILY_LIMITS = { ms: Infinity, positions: 20_000_000, shorten: false };

export type DealSearch = Watching & {
  /** A daily deal that is under way there is gone on with. */
  readonly shelves: readonly Shelf[];
};

const isProvenFirst = (game: Game, settings: Choices): boolean =>
  isOn(settings, WINNABLE) && !game.solverOnlyFindsWins;

/** Finds the deals that the player does not number. */
export class Dealer {
  private readonly levels: LevelFinder;
  private readonly winnable: WinnableFinder;

  constructor(
    private readonly platform: Platform,
    private readonly thread: SolverThread,
    ready: ReadyDeals | undefined,
  ) {
    const random = (game: Game): Unplayed => this.random(game);
    this.levels = new LevelFinder(platform, random, ready);
    this.winnable = new WinnableFinder(platform.clock, thread, random, ready);
  }

  /** Looks for the next deal in the background, if that takes a search. */
  prepare(game: Game, settings: Choices): void {
    const level = levelIn(settings);
    if (level) this.levels.prepare(game, level);
    else this.levels.stop();
    if (!level && isProvenFirst(game, settings)) this.winnable.prepare(game);
    else this.winnable.stop();
  }

  stop(): void {
    this.levels.stop();
    this.winnable.stop();
  }

  open(unplayed: Unplayed): MatchWithNotes {
    return asNewMatch(this.platform.newId(), unplayed);
  }

  get today(): Day {
    return dayOf(this.platform.clock.date());
  }

  async find(game: Game, settings: Choices, search: DealSearch): Promise<MatchWithNotes> {
    const level = levelIn(settings);
    if (level) return this.open(await this.levels.take(game, level, search));
    return this.open(
      isProvenFirst(game, settings) ? await this.winnable.take(game, search) : this.random(game),
    );
  }

  private random(game: Game): Unplayed {
    for (;;) {
      const unplayed = numberedDeal(game, this.platform.randomDealNumber());
      if (!game.isWon(unplayed.start)) return unplayed;
    }
  }

  async daily(game: Game, day: Day, search: DealSearch): Promise<MatchWithNotes> {
    const begun = findUnfinished(search.shelves, game, ({ daily }) => daily === day);
    if (begun) return { match: begun };
    const first = firstDailyNumber(day);
    const unplayed = game.solverOnlyFindsWins
      ? numberedDeal(game, first)
      : await this.firstWinnable(game, first, search);
    const numbered = findUnfinished(search.shelves, game, ({ deal }) => deal === unplayed.deal);
    return numbered ? { match: { ...numbered, daily: day } } : this.open({ ...unplayed, daily: day });
  }

  /** Slow deals are searched side by side, but judged in order. */
  private async firstWinnable(
    game: Game,
    first: bigint,
    { signal, onProgress }: DealSearch,
  ): Promise<Unplayed> {
    const { platform } = this;
    const found = new AbortController();
    const helpers = upTo(Math.min(platform.cores, MOST_THREADS) - 1).map(() => platform.startSolver());
    signal.addEventListener('abort', () => found.abort());
    const decide = async (unplayed: Unplayed, thread: SolverThread): Promise<Partial<Answer>> => {
      await platform.clock.wait(0, signal);
      const verdict = found.signal.aborted ? 'unwinnable' : quickVerdict(unplayed, platform.clock.now);
      return verdict === 'unknown'
        ? solveInThread(thread, game, unplayed.start, DAILY_LIMITS, found.signal)
        : { verdict };
    };
    try {
      onProgress?.('Looking for the daily deal');
      const answers = inOrder(dealsFrom(game, first), [this.thread, ...helpers], decide);
      for await (const [unplayed, answer] of answers) {
        if (answer.failure) {
          return { ...unplayed, warning: `${answer.failure} This may not be today's deal.` };
        }
        if (answer.verdict === 'winnable' || signal.aborted) return unplayed;
        onProgress?.(`Looking for the daily deal: ${unplayed.deal} has no proven win, trying the next`);
      }
      throw new Error('The deals ran out');
    } finally {
      found.abort();
      for (const helper of helpers) helper.stop();
    }
  }
}

export const firstDailyNumber = (day: Day): bigint => BigInt(day.replaceAll('-', '')) * 100n;

export function* dealsFrom(game: Game, first: bigint): Generator<Unplayed> {
  for (let number = first; ; number++) {
    const unplayed = numberedDeal(game, number);
    if (!game.isWon(unplayed.start)) yield unplayed;
  }
}
