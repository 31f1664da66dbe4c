import type { Game } from '../../engine/game.js';
import type { Grader, Level } from '../../engine/level.js';
import { atMostPositions } from '../../engine/solution.js';
import { Chooser } from './coach/chooser.js';
import { playOut } from './coach/play-out.js';
import { playerFor } from './coach/style.js';
import type { SpiderRules } from './rules/options.js';
import type { SpiderPosition } from './rules/position.js';
import { tableOf } from './solver/pack.js';

/** Hasty players, by how many positions each looks at, and how many of them must win an easy deal. */
type Panel = { readonly breadths: readonly number[]; readonly winsIfEasy: number };

/** By the number of suits. */
const PANELS: Record<number, Panel> = {
  1: { breadths: [3, 6, 12, 25, 50], winsIfEasy: 5 },
  2: { breadths: [15, 30, 60, 120, 240], winsIfEasy: 4 },
  4: { breadths: [100, 160, 250, 400, 600], winsIfEasy: 3 },
};
const LAST_BREADTH = 1000;
const POSITIONS_FOR_A_WIN = 100_000;

/** By how many of five hasty players win, who see only what a person would. A hard deal beats them all, but the solver wins it. */
export function spiderGrader(
  game: Game<SpiderPosition>,
  rules: SpiderRules,
  pause: () => void,
): Grader<SpiderPosition> {
  const player = { ...playerFor(rules.suits), lastBreadth: LAST_BREADTH };
  const chooser = new Chooser(player, pause);
  const { breadths, winsIfEasy } = PANELS[rules.suits]!;
  const winsAt: Record<Level, readonly [least: number, most: number]> = {
    easy: [winsIfEasy, breadths.length],
    medium: [1, winsIfEasy - 1],
    hard: [0, 0],
  };
  return {
    isAt(start, level) {
      const table = tableOf(start, rules);
      const [least, most] = winsAt[level];
      let [wins, left] = [0, breadths.length];
      for (const breadth of breadths) {
        chooser.player = { ...player, breadth };
        if (playOut(table, (seen) => chooser.choose(seen)).isWon) wins++;
        left--;
        if (wins > most || wins + left < least) return false;
      }
      const request = { ...atMostPositions(POSITIONS_FOR_A_WIN, pause), shorten: false };
      return wins > 0 || game.solve(start, request).verdict === 'winnable';
    },
  };
}
