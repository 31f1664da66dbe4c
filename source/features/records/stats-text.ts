import { clamp, itemAt, upTo } from '../../basics/lists.js';
import { capitalised, clockTime, counted, tabulate } from '../../basics/text.js';
import { LEVELS } from '../../engine/level.js';
import type { AccuracyRun, Stats, Tally } from './stats.js';

const CHART_ROWS = 4;

const share = ({ won, played }: Tally): string => `${won} (${Math.round((100 * won) / played)}%)`;

export function describeStats(stats: Stats): string[] {
  if (stats.played === 0) return ['No games played yet.'];
  const levels = LEVELS.flatMap((level) => {
    const count = stats.levels[level];
    return count ? [[capitalised(level), `played ${count.played}`, `won ${share(count)}`]] : [];
  });
  return [
    `Played ${stats.played}, won ${share(stats)}.`,
    ...(stats.vegasBalance === null ? [] : [`Vegas balance: ${stats.vegasBalance}`]),
    ...(stats.wonWithoutHelp === null ? [] : [`Wins without help: ${stats.wonWithoutHelp}`]),
    ...winChart(stats.trend),
    ...accuracyChart(stats.accuracy ?? []),
    ...(levels.length > 0 ? ['', 'By level', ...indented(levels)] : []),
    ...stats.games.flatMap((row) => [
      '',
      row.title,
      ...indented([
        ['Played', `${row.played}`],
        ['Won', share(row)],
        ['Streak', `${row.streak} (best ${row.bestStreak})`],
        ['Best time', row.bestTimeMs === null ? '-' : clockTime(row.bestTimeMs)],
        ['Fewest moves', `${row.fewestMoves ?? '-'}`],
        ...(row.bestScore === null ? [] : [['Best score', `${row.bestScore}`]]),
      ]),
    ]),
  ];
}

const indented = (rows: readonly string[][]): string[] => tabulate(rows).map((line) => `  ${line}`);

function winChart(trend: readonly Tally[]): string[] {
  if (trend.length < 2) return [];
  const rates = trend.map(({ won, played }) => (100 * won) / played);
  return [
    '',
    `Win rate over time, ${counted(itemAt(trend, 0).played, 'game')} a column`,
    ...chart(rates, 0, '%'),
  ];
}

/** Most games lie in the upper part of the scale, so the chart starts as high as it can. */
function accuracyChart(runs: readonly AccuracyRun[]): string[] {
  const means = runs.map(({ mean }) => mean);
  if (means.length < 2) return means.map((accuracy) => `Accuracy: ${accuracy}`);
  const floor = [80, 60, 20].find((each) => means.every((accuracy) => accuracy > each + 5)) ?? 0;
  return [
    '',
    `Accuracy over time, ${counted(itemAt(runs, 0).games, 'game')} a column`,
    ...chart(means, floor, ''),
  ];
}

/** From `floor` up to 100. Each row is two steps high: "." fills its lower half, and "#" all of it. */
function chart(values: readonly number[], floor: number, unit: string): string[] {
  const perRow = (100 - floor) / CHART_ROWS;
  const heights = values.map((value) => Math.round((2 * (value - floor)) / perRow));
  const rows = upTo(CHART_ROWS).map((row) => {
    const bars = heights.map((height) => ' .#'.charAt(clamp(height - 2 * row, 0, 2)));
    return `  ${`${floor + perRow * (row + 1)}${unit}`.padStart(4)} |${bars.join('')}`.trimEnd();
  });
  return [...rows.reverse(), `       +${'-'.repeat(values.length)} now`];
}
