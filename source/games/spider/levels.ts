import type { Game } from '../../engine/game.js';
import type { Grader, Level } from '../../engine/level.js';
import { atMostPositions } from '../../engine/solution.js';
import { Chooser } from './coach/chooser.js';
import { playOut } from './coach/play-out.js';
import { playerFor } from './coach/style.js';
import type { SpiderRules } from './rules/options.js';
import type { SpiderPosition } from './rules/position.js';
import { tableOf } from './solver/pack.js';

/** For each number of suits, how many positions the players look at. They see only what a person would. */
const PANELS: Record<number, readonly number[]> = {
  1: [6, 9, 13, 18, 24],
  2: [40, 55, 75, 100, 130],
  4: [150, 200, 270, 360, 480],
};
const LAST_BREADTH = 1000;
const WINS: Record<Level, { readonly least: number; readonly most: number }> = {
  easy: { least: 4, most: 5 },
  medium: { least: 2, most: 3 },
  hard: { least: 0, most: 0 },
};
const POSITIONS_FOR_A_WIN = 100_000;

/** By how many of five hasty players win. A hard deal beats them all, but the solver wins it. */
export function spiderGrader(
  game: Game<SpiderPosition>,
  rules: SpiderRules,
  pause: () => void,
): Grader<SpiderPosition> {
  const player = { ...playerFor(rules.suits), trust: 0, lastBreadth: LAST_BREADTH };
  const chooser = new Chooser(player, pause);
  const panel = PANELS[rules.suits]!;
  return {
    isAt(start, level) {
      const table = tableOf(start, rules);
      const { least, most } = WINS[level];
      let [wins, left] = [0, panel.length];
      for (const breadth of panel) {
        chooser.player = { ...player, breadth };
        if (playOut(table, (seen) => chooser.choose(seen)).isWon) wins++;
        if (wins > most || wins + --left < least) return false;
      }
      const request = { ...atMostPositions(POSITIONS_FOR_A_WIN, pause), shorten: false };
      return wins > 0 || game.solve(start, request).verdict === 'winnable';
    },
  };
}
