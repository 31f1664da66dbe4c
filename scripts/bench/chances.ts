import { itemAt, mean, sum, upTo } from '../../source/basics/lists.js';
import { type Dice, shuffled } from '../../source/basics/random.js';
import { unwrap } from '../../source/basics/result.js';
import type { Game } from '../../source/engine/game.js';
import {
  Knowledge,
  memoryAfter,
  NO_MEMORY,
  showsUnknownCard,
  unnamedCards,
  withUnknownCardsAs,
} from '../../source/engine/knowledge.js';
import type { Move } from '../../source/engine/move.js';
import type { Position } from '../../source/engine/position.js';
import { type FairGame, playFairly } from '../../source/search/fair-play.js';
import { coachFor } from '../../source/search/solver-coach.js';

/* Whether a coach's chances can be believed. */

export const LEAST_JUMP = 0.02;
const FIFTHS = 5;

type Outcome = Pick<FairGame, 'won' | 'chances'>;

export const points = (share: number, digits = 0): string => (100 * share).toFixed(digits);

/** A chance given before a move, and the share of games won from there. */
export type Forecast = { readonly chance: number; readonly won: number };

export const forecastsOf = ({ won, chances }: Outcome): Forecast[] =>
  chances.map((chance) => ({ chance, won: Number(won) }));

/**
 * For each fifth of the range of chances, the chance given and the share of games won. The moves of one game share
 * its luck, so the standard error of the difference comes from each game's total.
 */
export function fifths(games: ReadonlyArray<readonly Forecast[]>): string {
  const described = upTo(FIFTHS).map((fifth) => {
    const totals = games.map((forecasts) => {
      const own = forecasts.filter(
        ({ chance }) => Math.min(FIFTHS - 1, Math.floor(FIFTHS * chance)) === fifth,
      );
      return {
        moves: own.length,
        given: sum(own.map(({ chance }) => chance)),
        won: sum(own.map(({ won }) => won)),
      };
    });
    const moves = sum(totals.map((game) => game.moves));
    const [given, won] = [sum(totals.map((game) => game.given)), sum(totals.map((game) => game.won))];
    const error = Math.sqrt(sum(totals.map((game) => (game.won - game.given) ** 2)));
    return moves === 0
      ? '-'
      : `${points(given / moves, 1)}/${points(won / moves, 1)}±${points(error / moves, 1)}`;
  });
  return described.join(' ');
}

/** How much the chances move, against how much true ones would: 1 is right, and noise gives more. */
export function movement(games: ReadonlyArray<Outcome>): number {
  const paths = games.map(({ chances, won }) => [...chances, Number(won)]);
  const moved = paths.flatMap((path) =>
    path.slice(1).map((chance, index) => (chance - itemAt(path, index)) ** 2),
  );
  return sum(moved) / sum(paths.map(([first = 0]) => first * (1 - first)));
}

type Turn = { readonly knowledge: Knowledge; readonly isNews: boolean };

/** Each position of a game of the coach's, with whether its move shows a card. */
export function turnsOf(game: Game, start: Position, moves: readonly Move[]): Turn[] {
  let [position, memory] = [start, NO_MEMORY];
  return moves.map((move) => {
    const knowledge = Knowledge.of(position, memory);
    const played = unwrap(game.play(position, move));
    [position, memory] = [played.position, memoryAfter(memory, played)];
    return { knowledge, isNews: showsUnknownCard(unwrap(game.play(knowledge.position, move))) };
  });
}

/**
 * Where few games ever have a low chance, their luck hides whether it is true. So each position with a chance `below`
 * some share is also played out so many `times` with its unseen cards in other orders.
 */
export function replayedForecasts(
  game: Game,
  start: Position,
  { below, times }: { readonly below: number; readonly times: number },
  roll: Dice,
): Forecast[] {
  const coach = coachFor(game);
  const { moves, chances, won } = playFairly(game, start, coach, { withChances: true });
  return turnsOf(game, start, moves).map(({ knowledge: { position, memory } }, turn) => {
    const chance = itemAt(chances, turn);
    const unseen = unnamedCards(position);
    const others = upTo(chance < below && unseen.length > 1 ? times : 0).map(
      () =>
        playFairly(game, withUnknownCardsAs(position, shuffled(unseen, roll)), coach, { remembered: memory })
          .won,
    );
    return { chance, won: mean([won, ...others].map(Number)) };
  });
}
