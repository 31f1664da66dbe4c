import { describe, expect, test } from 'vitest';
import { upTo } from '../../../source/basics/lists.js';
import { microsoftDice, shuffled } from '../../../source/basics/random.js';
import { inWords } from '../../../source/basics/text.js';
import { SUIT_WORDS } from '../../../source/cards/notation.js';
import {
  Knowledge,
  showsUnknownCard,
  unnamedCards,
  withUnknownCardsAs,
} from '../../../source/engine/knowledge.js';
import { legalMoves, replay } from '../../../source/engine/legal-moves.js';
import { LEVELS } from '../../../source/engine/level.js';
import { DRAW } from '../../../source/engine/move.js';
import { Chooser } from '../../../source/games/spider/coach/chooser.js';
import { playOut } from '../../../source/games/spider/coach/play-out.js';
import { playerFor } from '../../../source/games/spider/coach/style.js';
import { readRules } from '../../../source/games/spider/rules/options.js';
import { runHeadsOf } from '../../../source/games/spider/rules/piles.js';
import { finishedSuits, rowsLeft, tablePilesOf } from '../../../source/games/spider/rules/position.js';
import { tableOf } from '../../../source/games/spider/solver/pack.js';
import { playFairly } from '../../../source/search/fair-play.js';
import { allOrders } from '../../../source/search/samples.js';
import { coachFor } from '../../../source/search/solver-coach.js';
import { coachedGame } from '../../support/coaching.js';
import { scaled, solve } from '../../support/solving.js';
import { spiderAt, spiderWith } from '../../support/spider.js';

const pile = (position, number) => tablePilesOf(position)[number - 1];
const countOf = (words) => (words ? upTo(99).find((count) => inWords(count) === words.toLowerCase()) : 1);
const suitOf = (word) => Object.keys(SUIT_WORDS).find((suit) => SUIT_WORDS[suit] === word);
const runsOf = (position, suit) =>
  tablePilesOf(position)
    .flatMap(runHeadsOf)
    .filter((card) => card.suit === suit).length;

const MOVES = '(?:(\\w+) moves to )?';
const BEFORE_DEAL = '( before you deal)?';
const dealsIfSaid = ({ plan }, said) => !said || plan.at(-1) === DRAW;

/** Each kind of sentence, and what must hold of the plan. `at[n]` is the position after n of its moves. */
const CLAIMS = {
  [`${MOVES}turn a card over in pile (\\d+)`]: ({ at }, moves, number) =>
    pile(at[countOf(moves)], number).faceDown === pile(at[countOf(moves) - 1], number).faceDown - 1,
  [`${MOVES}empty pile (\\d+)${BEFORE_DEAL}`]: (line, moves, number, said) =>
    !pile(line.at[0], number).isEmpty &&
    pile(line.at[countOf(moves)], number).isEmpty &&
    dealsIfSaid(line, said),
  [`${MOVES}finish a run of (\\w+)`]: ({ at }, moves, suit) =>
    finishedSuits(at[countOf(moves)])[finishedSuits(at[0]).length] === suitOf(suit),
  [`${MOVES}regroup the piles${BEFORE_DEAL}`]: (line, moves, said) =>
    line.plan.filter((move) => move !== DRAW).length === countOf(moves) && dealsIfSaid(line, said),
  [`Tidy the (.*?)${BEFORE_DEAL}`]: (line, suits, said) =>
    dealsIfSaid(line, said) &&
    suits
      .split(/, | and /)
      .every((suit) => runsOf(line.at.at(said ? -2 : -1), suitOf(suit)) < runsOf(line.at[0], suitOf(suit))),
  'Fill piles? (.*), so that a row can be dealt': ({ game, at, plan }, numbers) =>
    !game.play(at[0], DRAW).ok &&
    plan.at(-1) === DRAW &&
    numbers.match(/\d+/g).every((number) => pile(at[0], number).isEmpty && !pile(at.at(-2), number).isEmpty),
  'Deal (a|the last) row': ({ at, plan }, which) =>
    plan[0] === DRAW && rowsLeft(at[0]) > 1 === (which === 'a'),
  'No way to turn a card over is in sight': ({ game, at }) =>
    legalMoves(game, at[0]).every((move) => move === DRAW || !showsUnknownCard(game.play(at[0], move).value)),
  'First join (\\w+) to (\\w+)': ({ at, plan: [{ card, to }] }, head, onto) =>
    `${card}` === head && `${pile(at[0], to).top}` === onto && head.at(-1) === onto.at(-1),
  'First park (\\w+) in pile (\\d+)': ({ plan: [{ card, to }, ...later] }, head, number) =>
    `${card}` === head && to === number && later.some((move) => move.from === to && `${move.card}` === head),
  'First uncover (\\w+)': ({ at, plan: [{ from }] }, card) => `${pile(at[1], from).top}` === card,
  'No card can be turned over any more, so no win is left': ({ game, real }) =>
    solve(game, real).verdict === 'unwinnable',
};

const GAMES = [
  [{ suits: '1' }, 1n],
  [{ suits: '2' }, 3n],
  [{ suits: '2', relaxed: 'on' }, 1n],
  [{ suits: '4' }, 4n],
];

const played = GAMES.map(([rules, deal]) => {
  const game = spiderWith(rules);
  const coach = coachFor(game);
  return { rules, game, coach, ...coachedGame(game, game.deal(deal), coach) };
});

