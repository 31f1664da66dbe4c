import { expect, test } from 'vitest';
import { readRules } from '../../../source/games/klondike/rules/options.js';
import { DeckReach } from '../../../source/games/klondike/solver/deck-reach.js';
import { Losses } from '../../../source/games/klondike/solver/losses.js';
import { pack } from '../../../source/games/klondike/solver/pack.js';
import { klondikeWith } from '../../support/games.js';

const { start } = pack(klondikeWith().deal(1n), readRules({}));
const oneCard = start.deck0 & -start.deck0;

function afterLoss() {
  const losses = new Losses();
  losses.record(start, new DeckReach(oneCard, 0, 1, false));
  return losses;
}

test('a loss covers the deck cards that were tried, and no others', () => {
  expect(afterLoss().untried(start, new DeckReach(oneCard, 0, 1, false))).toBeUndefined();
  expect(afterLoss().untried(start, new DeckReach(start.deck0, 0, 1, false)).cards0).toBe(
    start.deck0 - oneCard,
  );
});

test('a loss does not cover a recycle that was not tried', () => {
  expect(afterLoss().untried(start, new DeckReach(oneCard, 0, 1, true)).mayRecycle).toBe(true);
});

test('a loss does not cover the same position with more recycles left', () => {
  expect(afterLoss().untried(start, new DeckReach(oneCard, 0, 2, false)).cards0).toBe(oneCard);
});
