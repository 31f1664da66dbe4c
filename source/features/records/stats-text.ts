import { clamp, itemAt, upTo } from '../../basics/lists.js';
import { capitalised, clockTime, counted, tabulate } from '../../basics/text.js';
import { LEVELS } from '../../engine/level.js';
import type { Stats, Tally } from './stats.js';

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
    ...chart(stats.trend),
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

/** Each row is two steps high: "." fills its lower half, and "#" all of it. */
function chart(trend: readonly Tally[]): string[] {
  if (trend.length < 2) return [];
  const heights = trend.map(({ won, played }) => Math.round((2 * CHART_ROWS * won) / played));
  const rows = upTo(CHART_ROWS).map((row) => {
    const bars = heights.map((height) => ' .#'.charAt(clamp(height - 2 * row, 0, 2)));
    return `  ${`${(100 * (row + 1)) / CHART_ROWS}%`.padStart(4)} |${bars.join('')}`.trimEnd();
  });
  return [
    '',
    `Win rate over time, ${counted(itemAt(trend, 0).played, 'game')} a column`,
    ...rows.reverse(),
    `       +${'-'.repeat(trend.length)} now`,
  ];
}
