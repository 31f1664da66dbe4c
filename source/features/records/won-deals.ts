import type { MatchResult } from './result-line.js';

/** The deals that have been won under one set of rules, each with the number of its latest win in the history. */
export class WonDeals {
  private readonly byStart = new Map<string, number>();
  /** Before version 3, the result of a numbered deal has only its name. */
  private readonly byName = new Map<string, number>();

  add({ start, layout, deal }: MatchResult, number: number): void {
    const cards = start ?? layout;
    if (cards !== undefined) this.byStart.set(cards, number);
    if (deal !== undefined) this.byName.set(deal, number);
  }

  /** Nothing if the deal of that result has not been won. */
  latestWin({ start, layout, deal }: MatchResult): number | undefined {
    return this.byStart.get(start ?? layout ?? '') ?? this.byName.get(deal ?? '');
  }
}
