import { describe, expect, test } from 'vitest';
import {
  Knowledge,
  showsUnknownCard,
  unnamedCards,
  withUnknownCardsAs,
} from '../../../source/engine/knowledge.js';
import { legalMoves } from '../../../source/engine/legal-moves.js';
import { writeMove } from '../../../source/notation/move-text.js';
import { playFairly } from '../../../source/search/fair-play.js';
import { allOrders } from '../../../source/search/samples.js';
import { coachFor } from '../../../source/search/solver-coach.js';
import { COACHED_RULES, coachedGame, hastyCoach } from '../../support/coaching.js';
import { klondikeWith } from '../../support/games.js';
import { scaled, solve } from '../../support/solving.js';

const isNews = (game, { knowledge, move }) => showsUnknownCard(game.play(knowledge.position, move).value);

describe.each(COACHED_RULES)('under %o', (rules) => {
  const game = klondikeWith(rules);

  const coach = coachFor(game);

  test.each([false, true])(
    'only a new card changes the chance (deal known to be winnable: %s)',
    (isDealWinnable) => {
      const { turns } = coachedGame(game, game.deal(11n), coach, isDealWinnable);
      const chances = turns.map(({ knowledge }) => coach.chance(knowledge));
      const quiet = [...turns.keys()].slice(0, -1).filter((index) => !isNews(game, turns[index]));
      expect(quiet.length).toBeGreaterThan(0);
      // A loss may come to be proven on the way, which takes the last of the doubt.
      for (const index of quiet) {
        expect(chances[index + 1]).toBeCloseTo(chances[index], chances[index + 1] === 0 ? 1 : 12);
      }
    },
  );

  test('a coach that remembers nothing says the same', () => {
    const { turns } = coachedGame(game, game.deal(11n), coach);
    for (const { knowledge } of turns.filter((_, index) => index % 29 === 9)) {
      expect(coachFor(game).advise(knowledge)).toEqual(coach.advise(knowledge));
    }
  });

  test("no move is rated above the coach's own, which keeps the chance", () => {
    const { turns } = coachedGame(game, game.deal(11n), coach);
    for (const { knowledge, before, move: own } of turns.filter((_, index) => index % 24 === 3)) {
      const chance = coach.chance(knowledge);
      expect(coach.compare(knowledge, own)).toEqual({ chance, coachChance: chance, isClear: false });
      for (const move of legalMoves(game, before)) {
        const comparison = coach.compare(knowledge, move);
        expect([comparison.coachChance, comparison.chance <= chance], writeMove(move)).toEqual([
          chance,
          true,
        ]);
      }
    }
  });
});

test.each([{}, { draw: '3' }, { draw: '3', passes: '3' }])(
  'under %o, 100% and 0% hold however the unseen cards lie',
  (rules) => {
    const game = klondikeWith(rules);
    const coach = coachFor(game);
    for (let number = 1; number <= scaled(4); number++) {
      const { turns, end } = coachedGame(game, game.deal(BigInt(number)), coach);
      const certain = [
        ...turns.map(({ knowledge }) => knowledge),
        Knowledge.of(end, turns.at(-1).knowledge.memory),
      ].find((knowledge) => [0, 1].includes(coach.chance(knowledge)));
      const [chance, unseen] = [coach.chance(certain), unnamedCards(certain.position)];
      for (const order of unseen.length <= 4 ? allOrders(unseen) : [unseen, unseen.toReversed()]) {
        const position = withUnknownCardsAs(certain.position, order);
        if (chance === 0) expect(solve(game, position).verdict).toBe('unwinnable');
        else expect(coachedGame(game, position, coach, false, certain.memory).end).toSatisfy(game.isWon);
      }
    }
  },
);

test('with few cards unseen, the chance is the share of their orders that the coach wins', () => {
  const game = klondikeWith({ draw: '3' });
  const [coach, hasty] = [coachFor(game), hastyCoach(game)];
  const isOpen = (knowledge) =>
    unnamedCards(knowledge.position).length <= 4 && Math.abs(coach.chance(knowledge) - 0.5) < 0.45;
  let found;
  for (let number = 1n; !found; number++) {
    found = coachedGame(game, game.deal(number), hasty).turns.find(({ knowledge }) => isOpen(knowledge));
  }
  const { position, memory } = found.knowledge;
  const ends = allOrders(unnamedCards(position)).map(
    (order) => coachedGame(game, withUnknownCardsAs(position, order), coach, false, memory).end,
  );
  expect(coach.chance(found.knowledge)).toBeCloseTo(ends.filter(game.isWon).length / ends.length, 12);
});

test('a game that is all but dead shows under 5%, though not 0%', () => {
  const game = klondikeWith({ draw: '3' });
  // Few lost games have such a moment, as most end while there was still hope.
  const { won, chances } = playFairly(game, game.deal(700722n), coachFor(game), { withChances: true });
  expect(won).toBe(false);
  expect(Math.min(...chances.filter((chance) => chance > 0.001))).toBeLessThan(0.05);
});
