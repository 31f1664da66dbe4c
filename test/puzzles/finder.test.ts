import { describe, expect, test } from 'vitest';
import { legalMoves } from '../../source/engine/legal-moves.js';
import { appealOf, stepOf } from '../../source/features/advice/steps.js';
import { isShuffle, optionsAt } from '../../source/features/puzzles/decisions.js';
import { findPuzzle } from '../../source/features/puzzles/finder.js';
import { puzzleAsData, puzzleAtOnce } from '../../source/features/puzzles/puzzle-job.js';
import { puzzle } from '../../source/library.js';
import { readMove } from '../../source/notation/move-text.js';
import { fifteenWith, freecellWith, klondikeWith, positionOf } from '../support/games.js';
import { freecellLayout, klondikeLayout, laidOut } from '../support/sessions.js';
import { solve } from '../support/solving.js';

const GAMES = { klondike: klondikeWith(), freecell: freecellWith(), fifteen: fifteenWith() };

describe.each(Object.keys(GAMES))('in %s', (name) => {
  const game = GAMES[name];

  test.each([1, 2, 3])('puzzle %i has one card that wins, and two that look as good and lose', (number) => {
    const { layout, right, wrong } = puzzleAsData(puzzleAtOnce(game.kind, number).value);
    const start = positionOf(game, layout.join('\n'));
    const stepFor = (command) =>
      stepOf(game, start, laidOut(game, layout.join('\n')).play(command).session.match.history.line.top.move);
    const verdicts = (steps) => [...new Set(steps.map(({ position }) => solve(game, position).verdict))];
    const cardsOf = (steps) => [...new Set(steps.map(({ move }) => move.card))];
    const [rights, wrongs] = [right.map(stepFor), wrong.map(stepFor)];
    expect([verdicts(rights), verdicts(wrongs)]).toEqual([['winnable'], ['unwinnable']]);

    const wins = optionsAt(game, start).decisions.filter((step) => verdicts([step])[0] !== 'unwinnable');
    expect(cardsOf(wins)).toEqual([rights[0].move.card]);
    expect(cardsOf(wrongs.filter((step) => appealOf(step) > 0)).length).toBeGreaterThanOrEqual(2);
    expect(appealOf(wrongs[0])).toBeGreaterThanOrEqual(appealOf(rights[0]));
  });

  test('a puzzle owes nothing to the clock, or to what was solved before', () => {
    const first = findPuzzle(game, 4);
    findPuzzle(game, 5);
    let time = 0;
    const slow = {
      ...game,
      solve: (at, request) => game.solve(at, { ...request, now: () => (time += 1e6) }),
    };
    expect(game.writeLayout(findPuzzle(slow, 4).position)).toEqual(game.writeLayout(first.position));
  });
});

test('a position with a move that the solver cannot decide is passed over', () => {
  const game = GAMES.fifteen;
  const { position, wrong } = findPuzzle(game, 1);
  const layoutOf = (at) => `${game.writeLayout(at)}`;
  const undecided = layoutOf(stepOf(game, position, wrong.at(-1)).position);
  const unsure = {
    ...game,
    solve: (at, request) => ({
      ...game.solve(at, request),
      ...(layoutOf(at) === undecided && { verdict: 'unknown' }),
    }),
  };
  expect(layoutOf(findPuzzle(unsure, 1).position)).not.toBe(layoutOf(position));
});

test('with a solver that never proves a loss, the search ends without a puzzle', () => {
  const game = fifteenWith({ ranks: '4' });
  const nothing = { verdict: 'unknown', moves: [], positions: 100_000 };
  expect(findPuzzle({ ...game, solverOnlyFindsWins: true, solve: () => nothing }, 1)).toBeUndefined();
});

describe('a move can be taken straight back', () => {
  const isShuffleIn = (game, layout, move) =>
    isShuffle(game, stepOf(game, positionOf(game, layout), readMove(move).value));
  const table = ['8S 7H', '8C', '<2C> 7D', '5S 4H'];

  test.each([
    ['move 7h to 2', {}, true],
    ['move 7d to 2', {}, false],
    ['move 4h to f', {}, true],
    ['move 4d to f', {}, false],
    ['newcard', {}, true],
    ['newcard', { passes: '3' }, false],
    ['newcard', { draw: '3' }, false],
  ])('in Klondike: %s under %o is %s', (move, rules, expected) => {
    const layout = klondikeLayout({ table, waste: '4D', up: '3H 3D' });
    expect(isShuffleIn(klondikeWith(rules), layout, move)).toBe(expected);
  });

  test.each([
    ['move 7h to c', true],
    ['move 9h to c', false],
    ['move 7d to 3', true],
  ])('in FreeCell: %s is %s', (move, expected) => {
    const layout = freecellLayout({ table: ['8S 7H', '2C 9H', '8C'], cells: '- - 7D' });
    expect(legalMoves(GAMES.freecell, positionOf(GAMES.freecell, layout))).toContainEqual(
      readMove(move).value,
    );
    expect(isShuffleIn(GAMES.freecell, layout, move)).toBe(expected);
  });
});

test.each([
  ['tripeaks', [3, 4, 5]],
  ['pyramid', [9, 6, 8]],
])('%s has puzzles of every level among its first', (name, numbers) => {
  expect(numbers.map((number) => puzzle({ game: name, number }).level)).toEqual(['easy', 'medium', 'hard']);
});
