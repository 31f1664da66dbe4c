import { printable } from '../../basics/text.js';
import type { GameKind } from '../../engine/game.js';
import type { Choices } from '../../engine/option.js';
import { gameTitle } from '../describe.js';
import type { MatchResult, ResultLine } from '../formats/result-line.js';
import { findGame } from '../formats/snapshot.js';

/** One game of the history. */
export type GameRecord = {
  /** From 1, oldest first. It never changes. */
  readonly number: number;
  /** When it was begun; nothing for a game of the first release. */
  date: string | undefined;
  /** The latest, but a win is final. */
  result: MatchResult;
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
  /** Most lines share one object for their rules. */
  private readonly byRules = new WeakMap<Choices, RuleSet>();
  private latest: GameRecord | undefined;
  private lines = 0;
  private resetAt = 0;

  add(line: ResultLine): void {
    const settledAt = ++this.lines;
    if ('reset' in line) return void (this.resetAt = settledAt);
    // A game's lines mostly follow one another, and comparing is quicker than looking up.
    const known = this.latest?.result.id === line.id ? this.latest : this.byId.get(line.id);
    if (!known) {
      const number = line.number ?? this.highest + 1;
      this.latest = { number, date: line.date, result: line, ruleSet: this.ruleSetOf(line), settledAt };
      this.byId.set(line.id, this.latest);
      this.highest = Math.max(this.highest, number, line.highest ?? 0);
    } else if (known.result.outcome !== 'won') {
      known.result = line;
      known.settledAt = settledAt;
      known.date ??= line.date;
    }
  }

  numberOf(id: string): number | undefined {
    return this.byId.get(id)?.number;
  }

  get newestFirst(): GameRecord[] {
    return [...this.byId.values()].sort((a, b) => b.number - a.number);
  }

  /** Those that the statistics count, in the order in which they were settled. */
  get counted(): GameRecord[] {
    return [...this.byId.values()]
      .filter(({ settledAt }) => settledAt > this.resetAt)
      .sort((a, b) => a.settledAt - b.settledAt);
  }

  private ruleSetOf({ game, rules }: MatchResult): RuleSet {
    const same = this.byRules.get(rules);
    if (same?.game === game) return same;
    const names = Object.keys(rules);
    const known = this.ruleSets.findLast(
      (each) =>
        each.game === game &&
        names.every((name) => each.rules[name] === rules[name]) &&
        Object.keys(each.rules).length === names.length,
    );
    const ruleSet = known ?? { game, rules };
    if (!known) this.ruleSets.push(ruleSet);
    this.byRules.set(rules, ruleSet);
    return ruleSet;
  }
}

/** It remembers each, as a long history has few rule sets. A game that this release lacks goes by its name. */
export function ruleSetTitles(games: readonly GameKind[]): (ruleSet: RuleSet) => string {
  const titles = new Map<RuleSet, string>();
  return (ruleSet) => {
    let title = titles.get(ruleSet);
    if (title === undefined) {
      const found = findGame(ruleSet.game, ruleSet.rules, games);
      titles.set(ruleSet, (title = found.ok ? gameTitle(found.value) : printable(ruleSet.game)));
    }
    return title;
  };
}
