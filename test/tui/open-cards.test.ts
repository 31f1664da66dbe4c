import { expect, test } from 'vitest';
import { worded } from '../../source/basics/phrases.js';
import { cardInWords } from '../../source/cards/notation.js';
import { hasUnknownCards } from '../../source/engine/knowledge.js';
import { describePosition } from '../../source/features/play/describe.js';
import { boardLines } from '../../source/line/board-text.js';
import { knowledgeOf, newMatch, numberedDeal } from '../../source/match/match.js';
import { viewOfMatch } from '../../source/match/view.js';
import { klondikeWith } from '../support/games.js';

const closed = newMatch('test', numberedDeal(klondikeWith({}), 1n));
const open = { ...closed, isOpen: true };
const [underSecondPile] = closed.start.piles[7].cards;

test('a game that is played open shows its face-down cards, and keeps them from being moved', () => {
  const pile = viewOfMatch(open).piles[7];
  expect(pile).toMatchObject({ faceDown: 0, seenThrough: [underSecondPile], movable: [pile.cards[1]] });
  expect(hasUnknownCards(knowledgeOf(open).position)).toBe(false);
  expect(boardLines(open)).toContain(`Face down in table pile 2, top last: ${underSecondPile}`);
  expect(boardLines(open).at(-2)).toMatch(/^Deck, top first:( \w+){24}$/);
  expect(describePosition(open).map((line) => worded(line))[7]).toContain(
    `${cardInWords(underSecondPile)} face down`,
  );
});

test('any other game shows none', () => {
  expect(viewOfMatch(closed).piles[7]).toMatchObject({ faceDown: 1, seenThrough: [] });
  expect(boardLines(closed).join(' ')).not.toContain(`${underSecondPile}`);
});
