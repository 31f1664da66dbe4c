import { groupedBy, mean, sum, upTo } from '../../basics/lists.js';
import type { Game, GameKind } from '../../engine/game.js';
import type { Level } from '../../engine/level.js';
import type { Choices } from '../../engine/option.js';
import { findGame } from '../../engine/settings.js';
import { type GameRecord, type RuleSet, ruleSetTitle } from './ledger.js';
import type { MatchResult } from './result-line.js';

/** As `stats --json` prints it. A best is null until there is one. */
export type Stats = {
  readonly played: number;
  readonly won: number;
  readonly vegasBalance: number | null;
  readonly games: readonly RuleSetStats[];
  /** Results of version 1 do not note help, so this is null while they are the only ones. */
  readonly wonWithoutHelp: number | null;
  readonly levels: Partial<Record<Level, Tally>>;
  /** The games that have ended, in equal runs, oldest first. */
  readonly trend: readonly Tally[];
  /** The mean of those that have been reviewed, in the same way. It is left out until one has. */
  readonly accuracy?: readonly AccuracyRun[];
};

export type Tally = { readonly played: number; readonly won: number };

export type AccuracyRun = { readonly games: number; readonly mean: number };

export type Bests = {
  readonly bestTimeMs: number | null;
  readonly fewestMoves: number | null;
  readonly bestScore: number | null;
};

export type RuleSetStats = Bests & {
  readonly game: string;
  readonly rules: Choices;
  readonly title: string;
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly balance: number | null;
};

const MOST_RUNS = 24;
const SHORTEST_RUN = 5;

export function tally(
  records: readonly GameRecord[],
  games: readonly GameKind[],
  accuracyOf?: (result: MatchResult) => number | undefined,
): Stats {
  const results = countedOf(records);
  const ended = results.filter(({ outcome }) => outcome !== 'playing');
  const accuracies = ended.map((result) => accuracyOf?.(result)).filter((accuracy) => accuracy !== undefined);
  const ruleSets = groupedBy(records, ({ ruleSet }) => ruleSet);
  const rows = [...ruleSets].map(([ruleSet, own]) => tallyRuleSet(ruleSet, own, games));
  const byLevel = groupedBy(
    results.filter(({ level }) => level),
    ({ level }) => level,
  );
  const balances = rows.flatMap(({ balance }) => balance ?? []);
  return {
    played: sum(rows.map(({ played }) => played)),
    won: sum(rows.map(({ won }) => won)),
    vegasBalance: balances.length > 0 ? sum(balances) : null,
    games: rows.sort((a, b) => b.played - a.played),
    wonWithoutHelp: results.some(({ help }) => help)
      ? tallyOf(results.filter(({ help }) => help?.length === 0)).won
      : null,
    levels: Object.fromEntries(
      [...byLevel].flatMap(([level, own]) => (level ? [[level, tallyOf(own)]] : [])),
    ),
    trend: inRuns(ended, SHORTEST_RUN).map(tallyOf),
    accuracy:
      accuracies.length > 0
        ? inRuns(accuracies, 1).map((run) => ({ games: run.length, mean: Math.round(mean(run)) }))
        : undefined,
  };
}

const countedOf = (records: readonly GameRecord[]): MatchResult[] =>
  records.map(({ counted }) => counted).filter((result) => result !== undefined);

/** Bests are for games without help. A result from before version 3 keeps any best that it has set. */
export const maySetBest = ({ start, help }: MatchResult): boolean =>
  start === undefined || help?.length === 0;

const tallyOf = (results: readonly MatchResult[]): Tally => ({
  played: results.length,
  won: results.filter(({ outcome }) => outcome === 'won').length,
});

/** The latest games always make a whole run, so the few oldest may be left out. */
function inRuns<T>(games: readonly T[], shortest: number): T[][] {
  const length = Math.max(shortest, Math.ceil(games.length / MOST_RUNS));
  const first = games.length % length;
  return upTo(Math.floor(games.length / length)).map((run) =>
    games.slice(first + run * length, first + (run + 1) * length),
  );
}

function tallyRuleSet(
  ruleSet: RuleSet,
  records: readonly GameRecord[],
  games: readonly GameKind[],
): RuleSetStats {
  const found = findGame(ruleSet.game, ruleSet.rules, games);
  const scoreKind = found.ok ? found.value.scoreKind : 'none';
  const results = countedOf(records);
  let [streak, bestStreak] = [0, 0];
  for (const { outcome } of results) {
    if (outcome !== 'playing') streak = outcome === 'won' ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    ...ruleSet,
    title: ruleSetTitle(ruleSet, games),
    played: results.length,
    won: tallyOf(results).won,
    streak,
    bestStreak,
    ...bestsOf(records, scoreKind),
    balance: scoreKind === 'money' ? sum(results.map(({ score }) => score)) : null,
  };
}

const NO_BESTS: Bests = { bestTimeMs: null, fewestMoves: null, bestScore: null };

/** A deal that is won again is not counted, but may still set a best. */
export function bestsOf(records: readonly GameRecord[], scoreKind: Game['scoreKind']): Bests {
  let { bestTimeMs, fewestMoves, bestScore } = NO_BESTS;
  // One pass, since the result panel waits for it.
  for (const { result } of records) {
    if (!maySetBest(result)) continue;
    const { outcome, elapsedMs, moves, score } = result;
    if (scoreKind !== 'none') bestScore = Math.max(bestScore ?? score, score);
    if (outcome !== 'won') continue;
    bestTimeMs = Math.min(bestTimeMs ?? elapsedMs, elapsedMs);
    fewestMoves = Math.min(fewestMoves ?? moves, moves);
  }
  return { bestTimeMs, fewestMoves, bestScore };
}
