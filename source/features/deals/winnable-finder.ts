import type { Game } from '../../engine/game.js';
import type { Verdict } from '../../engine/solution.js';
import { numberedDeal, type Unplayed } from '../../match/match.js';
import type { SolverThread } from '../../services/jobs.js';
import type { Clock } from '../../services/platform.js';
import { solveInThread } from '../../services/solving.js';
import type { Watching } from './level-finder.js';
import { type ReadyDeals, wishOf } from './ready-deals.js';

const SEARCH_MS = 2000;
/** A deal that takes longer is passed over, which also keeps the keys and the coach alive between deals. */
const LIMITS = { ms: 40, shorten: false };

export const quickVerdict = ({ game, start }: Unplayed, now: () => number): Verdict =>
  game.solve(start, { ...LIMITS, now }).verdict;

/** Finds random deals that are proven winnable, and has the next one ready. */
export class WinnableFinder {
  /** The wish that has been seen to since a deal was last taken. */
  private prepared: { readonly wish: string; readonly abort: AbortController } | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly thread: SolverThread,
    private readonly random: (game: Game) => Unplayed,
    private readonly ready: ReadyDeals | undefined,
  ) {}

  prepare(game: Game): void {
    const wish = wishOf(game, 'winnable');
    if (!this.ready || this.prepared?.wish === wish) return;
    this.stop();
    this.prepared = { wish, abort: new AbortController() };
    if (!this.ready.hasNext(wish)) void this.storeNext(game, wish, this.prepared.abort.signal);
  }

  async take(game: Game, { signal, onProgress }: Watching): Promise<Unplayed> {
    this.stop();
    const known = this.ready?.take(wishOf(game, 'winnable'));
    if (known !== undefined) return { ...numberedDeal(game, BigInt(known)), provenWinnable: true };

    let undecided: Unplayed | undefined;
    onProgress?.('Looking for a winnable deal');
    for (const unplayed of this.dealsToTry(game, signal)) {
      const verdict = quickVerdict(unplayed, this.clock.now);
      if (verdict === 'winnable') return { ...unplayed, provenWinnable: true };
      if (verdict === 'unknown') undecided = unplayed;
      await this.clock.wait(0, signal);
    }
    const warning = 'No deal was proven winnable in 2 seconds, so this one may not be.';
    return { ...(undecided ?? this.random(game)), warning };
  }

  stop(): void {
    this.prepared?.abort.abort();
    this.prepared = undefined;
  }

  private async storeNext(game: Game, wish: string, signal: AbortSignal): Promise<void> {
    for (const { start, deal } of this.dealsToTry(game, signal)) {
      const { verdict, failure } = await solveInThread(this.thread, game, start, LIMITS, signal);
      if (verdict === 'winnable') this.ready?.keepNext(wish, Number(deal));
      if (verdict === 'winnable' || failure) return;
    }
  }

  private *dealsToTry(game: Game, signal: AbortSignal): Generator<Unplayed> {
    const deadline = this.clock.now() + SEARCH_MS;
    while (this.clock.now() < deadline && !signal.aborted) yield this.random(game);
  }
}
