import { mean } from '../../source/basics/lists.js';
import { microsoftDice } from '../../source/basics/random.js';
import { rateWithInterval } from '../../source/basics/rates.js';
import type { Verdict } from '../../source/engine/solution.js';
import { pyramid } from '../../source/games/pyramid/index.js';
import { triPeaks } from '../../source/games/tripeaks/index.js';
import { gameTitle } from '../../source/match/names.js';
import { coachRows, dealsOf, withTime } from './any-game.js';
import { fifths, replayedForecasts } from './chances.js';
import { cpuMs } from './fair-play.js';
import { inMs, type Rows } from './tools.js';

const DEALS = 2000;
const SOLVER_MS = 1000;

const PYRAMID = pyramid.withRules({});
const GAMES = [PYRAMID, triPeaks.withRules({})];

export const tiersCoach = (): Rows => coachRows(GAMES, (game) => dealsOf(game, DEALS));

const DEALS_FOR_THE_CHANCE = 4000;
const IN_DOUBT = { below: 0.8, times: 4 };

/** The whole pyramid is in sight, so nearly every chance is 0 or close to 1. */
export function pyramidChance(): Rows {
  const roll = microsoftDice(1);
  const games = dealsOf(PYRAMID, DEALS_FOR_THE_CHANCE).map((start) =>
    replayedForecasts(PYRAMID, start, IN_DOUBT, roll),
  );
  return [
    ['Deals', 'Chance/won, by fifths'],
    [`${DEALS_FOR_THE_CHANCE}`, fifths(games)],
  ];
}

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