describe.each(played)('under $rules', ({ game, coach, turns, end }) => {
  test('it plays to a win or until nothing is left, and meets no position twice', () => {
    expect(game.isWon(end) || solve(game, end).verdict === 'unwinnable').toBe(true);
    expect(new Set(turns.map(({ before }) => game.writeLayout(before).join())).size).toBe(turns.length);
  });

  test('only a new card changes the chance', () => {
    const chances = turns.map(({ knowledge }) => coach.chance(knowledge));
    const quiet = upTo(turns.length - 1).filter(
      (index) => !showsUnknownCard(game.play(turns[index].knowledge.position, turns[index].move).value),
    );
    expect(quiet.length).toBeGreaterThan(10);
    expect(quiet.map((index) => chances[index + 1])).toEqual(quiet.map((index) => chances[index]));
  });

  test('a new coach says the same when the unseen cards are shuffled', () => {
    for (const [seed, { knowledge }] of turns.filter((_, index) => index % 37 === 5).entries()) {
      const order = shuffled(unnamedCards(knowledge.position), microsoftDice(seed));
      const other = withUnknownCardsAs(knowledge.position, order);
      expect(coachFor(game).advise(Knowledge.of(other))).toEqual(coach.advise(knowledge));
    }
  });
});

test('every sentence is true of its plan, and every kind comes up', () => {
  const unmet = new Set(Object.keys(CLAIMS));
  for (const { game, coach, turns, end } of played) {
    for (const real of [...turns.map(({ before }) => before), ...(game.isWon(end) ? [] : [end])]) {
      const knowledge = Knowledge.of(real);
      const { plan, reason } = coach.advise(knowledge);
      const at = [knowledge.position, ...replay(game, knowledge.position, plan).value];
      for (const sentence of reason.slice(0, -1).split('. ')) {
        const matches = Object.keys(CLAIMS).map((claim) => [
          claim,
          new RegExp(`^${claim}$`, 'i').exec(sentence),
        ]);
        const [claim, match] = matches.find(([, found]) => found) ?? [];
        expect(CLAIMS[claim]?.({ game, real, at, plan }, ...match.slice(1)), reason).toBe(true);
        unmet.delete(claim);
      }
    }
  }
  expect([...unmet]).toEqual([]);
});

test('however narrow its search, a player who decides afresh at each move never goes in circles', () => {
  for (const seed of upTo(scaled(12))) {
    const game = spiderWith({ suits: `${2 ** (seed % 3)}`, relaxed: seed % 4 === 0 ? 'on' : 'off' });
    const rules = readRules(game.rules);
    const chooser = new Chooser({ ...playerFor(rules.suits), breadth: 5 + 7 * seed, lastBreadth: 300 });
    const met = new Set();
    playOut(tableOf(game.deal(BigInt(seed + 1)), rules), (seen) => {
      expect(met.size).toBeLessThan(met.add(JSON.stringify(seen)).size);
      const choice = chooser.choose(seen);
      return { ...choice, steps: choice.steps.slice(0, 1) };
    });
  }
});

test('it deals onto a gap under the relaxed rule, and only there', () => {
  const deals = played.flatMap(({ rules, turns }) =>
    turns
      .filter(({ move, before }) => move === DRAW && tablePilesOf(before).some(({ isEmpty }) => isEmpty))
      .map(() => rules.relaxed),
  );
  expect(new Set(deals)).toEqual(new Set(['on']));
});

test('with few cards unseen, the chance is the share of their orders that it wins', () => {
  const game = spiderWith({ suits: '4' });
  const coach = coachFor(game);
  const table = `<QD> <7D> <8H> 3H, TD 9S AH 6H, 2S 8D 5D AD, KH 2H 3D 4H, 2D 5H JD 6S,
    QS 4D TS 7S, QH KD 9H 8S, 5S 6D JH TH, KS 9D 7H JS, AS 3S 4S`.split(/,\s+/);
  const knowledge = Knowledge.of(spiderAt({ table, runs: 'CCSHD' }).position);
  const orders = allOrders(unnamedCards(knowledge.position));
  const won = orders.filter(
    (order) => playFairly(game, withUnknownCardsAs(knowledge.position, order), coach).won,
  );
  expect(won.length % orders.length).not.toBe(0);
  expect(coach.chance(knowledge)).toBe(won.length / orders.length);
});

test('a deal made while cards can still be turned over is rated well below the plan', () => {
  const { coach, turns } = played[1];
  const drops = turns
    .filter(({ before, move }) => move !== DRAW && rowsLeft(before) > 0)
    .filter(({ before }, index) => index % 5 === 0 && tablePilesOf(before).every(({ isEmpty }) => !isEmpty))
    .map(({ knowledge }) => coach.compare(knowledge, DRAW));
  expect(drops.filter(({ isClear }) => isClear).length).toBeGreaterThan(drops.length / 3);
});

test('each deal is at one level, and every level comes up', () => {
  const game = spiderWith({ suits: '2' });
  const grader = game.grader(() => {});
  const levels = upTo(8).map((index) =>
    LEVELS.filter((level) => grader.isAt(game.deal(BigInt(index + 1)), level)),
  );
  expect(new Set(levels.flat())).toEqual(new Set(LEVELS));
  expect(levels.filter(({ length }) => length !== 1)).toEqual([]);
});
