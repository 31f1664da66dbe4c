import { expect, test } from 'vitest';
import { upTo } from '../../../source/basics/lists.js';
import { microsoftDice, shuffled } from '../../../source/basics/random.js';
import { Knowledge } from '../../../source/engine/knowledge.js';
import { legalTransfers } from '../../../source/engine/legal-moves.js';
import {
  arrange,
  faceDownOnTable,
  finishedSuits,
  twoDecks,
} from '../../../source/games/spider/rules/position.js';
import { scaled } from '../../support/solving.js';
import { spiderAt, spiderWith } from '../../support/spider.js';

const GAME = spiderWith({ suits: '2' });
const isStuck = (position) => GAME.isStuck(Knowledge.of(position));

const MOST_POSITIONS = 1000;

/** Whether a plain search finds moves that turn a card over or finish a run. */
function getsAnywhere(start) {
  const key = (position) => GAME.writeLayout(position).sort().join();
  const seen = new Map([[key(start), start]]);
  for (const position of seen.values()) {
    if (faceDownOnTable(position) < faceDownOnTable(start) || finishedSuits(position).length > 0) return true;
    if (seen.size > MOST_POSITIONS) break;
    for (const move of legalTransfers(position)) {
      const next = GAME.play(position, move).value.position;
      seen.set(key(next), next);
    }
  }
  return false;
}

/** A spent deck, and a few cards face up on each pile. */
function randomEnding(seed) {
  const cards = shuffled(twoDecks(2), microsoftDice(seed));
  const table = upTo(10).map((pile) => ({
    cards: cards.filter((_, index) => index % 10 === pile),
    faceDown: 5 + (seed % 3),
  }));
  return arrange({ deck: [], table }, { suits: 2, relaxed: false });
}

test('no position that is called a dead end has moves that lead anywhere', () => {
  const stuck = upTo(scaled(500)).map(randomEnding).filter(isStuck);
  expect(stuck.length).toBeGreaterThan(50);
  const mistaken = stuck.find(getsAnywhere);
  expect(mistaken && GAME.writeLayout(mistaken)).toBeUndefined();
});

test('a dead end is seen through, however many ways its cards can go to and fro', () => {
  const table = [
    'KS 9S 8S 7S 6S 5S',
    'KS 9H 8H 7H 6H 5H',
    'KH 9S 8H 7S 6H 5S',
    'KH 9H',
    'KS JH 8S',
    'KS JH 7H',
    'KH JS 6S',
    'KH 2S AS',
    'JS 2H',
    'JS 2H',
  ];
  expect(isStuck(spiderAt({ suits: 2, table }).position)).toBe(true);
});
