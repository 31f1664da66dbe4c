import { itemAt, mean, upTo } from '../../source/basics/lists.js';
import { microsoftDice, shuffled } from '../../source/basics/random.js';
import { rateWithInterval } from '../../source/basics/rates.js';
import { unnamedCards, withUnknownCardsAs } from '../../source/engine/knowledge.js';
import type { Verdict } from '../../source/engine/solution.js';
import { pyramid } from '../../source/games/pyramid/index.js';
import { triPeaks } from '../../source/games/tripeaks/index.js';
import { gameTitle } from '../../source/match/names.js';
import { playFairly } from '../../source/search/fair-play.js';
import { coachFor } from '../../source/search/solver-coach.js';
import { coachRows, dealsOf, turnsOf, withTime } from './any-game.js';
import { cpuMs, fifths } from './fair-play.js';
import { inMs, type Rows } from './tools.js';

const DEALS = 2000;
const SOLVER_MS = 1000;

const PYRAMID = pyramid.withRules({});
const GAMES = [PYRAMID, triPeaks.withRules({})];

export const tiersCoach = (): Rows => coachRows(GAMES, (game) => dealsOf(game, DEALS));

const DEALS_FOR_THE_CHANCE = 4000;
const IN_DOUBT = 0.8;
const REPLAYS = 4;

/**
 * One game of Pyramid in twenty ever has a middling chance, which is too few to judge it by. So each position in doubt
 * is also played out with its unseen cards in other orders.
 */
export function pyramidChance(): Rows {
  const roll = microsoftDice(1);
  const games = dealsOf(PYRAMID, DEALS_FOR_THE_CHANCE).map((start) => {
    const coach = coachFor(PYRAMID);
    const { moves, chances, won } = playFairly(PYRAMID, start, coach, { withChances: true });
    return turnsOf(PYRAMID, start, moves).map(({ knowledge: { position } }, turn) => {
      const chance = itemAt(chances, turn);
      const unseen = unnamedCards(position);
      const others = upTo(chance < IN_DOUBT && unseen.length > 1 ? REPLAYS : 0).map(
        () => playFairly(PYRAMID, withUnknownCardsAs(position, shuffled(unseen, roll)), coach).won,
      );
      return { chance, won: mean([won, ...others].map(Number)) };
    });
  });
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
