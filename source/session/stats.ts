import { sum } from '../basics/lists.js';
import { clockTime, printable, tabulate } from '../basics/text.js';
import type { GameKind } from '../engine/game.js';
import type { Choices } from '../engine/option.js';
import { gameTitle } from './describe.js';
import type { MatchResult } from './formats/result-line.js';
import { findGame } from './formats/snapshot.js';

/** As `stats --json` prints it. A best is null until there is one. */
export type Stats = {
  readonly played: number;
  readonly won: number;
  readonly vegasBalance: number | null;
  readonly games: readonly RuleSetStats[];
};

export type RuleSetStats = {
  readonly game: string;
  readonly rules: Choices;
  readonly title: string;
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly bestTimeMs: number | null;
  readonly fewestMoves: number | null;
  readonly bestScore: number | null;
  readonly balance: number | null;
};

export function tally(results: readonly MatchResult[], games: readonly GameKind[]): Stats {
  const ruleSets = new Map<string, MatchResult[]>();
  for (const result of finalResults(results)) {
    const key = JSON.stringify([result.game, Object.entries(result.rules).sort()]);
    if (!ruleSets.get(key)?.push(result)) ruleSets.set(key, [result]);
  }
  const rows = [...ruleSets.values()].flatMap((each) =>
    each[0] ? [tallyRuleSet(each[0], each, games)] : [],
  );
  const balances = rows.flatMap(({ balance }) => balance ?? []);
  return {
    played: sum(rows.map(({ played }) => played)),
    won: sum(rows.map(({ won }) => won)),
    vegasBalance: balances.length > 0 ? sum(balances) : null,
    games: rows.sort((a, b) => b.played - a.played),
  };
}

/** One for each match, in the order in which they were settled. A win is final. */
function finalResults(results: readonly MatchResult[]): MatchResult[] {
  const byId = new Map<string, MatchResult>();
  for (const result of results) {
    if (byId.get(result.id)?.outcome === 'won') continue;
    byId.delete(result.id);
    byId.set(result.id, result);
  }
  return [...byId.values()];
}

function tallyRuleSet(
  { game: name, rules }: MatchResult,
  results: readonly MatchResult[],
  games: readonly GameKind[],
): RuleSetStats {
  const found = findGame(name, rules, games);
  const scoreKind = found.ok ? found.value.scoreKind : 'none';
  const wins = results.filter(({ outcome }) => outcome === 'won');
  const scores = results.map(({ score }) => score);
  let [streak, bestStreak] = [0, 0];
  for (const { outcome } of results) {
    if (outcome !== 'playing') streak = outcome === 'won' ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    game: name,
    rules,
    title: found.ok ? gameTitle(found.value) : printable(name),
    played: results.length,
    won: wins.length,
    streak,
    bestStreak,
    bestTimeMs: best(
      wins.map(({ elapsedMs }) => elapsedMs),
      Math.min,
    ),
    fewestMoves: best(
      wins.map(({ moves }) => moves),
      Math.min,
    ),
    bestScore: scoreKind === 'none' ? null : best(scores, Math.max),
    balance: scoreKind === 'money' ? sum(scores) : null,
  };
}

const best = (values: readonly number[], better: (a: number, b: number) => number): number | null =>
  values.length === 0 ? null : values.reduce((a, b) => better(a, b));

export function describeStats(stats: Stats): string[] {
  if (stats.played === 0) return ['No games played yet.'];
  const share = ({ won, played }: Pick<Stats, 'won' | 'played'>): string =>
    `${won} (${Math.round((100 * won) / played)}%)`;
  return [
    `Played ${stats.played}, won ${share(stats)}.`,
    ...(stats.vegasBalance === null ? [] : [`Vegas balance: ${stats.vegasBalance}`]),
    ...stats.games.flatMap((row) => [
      '',
      row.title,
      ...tabulate([
        ['Played', `${row.played}`, 'Best time', row.bestTimeMs === null ? '-' : clockTime(row.bestTimeMs)],
        ['Won', share(row), 'Fewest moves', `${row.fewestMoves ?? '-'}`],
        [
          'Streak',
          `${row.streak} (best ${row.bestStreak})`,
          ...(row.bestScore === null ? [] : ['Best score', `${row.bestScore}`]),
        ],
      ]).map((line) => `  ${line}`),
    ]),
  ];
}
