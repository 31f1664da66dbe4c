import { mean, sum, upTo } from '../../source/basics/lists.js';
import { rateWithInterval } from '../../source/basics/rates.js';
import type { Game } from '../../source/engine/game.js';
import type { Position } from '../../source/engine/position.js';
import { gameTitle } from '../../source/match/names.js';
import { playFairly } from '../../source/search/fair-play.js';
import { coachFor } from '../../source/search/solver-coach.js';
import { fifths, forecastsOf, LEAST_JUMP, movement, turnsOf } from './chances.js';
import { cpuMs } from './fair-play.js';
import { inMs, median, quantile, type Rows } from './tools.js';

/* Measures of a coach and a solver that need to know nothing of the game. */

/** No coach's play is tuned on the deals from this one on. */
export const FIRST_UNTUNED_DEAL = 700_001;
const DEALS_ADVISED = 2;

export const dealsOf = (game: Game, count: number): Position[] =>
  upTo(count).map((index) => game.deal(BigInt(FIRST_UNTUNED_DEAL + index)));
export const peakMemory = (): string => `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;

export function withTime<T>(action: () => T): { result: T; ms: number } {
  const start = cpuMs();
  return { result: action(), ms: cpuMs() - start };
}

export const coachRows = (games: readonly Game[], dealsFor: (game: Game) => Position[]): Rows => [
  [
    '',
    'Deals',
    'Won',
    'Median win',
    'A game',
    'Advice',
    'p95',
    'Jumps',
    'Movement',
    'Chance/won, by fifths',
    'Peak',
  ],
  ...games.map((game) => coachRow(game, dealsFor(game))),
];

function coachRow(game: Game, deals: readonly Position[]): string[] {
  const adviceTimes: number[] = [];
  const games = deals.map((start, index) => {
    const { result, ms } = withTime(() => playFairly(game, start, coachFor(game), { withChances: true }));
    const { chances } = result;
    const turns = turnsOf(game, start, result.moves);
    const jumps = turns.filter(
      ({ isNews }, turn) => !isNews && Math.abs((chances[turn + 1] ?? NaN) - chances[turn]!) > LEAST_JUMP,
    );
    // Each by a new coach, which has nothing worked out.
    for (const { knowledge } of index < DEALS_ADVISED ? turns : []) {
      adviceTimes.push(withTime(() => coachFor(game).advise(knowledge)).ms);
    }
    return { ...result, ms, jumps: jumps.length };
  });
  const wins = games.filter(({ won }) => won);
  return [
    gameTitle(game),
    `${deals.length}`,
    rateWithInterval(wins.length, deals.length),
    `${median(wins.map(({ moves }) => moves.length))}`,
    inMs(mean(games.map(({ ms }) => ms))),
    inMs(median(adviceTimes)),
    inMs(quantile(adviceTimes, 0.95)),
    `${sum(games.map(({ jumps }) => jumps))}`,
    movement(games).toFixed(2),
    fifths(games.map(forecastsOf)),
    peakMemory(),
  ];
}
