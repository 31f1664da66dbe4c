import { groupedBy, itemAt, mean, upTo } from '../../source/basics/lists.js';
import { type Dice, microsoftDice, shuffled } from '../../source/basics/random.js';
import { unwrap } from '../../source/basics/result.js';
import type { Game } from '../../source/engine/game.js';
import { Knowledge, unnamedCards, withUnknownCardsAs } from '../../source/engine/knowledge.js';
import { legalMoves } from '../../source/engine/legal-moves.js';
import type { Move } from '../../source/engine/move.js';
import type { Choices } from '../../source/engine/option.js';
import type { Position } from '../../source/engine/position.js';
import { atMostPositions, type Verdict } from '../../source/engine/solution.js';
import { accuracyOf } from '../../source/features/review/accuracy.js';
import { judgedAtOnce } from '../../source/features/review/at-once.js';
import { judge } from '../../source/features/review/judge-job.js';
import type { Judgement } from '../../source/features/review/review.js';
import { freecell } from '../../source/games/freecell/index.js';
import { klondike } from '../../source/games/klondike/index.js';
import { knowledgeOf, newMatch, numberedDeal, perform } from '../../source/match/match.js';
import { gameTitle } from '../../source/match/names.js';
import { coachFor } from '../../source/search/solver-coach.js';
import { carelessGame } from './careless-play.js';
import type { Rows } from './tools.js';

const PLANTED = 100;
const SAMPLED_DEALS = 48;
const LEAST_LOSS = 0.3;
const BLUNDER_RULES: readonly Choices[] = [{ draw: '3' }, { draw: '3', passes: '3' }, { passes: '2' }];
const MOST_IN_A_GAME = 3;
/** Earlier in a game, a move that costs so much is too rare to look for. */
const MOST_UNSEEN = 12;

export type Planted = { readonly game: Game; readonly knowledge: Knowledge; readonly blunder: Move };

export function blunders(): Rows {
  return Object.entries({ Klondike: klondikeBlunders, FreeCell: freecellBlunders }).flatMap(
    ([title, plant]) => {
      const judgements: Judgement[] = [];
      for (const { game, knowledge, blunder } of plant()) {
        judgements.push(judge({ game, coach: coachFor(game), knowledge, pause: () => undefined }, blunder));
        if (judgements.length === PLANTED) break;
      }
      const counts = (nameOf: (judgement: Judgement) => string | null | undefined): string =>
        [...groupedBy(judgements, nameOf)]
          .map(([name, { length }]) => `${name ?? 'none'} ${length}`)
          .join(', ');
      return [
        [`${title}, marks of ${PLANTED}`, counts(({ mark }) => mark)],
        [`${title}, faults`, counts(({ lesson }) => lesson?.fault)],
      ];
    },
  );
}

/**
 * A blunder is planted without asking the judge: it is a move, in a game that was going well, after which the exact
 * solver wins at least 30 points fewer of the ways in which the unseen cards could lie.
 */
export function* klondikeBlunders(firstDeal = 1): Generator<Planted> {
  for (let deal = firstDeal; ; deal++) {
    const game = klondike.withRules(itemAt(BLUNDER_RULES, deal % BLUNDER_RULES.length));
    const roll = microsoftDice(deal);
    const unplayed = numberedDeal(game, BigInt(deal));
    const { moves } = game.solve(unplayed.start, { ...atMostPositions(1000), shorten: true });
    const match = unwrap(perform(newMatch('', unplayed), { name: 'run', moves }));
    let found = 0;
    for (const [index, own] of moves.entries()) {
      const knowledge = knowledgeOf(match, index);
      const unseen = unnamedCards(knowledge.position).length;
      const blunder = unseen > 0 && unseen <= MOST_UNSEEN && blunderIn(game, knowledge, own, roll);
      if (!blunder) continue;
      yield { game, knowledge, blunder };
      if (++found === MOST_IN_A_GAME) break;
    }
  }
}

function blunderIn(game: Game, { position }: Knowledge, own: Move, roll: Dice): Move | undefined {
  const sample = (): Position =>
    withUnknownCardsAs(position, shuffled(unnamedCards(position), roll).reverse());
  const verdict = (start: Position, move: Move): Verdict =>
    game.solve(unwrap(game.play(start, move)).position, { ...atMostPositions(200), shorten: false }).verdict;
  const beats = (start: Position, one: Move, other: Move): number =>
    Number(verdict(start, other) === 'unwinnable' && verdict(start, one) === 'winnable');
  const loss = (move: Move, count: number): number =>
    mean(
      upTo(count)
        .map(sample)
        .map((start) => beats(start, own, move) - beats(start, move, own)),
    );
  // Each look is on fresh deals, so that luck in the first does not plant a sound move.
  const glance = sample();
  return legalMoves(game, position).find(
    (move) =>
      beats(glance, own, move) > 0 && loss(move, 6) >= LEAST_LOSS && loss(move, SAMPLED_DEALS) >= LEAST_LOSS,
  );
}

const MOST_MOVES_TO_LOSE = 60;

/** In each deal, the first of a run of random moves that is proven to lose it. */
export function* freecellBlunders(firstDeal = 1): Generator<Planted> {
  const game = freecell.withRules({});
  for (let deal = firstDeal; ; deal++) {
    const roll = microsoftDice(deal);
    let position = game.deal(BigInt(deal));
    for (let count = 0; count < MOST_MOVES_TO_LOSE; count++) {
      const legal = legalMoves(game, position);
      const move = itemAt(legal, roll(legal.length));
      const next = unwrap(game.play(position, move)).position;
      const { verdict } = game.solve(next, { ...atMostPositions(100_000), shorten: false });
      if (verdict === 'unwinnable') yield { game, knowledge: Knowledge.of(position), blunder: move };
      if (verdict !== 'winnable' || game.isWon(next)) break;
      position = next;
    }
  }
}

const GAMES_FOR_ACCURACY = 12;
const SHARES_AT_RANDOM = [0, 0.05, 0.2, 0.5];
const MOST_MOVES = 200;

/** The coach's games, with a share of its moves made at random instead. */
export function accuracy(): Rows {
  const games = [klondike.withRules({}), klondike.withRules({ draw: '3' }), freecell.withRules({})];
  return [
    ['Moves at random', ...SHARES_AT_RANDOM.map((share) => `${100 * share}%`)],
    ...games.map((game) => [
      gameTitle(game),
      ...SHARES_AT_RANDOM.map((share) => {
        const each = upTo(GAMES_FOR_ACCURACY).map((index) => {
          const coach = coachFor(game);
          return accuracyOf(judgedAtOnce(carelessGame(game, coach, index + 1, share, MOST_MOVES), coach));
        });
        return mean(each).toFixed(1);
      }),
    ]),
  ];
}
