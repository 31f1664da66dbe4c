import { rateWithInterval } from '../../source/basics/rates.js';
import { type Level, LEVELS } from '../../source/engine/level.js';
import { spider } from '../../source/games/spider/index.js';
import { coachRows, dealsOf, FIRST_UNTUNED_DEAL, peakMemory, withTime } from './any-game.js';
import { cpuMs } from './fair-play.js';
import { inMs, median, quantile, type Rows } from './tools.js';

const DEALS = 500;
/** The solver's default is 10 s. Each deal that it cannot win takes the whole limit. */
const SOLVER_MS = 500;
const DEALS_SHORTENED = 20;
const DEALS_FOR_A_LEVEL = 8;

const GAMES = ['1', '2', '4'].map((suits) => spider.withRules({ suits }));

/** With one suit few games ever have a low chance, so it takes more of them to judge that. */
const DEALS_OF_ONE_SUIT = 2500;

/** One suit's fit was set on the first so many, so it plays the next. */
export const spiderCoach = (): Rows =>
  coachRows(GAMES, (game) =>
    game === GAMES[0] ? dealsOf(game, 2 * DEALS_OF_ONE_SUIT).slice(DEALS_OF_ONE_SUIT) : dealsOf(game, DEALS),
  );

export const spiderSolver = (): Rows => [
  ['', `Won in ${SOLVER_MS} ms`, 'Median', 'p90', 'Median win, shortened', 'Peak'],
  ...GAMES.map((game) => {
    const all = dealsOf(game, DEALS).map((start, index) =>
      game.solve(start, { ms: SOLVER_MS, now: cpuMs, shorten: index < DEALS_SHORTENED }),
    );
    const times = all.map(({ ms }) => ms);
    const lengths = all.slice(0, DEALS_SHORTENED).flatMap(({ moves }) => moves.length || []);
    return [
      game.rulesLabel.join(),
      rateWithInterval(all.filter(({ verdict }) => verdict === 'winnable').length, DEALS),
      inMs(median(times)),
      inMs(quantile(times, 0.9)),
      `${median(lengths)}`,
      peakMemory(),
    ];
  }),
];

export const spiderLevels = (): Rows => [
  ['Mean time to find a deal', ...LEVELS],
  ...GAMES.map((game) => {
    const grader = game.grader?.(() => undefined);
    const timeFor = (level: Level): number =>
      withTime(() => {
        for (let [deal, found] = [FIRST_UNTUNED_DEAL, 0]; found < DEALS_FOR_A_LEVEL; deal++) {
          if (grader?.isAt(game.deal(BigInt(deal)), level)) found++;
        }
      }).ms;
    return [game.rulesLabel.join(), ...LEVELS.map((level) => inMs(timeFor(level) / DEALS_FOR_A_LEVEL))];
  }),
];
