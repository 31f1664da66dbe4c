import { describe, expect, test } from 'vitest';
import { mean, upTo } from '../../../source/basics/lists.js';
import { Knowledge, unnamedCards } from '../../../source/engine/knowledge.js';
import { legalMoves } from '../../../source/engine/legal-moves.js';
import { IN_THREES_WITH_FEW_PASSES } from '../../../source/games/klondike/solver/quick/habits.js';
import { QuickSearch } from '../../../source/games/klondike/solver/quick/quick-search.js';
import { winsNaively } from '../../../source/games/klondike/levels.js';
import { readRules } from '../../../source/games/klondike/rules/options.js';
import { pack } from '../../../source/games/klondike/solver/pack.js';
import { faceDownOnTable } from '../../../source/games/klondike/rules/position.js';
import { writeMove } from '../../../source/notation/move-text.js';
import { playFairly } from '../../../source/search/fair-play.js';
import { coachFor } from '../../../source/search/solver-coach.js';
import { COACHED_RULES, coachedGame, hastyCoach } from '../../support/coaching.js';
import { fifteenWith, klondikeWith, positionOf } from '../../support/games.js';
import { expectTrueOf } from '../../support/reasons.js';
import { klondikeLayout } from '../../support/sessions.js';
import { plainSearch, randomWalk, scaled, solve } from '../../support/solving.js';

/** Whether any moves at all turn a card over; nothing if there are too many to try. */
function canTurnOver(game, start) {
  const key = ({ piles, pass }) =>
    [
      game.rules.passes === 'unlimited' || pass,
      ...piles.map((pile) => pile.faceDown + pile.cards.join('')).sort(),
    ].join();
  const turner = { ...game, isWon: (position) => faceDownOnTable(position) < faceDownOnTable(start) };
  return { winnable: true, unwinnable: false }[plainSearch(turner, start, key, 1500).verdict];
}

describe.each(COACHED_RULES)('under %o', (rules) => {
  const game = klondikeWith(rules);

  test('the coach never goes in circles, and gives up only with no card to turn and no win', () => {
    const coach = hastyCoach(game);
    let losses = 0;
    for (let number = 1; number <= scaled(8); number++) {
      const walked = randomWalk(game, game.deal(BigInt(number)), number % 2 === 0 ? 40 : 0, number).at(-1);
      const { turns, end } = coachedGame(game, walked, coach);
      const positions = turns.map(({ knowledge }) =>
        game
          .writeLayout(knowledge.position)
          .filter((line) => !line.startsWith('Pass') || rules.passes || rules.scoring)
          .join(),
      );
      expect(new Set(positions).size, `deal ${number}`).toBe(positions.length);
      if (game.isWon(end)) continue;
      losses++;
      expect([solve(game, end).verdict, canTurnOver(game, end) ?? false], `deal ${number}`).toEqual([
        'unwinnable',
        false,
      ]);
    }
    expect(losses).toBeGreaterThan(0);
  });

  test('each reason is true of the events that follow it', () => {
    const coach = hastyCoach(game);
    for (let number = 11; number <= 10 + scaled(2); number++) {
      const { turns } = coachedGame(game, game.deal(BigInt(number)), coach);
      for (const [index, { knowledge, move }] of turns.entries()) {
        const { moves, reason } = coach.advise(knowledge);
        expect(moves).toEqual(turns.slice(index, index + moves.length).map((turn) => turn.move));
        expect(moves[0]).toEqual(move);
        expectTrueOf(reason, turns.slice(index));
      }
    }
  });
});

test('the reasons of hints are true of their wins', () => {
  for (const [number, rules] of COACHED_RULES.slice(0, 4).entries()) {
    const game = klondikeWith(rules);
    const start = game.deal(BigInt(number + 1));
    const { moves } = solve(game, start, { shorten: true });
    const { turns } = coachedGame(game, start, { nextMoves: () => moves.splice(0, 1) });
    for (const [index, { before }] of turns.entries()) {
      expectTrueOf(
        game.explainLine(
          before,
          turns.slice(index).map(({ move }) => move),
        ),
        turns.slice(index),
      );
    }
  }
});

test('a hint plays a free safe card first', () => {
  const game = klondikeWith();
  for (let number = 20n; number <= 25n; number++) {
    const { moves } = solve(game, game.deal(number), { shorten: true });
    const { turns } = coachedGame(game, game.deal(number), { nextMoves: () => moves.splice(0, 1) });
    const skipping = turns.filter(
      ({ before, move }) => before.piles.slice(6).some(({ top }) => top?.rank === 1) && move.to !== 'f',
    );
    expect(skipping).toEqual([]);
  }
});

test('in Vegas, a lost game still sends up every card that it can', () => {
  const game = klondikeWith({ scoring: 'vegas' });
  const start = positionOf(
    game,
    klondikeLayout({ up: '4H', waste: '6H', table: ['7C', '6S 5H', 'JS'], bury: true }),
  );
  const { moves, score } = playFairly(game, start, coachFor(game));
  expect([moves.map(writeMove), score]).toEqual([['move 5h to f', 'move 6h to f'], -42]);
});

