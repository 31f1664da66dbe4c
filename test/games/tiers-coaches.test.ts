import { describe, expect, test } from 'vitest';
import { microsoftDice, shuffled } from '../../source/basics/random.js';
import { Card } from '../../source/cards/card.js';
import {
  Knowledge,
  showsUnknownCard,
  unnamedCards,
  withUnknownCardsAs,
} from '../../source/engine/knowledge.js';
import { teach } from '../../source/features/advice/lesson.js';
import { gameTitle } from '../../source/match/names.js';
import { writeMove } from '../../source/notation/move-text.js';
import { coachFor } from '../../source/search/solver-coach.js';
import { coachedGame } from '../support/coaching.js';
import { movesFrom, pyramidAt, pyramidWith, tiersAt, triPeaksWith } from '../support/tiers.js';

describe.each(
  [
    pyramidWith(),
    pyramidWith({ passes: 'unlimited', overlap: 'on' }),
    triPeaksWith(),
    triPeaksWith({ open: 'on', wrap: 'off' }),
  ].map((game) => [gameTitle(game), game]),
)('the coach of %s', (_, game) => {
  const coach = coachFor(game);
  const games = [1n, 2n].map((deal) => coachedGame(game, game.deal(deal), coach));

  test('plays to the end, and its chance changes only when a card shows', () => {
    for (const { turns } of games) {
      const chances = turns.map(({ knowledge }) => coach.chance(knowledge));
      const quiet = turns
        .slice(0, -1)
        .flatMap(({ knowledge, move }, index) =>
          showsUnknownCard(game.play(knowledge.position, move).value) ? [] : [index],
        );
      expect([turns.length < 600, quiet.length > 0]).toEqual([true, true]);
      expect(quiet.map((index) => chances[index + 1])).toEqual(quiet.map((index) => chances[index]));
    }
  });

  test('says the same when it is asked afresh, with the unseen cards shuffled', () => {
    for (const [index, { knowledge }] of games[0].turns.entries()) {
      if (index % 7 !== 0) continue;
      const other = withUnknownCardsAs(
        knowledge.position,
        shuffled(unnamedCards(knowledge.position), microsoftDice(index)),
      );
      const inWords = ({ plan, reason, chance }) => [plan.map(writeMove), reason, chance];
      expect(inWords(coachFor(game).advise(Knowledge.of(other, knowledge.memory)))).toEqual(
        inWords(coach.advise(knowledge)),
      );
    }
  });
});

const lessonIn = (game, position, text) =>
  teach(
    { game, coach: coachFor(game), knowledge: Knowledge.of(position, new Set(Card.all)), pause() {} },
    movesFrom(text)[0],
  );

describe('in Pyramid', () => {
  const game = pyramidWith();
  /** 8S lies on 5H, so of the eights only the deck's can take 5H. */
  const start = pyramidAt(game, '5H/8S 5D', 'Talon: 8C');

  test('with few cards unseen, a win that takes a long search still counts', () => {
    const coach = coachFor(game);
    const { turns } = coachedGame(game, game.deal(211984n), coach);
    const { knowledge } = turns.find((turn) => unnamedCards(turn.knowledge.position).length === 2);
    expect(coach.chance(knowledge)).toBeGreaterThan(0.95);
  });

  test('the coach keeps the last partner of a card, and says so', () => {
    expect(coachFor(game).advise(Knowledge.of(start))).toMatchObject({
      moves: movesFrom('8s to 5d'),
      reason: 'It uncovers 5H. The other eights cannot serve, so keep 8C for 5H in row 1.',
      chance: 1,
    });
  });

  test('spending that partner is a fault, after which the coach says why no win is left', () => {
    expect(lessonIn(game, start, '8c to 5d')).toMatchObject({
      fault: 'wrong-partner',
      because: 'It loses the game. 8C is the last card that 5H in row 1 can pair with.',
    });
    const lost = game.play(start, movesFrom('8c to 5d')[0]).value.position;
    expect(coachFor(game).advise(Knowledge.of(lost)).reason).toBe(
      'No win is left: every eight is gone, or lies above or below 5H in row 1.',
    );
  });

  test('so is drawing past a card on the last pass', () => {
    const last = pyramidAt(game, '5H', 'Talon: 2C 4D JD 9D/Waste: 8C/Pass: 3');
    expect(lessonIn(game, last, 'd')).toMatchObject({
      fault: 'drawn-past',
      because: 'It loses the game. Drawing covers 8C, which 5H in row 1 needs.',
    });
  });
});

test.each([
  ['Talon: 9D/Waste: 4C/5H -- --/:/:/:', 'd', 'drawn-past', 'Drawing covers 4C, on which 5H plays.'],
  ['Talon: 4D/Waste: 4C/6H 3H --/5H -- -- -- -- --/:/:', '3h to w', undefined, undefined],
  [
    'Talon: 2D/Waste: 4C/6H 3H --/5H -- -- -- -- --/:/:',
    '3h to w',
    'wrong-card',
    'The streak from 3H uncovers nothing, and that from 5H a card.',
  ],
  [
    'Talon: 8D/Waste: 4C/-- 5H 4H/-- -- -- -- 7S 6H/:/:',
    '5h to w',
    'link-spent',
    '5H is needed later, in a streak with 7S, 6H and 4H.',
  ],
])('in TriPeaks, at %s, %s is %s', (text, move, fault, cause) => {
  const game = triPeaksWith();
  expect(lessonIn(game, tiersAt(game, text), move)).toMatchObject({ fault, cause });
});
