import { entryOf } from '../../basics/memo.js';
import { printable } from '../../basics/text.js';
import type { GameKind } from '../../engine/game.js';
import type { Choices } from '../../engine/option.js';
import { findGame } from '../../engine/settings.js';
import type { Help } from '../../match/match.js';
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
  /** That of all its results, those after a win too. */
  allHelp: readonly Help[];
  /** One object for all the games under the same rules. */
  readonly ruleSet: RuleSet;
  /** The line of the file that settled it. */
  settledAt: number;
};

export type RuleSet = { readonly game: string; readonly rules: Choices };

export const NO_HELP: readonly Help[] = [];

/** The lines that have been added, the last that was a reset, and the highest number of a game. */
export type LedgerCounts = { lines: number; resetAt: number; highest: number };

/** The results, folded into one record for each game. */
export class Ledger {
  /** In the order of their first lines. */
  readonly records: GameRecord[] = [];
  private readonly byId = new Map<string, GameRecord>();
  /** Since the last reset. */
  private readonly wonDeals = new Map<RuleSet, WonDeals>();

  constructor(
    readonly counts: LedgerCounts = { lines: 0, resetAt: 0, highest: 0 },
    readonly ruleSets: RuleSet[] = [],
  ) {}

  add(line: ResultLine): void {
    const { counts } = this;
    counts.lines++;
    if ('reset' in line) {
      counts.resetAt = counts.lines;
      return this.wonDeals.clear();
    }
    // A game's lines mostly follow one another, and comparing is quicker than looking up.
    const latest = this.records.at(-1);
    const known = latest?.result.id === line.id ? latest : this.byId.get(line.id);
    const record = known ?? this.addGame(line);
    if (line.help?.some((help) => !record.allHelp.includes(help))) {
      record.allHelp = [...new Set([...record.allHelp, ...line.help])];
    }
    if (known?.result.outcome === 'won') return;
    record.result = line;
    record.date ??= line.date;
    if (this.isDealWon(record.ruleSet, line)) return;
    record.counted = line;
    record.settledAt = counts.lines;
    this.noteWin(record);
  }

  /** Takes a record of the ledger whose counts and rule sets this one was made with. */
  restore(record: GameRecord): void {
    this.keep(record);
    if (this.isSinceReset(record)) this.noteWin(record);
  }

  /** Whether the statistics would count this result if it were added. */
  wouldCount(result: MatchResult): boolean {
    const known = this.byId.get(result.id);
    const ruleSet = known?.ruleSet ?? this.knownRuleSet(result);
    return known?.result.outcome !== 'won' && !(ruleSet && this.isDealWon(ruleSet, result));
  }

  numberOf(id: string): number | undefined {
    return this.byId.get(id)?.number;
  }

  get newestFirst(): GameRecord[] {
    return this.records.toSorted((a, b) => b.number - a.number);
  }

  isSinceReset({ settledAt }: GameRecord): boolean {
    return settledAt > this.counts.resetAt;
  }

  /** Those since the last reset, in the order in which they were settled. */
  get sinceReset(): GameRecord[] {
    return this.records
      .filter((record) => this.isSinceReset(record))
      .sort((a, b) => a.settledAt - b.settledAt);
  }

  private addGame(line: MatchResult): GameRecord {
    const { counts, ruleSets } = this;
    const number = line.number ?? counts.highest + 1;
    const known = this.knownRuleSet(line);
    const ruleSet = known ?? { game: line.game, rules: line.rules };
    if (!known) ruleSets.push(ruleSet);
    counts.highest = Math.max(counts.highest, number, line.highest ?? 0);
    return this.keep({
      number,
      date: line.date,
      result: line,
      counted: undefined,
      allHelp: NO_HELP,
      ruleSet,
      settledAt: counts.lines,
    });
  }

  private keep(record: GameRecord): GameRecord {
    this.records.push(record);
    this.byId.set(record.result.id, record);
    return record;
  }

  /** A deal is won once: after that, no try of it changes the counts. */
  private isDealWon(ruleSet: RuleSet, result: MatchResult): boolean {
    return result.start !== undefined && this.wonDeals.get(ruleSet)?.latestWin(result) !== undefined;
  }

  private noteWin({ counted, ruleSet, number }: GameRecord): void {
    if (counted?.outcome === 'won') {
      entryOf(this.wonDeals, ruleSet, () => new WonDeals()).add(counted, number);
    }
  }

  private knownRuleSet({ game, rules }: MatchResult): RuleSet | undefined {
    const names = Object.keys(rules);
    return this.ruleSets.findLast(
      (each) =>
        each.game === game &&
        names.every((name) => each.rules[name] === rules[name]) &&
        Object.keys(each.rules).length === names.length,
    );
  }
}

/** A game that this release lacks goes by its name. */
export function ruleSetTitle({ game, rules }: RuleSet, games: readonly GameKind[]): string {
  const found = findGame(game, rules, games);
  return found.ok ? gameTitle(found.value) : printable(game);
}
