import { expect, test } from 'vitest';
import { Knowledge } from '../../../source/engine/knowledge.js';
import { stateOf } from '../../../source/games/klondike/coach/index.js';
import { NEVER, Waves } from '../../../source/games/klondike/coach/waves.js';
import { readRules } from '../../../source/games/klondike/rules/options.js';
import { deckOf } from '../../../source/games/klondike/rules/position.js';
import { idOf } from '../../../source/games/klondike/solver/card-sets.js';
import { cards, klondikeWith, positionOf } from '../../support/games.js';
import { klondikeLayout } from '../../support/sessions.js';

/** Only 9S shows on the table, and the deck has been seen. Gives each named card's waves: reached, and playable. */
function wavesOf(talon, names) {
  const game = klondikeWith({ draw: '3' });
  const position = positionOf(game, klondikeLayout({ talon, table: ['9S'], bury: true }));
  const known = Knowledge.of(position, new Set(deckOf(position).cards)).position;
  const state = stateOf(known, readRules(game.rules));
  const waves = new Waves();
  waves.read(state, state.position);
  return cards(names).map((card) => [waves.reached[idOf(card)], waves.playable[idOf(card)]]);
}

test('a card that would play stays locked while no card before it or on it can leave', () => {
  expect(wavesOf('4D AH 5D 4H 5H 6D', 'AH 5D')).toEqual([
    [NEVER, 0],
    [0, NEVER],
  ]);
});

test('taking a card uncovers the one under it, and makes a place for the next', () => {
  expect(wavesOf('7C AH 8H 4H 5H 3D', '8H AH 7C')).toEqual([
    [0, 0],
    [1, 0],
    [2, 1],
  ]);
});

test('each card taken shifts the threes behind it by one', () => {
  expect(wavesOf('4D 5D 8H 4H 5H 3D 3H', '4H 5H').map(([reached]) => reached)).toEqual([1, NEVER]);
});
