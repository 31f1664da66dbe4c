import { mean } from '../../source/basics/lists.js';
import { rateWithInterval } from '../../source/basics/rates.js';
import type { Verdict } from '../../source/engine/solution.js';
import { pyramid } from '../../source/games/pyramid/index.js';
import { triPeaks } from '../../source/games/tripeaks/index.js';
import { gameTitle } from '../../source/match/names.js';
import { coachRows, dealsOf, withTime } from './any-game.js';
import { cpuMs } from './fair-play.js';
import { inMs, type Rows } from './tools.js';

const DEALS = 2000;
const SOLVER_MS = 1000;

const GAMES = [pyramid.withRules({}), triPeaks.withRules({})];

/** Few games of Pyramid ever have a middling chance, so it takes more of them to judge that. */
const DEALS_OF_PYRAMID = 8000;

export const tiersCoach = (): Rows =>
  coachRows(GAMES, (game) => dealsOf(game, game.kind === pyramid ? DEALS_OF_PYRAMID : DEALS));

export const tiersSolver = (): Rows => [
  ['', `Decided in ${SOLVER_MS} ms`, 'Winnable', 'Mean', 'Most'],
  ...GAMES.map((game) => {
    const all = dealsOf(game, DEALS).map((start) =>
      withTime(() => game.solve(start, { ms: SOLVER_MS, now: cpuMs, shorten: false })),
    );
    const count = (verdict: Verdict): number => all.filter(({ result }) => result.verdict === verdict).length;
    const times = all.map(({ ms }) => ms);
    return [
      gameTitle(game),
      `${DEALS - count('unknown')} of ${DEALS}`,
      rateWithInterval(count('winnable'), DEALS, count('unknown')),
      inMs(mean(times)),
      inMs(Math.max(...times)),
    ];
  }),
];
