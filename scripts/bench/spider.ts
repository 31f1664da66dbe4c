import { mean, sum, upTo } from '../../source/basics/lists.js';
import { rateWithInterval } from '../../source/basics/rates.js';
import { unwrap } from '../../source/basics/result.js';
import type { Game } from '../../source/engine/game.js';
import { Knowledge, showsUnknownCard } from '../../source/engine/knowledge.js';
import { type Level, LEVELS } from '../../source/engine/level.js';
import type { Move } from '../../source/engine/move.js';
import type { Position } from '../../source/engine/position.js';
import { spider } from '../../source/games/spider/index.js';
import { playFairly } from '../../source/search/fair-play.js';
import { coachFor } from '../../source/search/solver-coach.js';
import { cpuMs, fifths, LEAST_JUMP, movement } from './fair-play.js';
import { inMs, median, quantile, type Rows } from './tools.js';

/** The tuning uses shuffles of its own, which have no numbers. */
const FIRST_DEAL = 700_001;
const DEALS = 500;
/** The solver's default is 10 s. Each deal that it cannot win takes the whole limit. */
const SOLVER_MS = 500;
const DEALS_SHORTENED = 20;
const DEALS_ADVISED = 2;
const DEALS_FOR_A_LEVEL = 8;

const GAMES = ['1', '2', '4'].map((suits) => spider.withRules({ suits }));
const dealsOf = (game: Game, count: number): Position[] =>
  upTo(count).map((index) => game.deal(BigInt(FIRST_DEAL + index)));
const peakMemory = (): string => `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;

function withTime<T>(action: () => T): { result: T; ms: number } {
  const start = cpuMs();
  return { result: action(), ms: cpuMs() - start };
}

type Turn = { readonly knowledge: Knowledge; readonly isNews: boolean };

/** Each position of a game of the coach's, with whether its move shows a card. */
function turnsOf(game: Game, start: Position, moves: readonly Move[]): Turn[] {
  let position = start;
  return moves.map((move) => {
    const knowledge = Knowledge.of(position);
    position = unwrap(game.play(position, move)).position;
    return { knowledge, isNews: showsUnknownCard(unwrap(game.play(knowledge.position, move))) };
  });
}

function coachRow(game: Game): string[] {
  const adviceTimes: number[] = [];
  const games = dealsOf(game, DEALS).map((start, index) => {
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
    game.rulesLabel.join(),
    rateWithInterval(wins.length, DEALS),
    `${median(wins.map(({ moves }) => moves.length))}`,
    inMs(mean(games.map(({ ms }) => ms))),
    inMs(median(adviceTimes)),
    inMs(quantile(adviceTimes, 0.95)),
    `${sum(games.map(({ jumps }) => jumps))}`,
    movement(games).toFixed(2),
    fifths(games),
    peakMemory(),
  ];
}

export const spiderCoach = (): Rows => [
  ['', 'Won', 'Median win', 'A game', 'Advice', 'p95', 'Jumps', 'Movement', 'Chance/won, by fifths', 'Peak'],
  ...GAMES.map(coachRow),
];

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
        for (let [deal, found] = [FIRST_DEAL, 0]; found < DEALS_FOR_A_LEVEL; deal++) {
          if (grader?.isAt(game.deal(BigInt(deal)), level)) found++;
        }
      }).ms;
    return [game.rulesLabel.join(), ...LEVELS.map((level) => inMs(timeFor(level) / DEALS_FOR_A_LEVEL))];
  }),
];
