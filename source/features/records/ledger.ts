import { entryOf } from '../../basics/memo.js';
import { printable } from '../../basics/text.js';
import type { GameKind } from '../../engine/game.js';
import type { Choices } from '../../engine/option.js';
import { findGame } from '../../engine/settings.js';
import { gameTitle } from '../../match/names.js';
import type { MatchResult, ResultLine } from './result-line.js';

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

/** One game of the history. */
export type GameRecord = {
  /** From 1, oldest first. It never changes. */
  readonly number: number;
  /** When it was begun; nothing if its result is of version 1. */
  date: string | undefined;
  /** The latest, but a win is final. */
  result: MatchResult;
  /** The result that the statistics count: the latest from before another try won the deal, if there is one. */
  counted: MatchResult | undefined;
  /** One object for all the games under the same rules. */
  readonly ruleSet: RuleSet;
  /** The line of the file that settled it. */
  settledAt: number;
};

export type RuleSet = { readonly game: string; readonly rules: Choices };

/** The results, folded into one record for each game. */
export class Ledger {
  highest = 0;
  private readonly byId = new Map<string, GameRecord>();
  private readonly ruleSets: RuleSet[] = [];
  /** Since the last reset. */
  private readonly wonDeals = new Map<RuleSet, WonDeals>();
  private latest: GameRecord | undefined;
  private lines = 0;
  private resetAt = 0;

  add(line: ResultLine): void {
    this.lines++;
    if ('reset' in line) {
      this.resetAt = this.lines;
      return this.wonDeals.clear();
    }
    // A game's lines mostly follow one another, and comparing is quicker than looking up.
    const known = this.latest?.result.id === line.id ? this.latest : this.byId.get(line.id);
    if (known?.result.outcome === 'won') return;
    const record = known ?? this.addGame(line);
    record.result = line;
    record.date ??= line.date;
    this.count(record, line);
  }

  numberOf(id: string): number | undefined {
    return this.byId.get(id)?.number;
  }

  get newestFirst(): GameRecord[] {
    return [...this.byId.values()].sort((a, b) => b.number - a.number);
  }

  /** Those since the last reset, in the order in which they were settled. */
  get sinceReset(): GameRecord[] {
    return [...this.byId.values()]
      .filter(({ settledAt }) => settledAt > this.resetAt)
      .sort((a, b) => a.settledAt - b.settledAt);
  }

  private addGame(line: MatchResult): GameRecord {
    const number = line.number ?? this.highest + 1;
    const ruleSet = this.ruleSetOf(line);
    this.latest = {
      number,
      date: line.date,
      result: line,
      counted: undefined,
      ruleSet,
      settledAt: this.lines,
    };
    this.byId.set(line.id, this.latest);
    this.highest = Math.max(this.highest, number, line.highest ?? 0);
    return this.latest;
  }

  /** A deal is won once: after that, no try of it changes the counts. */
  private count(record: GameRecord, line: MatchResult): void {
    const won = entryOf(this.wonDeals, record.ruleSet, () => new WonDeals());
    if (line.start !== undefined && won.latestWin(line) !== undefined) return;
    record.counted = line;
    record.settledAt = this.lines;
    if (line.outcome === 'won') won.add(line, record.number);
  }

  private ruleSetOf({ game, rules }: MatchResult): RuleSet {
    const names = Object.keys(rules);
    const known = this.ruleSets.findLast(
      (each) =>
        each.game === game &&
        names.every((name) => each.rules[name] === rules[name]) &&
        Object.keys(each.rules).length === names.length,
    );
    const ruleSet = known ?? { game, rules };
    if (!known) this.ruleSets.push(ruleSet);
    return ruleSet;
  }
}

/** A game that this release lacks goes by its name. */
export function ruleSetTitle({ game, rules }: RuleSet, games: readonly GameKind[]): string {
  const found = findGame(game, rules, games);
  return found.ok ? gameTitle(found.value) : printable(game);
}
