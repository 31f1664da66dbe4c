import { mean, upTo } from '../../source/basics/lists.js';
import { atMostPositions } from '../../source/engine/solution.js';
import { GAMES } from '../../source/games/index.js';
import { numberedDeal } from '../../source/match/match.js';
import { fewestKeys } from '../fewest-keys.js';
import type { Rows } from './tools.js';

const DEALS = 50;
/** With many more places for each card, the fewest arrows take a second a move to find. */
const DEALS_WITH_MANY_PLACES = 2;

/** The fewest key presses for a move of the solver's wins, draws left out. */
export function keys(): Rows {
  const rows = GAMES.map((kind) => {
    const game = kind.withRules({});
    const wins = upTo(2 * DEALS)
      .map((index) => numberedDeal(game, BigInt(index + 1)))
      .map((unplayed) => ({
        unplayed,
        ...game.solve(unplayed.start, { ...atMostPositions(1_000_000), shorten: true }),
      }))
      .filter(({ verdict }) => verdict === 'winnable')
      .slice(0, DEALS);
    const average = (scheme: string, count: number): string =>
      mean(
        wins
          .slice(0, count)
          .flatMap(({ unplayed, moves }) =>
            fewestKeys(unplayed, moves, scheme).flatMap(({ length }, index) =>
              moves[index]?.kind === 'draw' ? [] : [length],
            ),
          ),
      ).toFixed(2);
    return [
      kind.title,
      average('quick', DEALS),
      average('typing', game.coach ? DEALS : DEALS_WITH_MANY_PLACES),
    ];
  });
  return [['Keys for a move', 'Quick', 'Arrows'], ...rows];
}