test('the coach keeps a card down that a hidden card may need, and says so', () => {
  const game = klondikeWith();
  const layout = klondikeLayout({ up: '4H', waste: '4S', table: ['5H', '<KS> <KC> 3D', 'JS'], bury: true });
  const advice = coachFor(game).advise(Knowledge.of(positionOf(game, layout)));
  expect([advice.moves.map(writeMove), advice.reason]).toEqual([
    ['move 4s to 1'],
    'It lets 3D leave pile 2, which hides two cards. Leave 5H down: 4S will need it.',
  ]);
});

test('the coach wins most deals that can be won, and far more than the naive player', () => {
  const game = klondikeWith();
  const starts = upTo(30).map((index) => game.deal(BigInt(501 + index)));
  const coached = starts.filter((start) => playFairly(game, start, hastyCoach(game)).won).length;
  expect(coached).toBeGreaterThanOrEqual(
    Math.max(18, starts.filter((start) => winsNaively(game, start)).length + 5),
  );
});

test('with nothing left to learn, the coach wins about as soon as the solver', () => {
  const game = klondikeWith({ draw: '3' });
  const coach = hastyCoach(game);
  const extras = upTo(40).flatMap((index) => {
    const { turns, end } = coachedGame(game, game.deal(BigInt(1001 + index)), coach);
    const rest = turns.filter(({ knowledge }) => unnamedCards(knowledge.position).length <= 1);
    return game.isWon(end) ? [rest.length - solve(game, rest[0].before, { shorten: true }).moves.length] : [];
  });
  expect(extras.length).toBeGreaterThan(10);
  expect(mean(extras)).toBeLessThan(1);
});

test('the quick search keeps to a pass limit in draw 3: what it wins can be won', () => {
  const game = klondikeWith({ draw: '3', passes: '2' });
  const rules = readRules(game.rules);
  const search = new QuickSearch({ ...IN_THREES_WITH_FEW_PASSES, slowWin: 0 });
  const won = upTo(300)
    .map((index) => game.deal(BigInt(index + 1)))
    .filter((position) => {
      const { start, deal, place, recycles } = pack(position, rules);
      return search.worthOf(start, deal, place, recycles) === 1;
    });
  expect(won.length).toBeGreaterThan(10);
  expect(new Set(won.map((position) => solve(game, position).verdict))).toEqual(new Set(['winnable']));
});

describe('the chance of winning', () => {
  const game = klondikeWith();
  const chanceAt = (cards) => coachFor(game).chance(Knowledge.of(positionOf(game, klondikeLayout(cards))));

  test('is high with a few cards left, and low with most of the deck buried in one pile', () => {
    const nearlyWon = { up: 'TH TS TC TD', table: ['<KS> <KC> QD', '<QS> <KD> JC', '<JD> KH', 'QH', 'QC'] };
    const buried = { up: '4H', waste: '4S', table: ['5H', '<KS> <KC> 3D', 'JS'], bury: true };
    expect(chanceAt(nearlyWon)).toBeGreaterThan(0.9);
    expect(chanceAt(buried)).toBeLessThan(0.3);
  });

  test('of a fresh deal is near the share of games that the coach wins', () => {
    const coach = coachFor(game);
    const chances = upTo(60).map((index) => coach.chance(Knowledge.of(game.deal(BigInt(index + 1)))));
    expect(mean(chances)).toBeCloseTo(0.75, 1);
  });

  test('is clearly lower after a bad move, and not after a harmless one', () => {
    const position = positionOf(
      game,
      `Talon: AH
       Waste: KD JD 4H 8S 3S 5H 5D 4D 8C 3D TD 2D 4C 7H 6S 7D 9S KC 6D 9C 6C
       Foundations: S-A D-A C-0 H-0
       7S 6H
       KS
       KH QS JH TC
       <5C> <QH> <3C> 4S 3H 2C
       <5S> <JC> <QC> TS 9D
       <JS> <2S> 7C
       <2H> <TH> <9H> <AC> <QD> <8D> 8H`,
    );
    const compare = (text) =>
      coachFor(game).compare(
        Knowledge.of(position),
        legalMoves(game, position).find((move) => writeMove(move) === text),
      );
    // It buries the top card of the pile that hides the most.
    const bad = compare('move 7s to 7');
    expect([bad.isClear, bad.coachChance - bad.chance > 0.1]).toEqual([true, true]);
    expect(compare('newcard').isClear).toBe(false);
  });
});

test('where nothing is hidden, the chance is the verdict, and just the moves that lose are clearly worse', () => {
  const game = fifteenWith({ piles: 'queue' });
  const coach = coachFor(game);
  const isWinnable = (position) => solve(game, position).verdict === 'winnable';
  const seen = new Set();
  for (const position of upTo(4).flatMap((index) =>
    randomWalk(game, game.deal(BigInt(index + 1)), 8, index + 1),
  )) {
    for (const move of legalMoves(game, position)) {
      const [before, after] = [position, game.play(position, move).value.position].map(isWinnable);
      expect(coach.compare(Knowledge.of(position), move)).toEqual({
        coachChance: Number(before),
        chance: Number(after),
        isClear: before && !after,
      });
      seen.add(before && !after);
    }
  }
  expect(seen).toEqual(new Set([true, false]));
});

test('a coach that goes in circles is stopped', () => {
  const game = klondikeWith();
  const drawsForEver = { nextMoves: () => [{ kind: 'draw' }] };
  expect(() => playFairly(game, game.deal(1n), drawsForEver)).toThrow('The coach was still playing');
});
