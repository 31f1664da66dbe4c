import type { Game } from '../../engine/game.js';
import type { Choices } from '../../engine/option.js';
import { numberedDeal, type Setup } from '../../session/match.js';
import { isOn, WINNABLE } from '../../session/settings.js';
import type { Platform } from '../platform.js';
import type { Adviser } from './adviser.js';

const SEARCH_MS = 2000;
/** A deal that takes longer is passed over, which also keeps the keys alive between deals. */
const MS_FOR_A_DEAL = 40;
/** A limit in positions, not time, makes the daily deal the same on every machine. */
const DAILY_LIMIT = { ms: Infinity, positions: 20_000_000 };

export type Dealt = { readonly setup: Setup; readonly warning?: string };

/** Finds the deals that the player does not number. */
export class Dealer {
  constructor(
    private readonly platform: Platform,
    private readonly adviser: Adviser,
  ) {}

  deal(game: Game, wish: 'daily' | undefined, settings: Choices, signal: AbortSignal): Promise<Dealt> {
    if (wish === 'daily') return this.daily(game, signal);
    return isOn(settings, WINNABLE)
      ? this.winnable(game, signal)
      : Promise.resolve({ setup: this.random(game) });
  }

  private random(game: Game): Setup {
    for (;;) {
      const setup = numberedDeal(game, this.platform.randomDealNumber());
      if (!game.isWon(setup.start)) return setup;
    }
  }

  private async winnable(game: Game, signal: AbortSignal): Promise<Dealt> {
    const { clock } = this.platform;
    const deadline = clock.now() + SEARCH_MS;
    let undecided: Setup | undefined;
    while (clock.now() < deadline && !signal.aborted) {
      const setup = this.random(game);
      const { verdict } = game.solve(setup.start, { ms: MS_FOR_A_DEAL, now: clock.now, shorten: false });
      if (verdict === 'winnable') return { setup };
      if (verdict === 'unknown') undecided = setup;
      await clock.wait(0, signal);
    }
    const warning = 'No deal was proven winnable in 2 seconds, so this one may not be.';
    return { setup: undecided ?? this.random(game), warning };
  }

  private async daily(game: Game, signal: AbortSignal): Promise<Dealt> {
    const date = this.platform.clock.date();
    const day = date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
    for (let number = BigInt(day) * 100n; ; number++) {
      const setup = numberedDeal(game, number);
      if (game.isWon(setup.start)) continue;
      const { verdict, failure } = await this.adviser.verdict(game, setup.start, signal, DAILY_LIMIT);
      if (failure) return { setup, warning: `${failure} This may not be today's deal.` };
      if (verdict === 'winnable' || signal.aborted) return { setup };
      await this.platform.clock.wait(0, signal);
    }
  }
}
