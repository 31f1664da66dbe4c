import { expect, test } from 'vitest';
import { DRAW } from '../../source/engine/move.js';
import { provenWin } from '../../source/search/outcome.js';
import { fifteenWith } from '../support/games.js';
import { solve } from '../support/solving.js';

test('a win that the engine does not play to its end is never given', () => {
  const game = fifteenWith({ ranks: '3' });
  const start = game.deal(1n);
  const { moves, ...claim } = solve(game, start);
  expect(provenWin(game, start, { ...claim, moves }).verdict).toBe('winnable');
  for (const wrong of [moves.slice(0, -1), [DRAW, ...moves]]) {
    expect(() => provenWin(game, start, { ...claim, moves: wrong })).toThrow('the rules refuse');
  }
});
