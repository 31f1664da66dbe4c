import { upTo } from '../../source/basics/lists.js';
import { cardCode } from '../../source/cards/notation.js';
import { deckOf, discardOf, suitPilesOf, tablePilesOf } from '../../source/games/klondike/rules/position.js';

/* Positions as other programs write them, from the descriptions of their formats. */

const codes = (cards) => cards.map(cardCode);
const suitPile = (position, suit) => suitPilesOf(position).find(({ top }) => top?.suit === suit)?.cards ?? [];

function digitsOf(position) {
  const table = tablePilesOf(position);
  const rows = upTo(7).flatMap((row) => table.slice(row).map(({ cards }) => cards[row]));
  return [...rows, ...deckOf(position).cards.toReversed()]
    .map(({ rank, suit }) => `${rank}`.padStart(2, '0') + ('CDHS'.indexOf(suit) + 1))
    .join('');
}

function diagramOf(position) {
  const up = (cards) =>
    codes(cards.toReversed())
      .map((code) => `${code} `)
      .join('');
  const lines = [
    up(discardOf(position).cards),
    ...tablePilesOf(position).map(
      (pile) =>
        up(pile.faceUp) +
        codes(pile.cards.slice(0, pile.faceDown).reverse())
          .map((code) => `-${code}`)
          .join(''),
    ),
    up(deckOf(position).cards),
    ...[...'CDSH'].map((suit) => up(suitPile(position, suit))),
  ];
  return `${lines.map((line, index) => `${`${index}`.padStart(2)}: ${line}`).join('\n')}\nMinimum Moves Needed: 90`;
}

function arrowsOf(position) {
  const [discard, deck] = [discardOf, deckOf].map((pileOf) =>
    codes(pileOf(position).cards.toReversed()).join(' '),
  );
  return [
    `Foundations: ${[...'HCDS'].map((suit) => `${suit}-${'0A23456789TJQK'[suitPile(position, suit).length]}`).join(' ')}`,
    `Talon: ${discard} ==> ${deck} <==`,
    ...tablePilesOf(position).map(
      (pile) =>
        `: ${codes(pile.cards)
          .map((code, index) => (index < pile.faceDown ? `<${code}>` : code))
          .join(' ')}`,
    ),
    '',
    'Solved in 120 moves. Took 10 ms.',
  ].join('\n');
}

const jsonOf = (isFlat) => (position) => {
  const name = ({ rank, rankName, suit }, isLower) =>
    (isFlat ? rank : rankName) + (isLower ? suit.toLowerCase() : suit);
  const names = ({ cards }) => cards.map((card) => name(card, isFlat));
  const suitPiles = suitPilesOf(position).map(names);
  const fields = {
    'tableau piles': tablePilesOf(position).map((pile) =>
      pile.cards.map((card, index) => name(card, index < pile.faceDown)),
    ),
    stock: names(deckOf(position)),
    waste: names(discardOf(position)),
    ...(isFlat ? { foundations: suitPiles.flat() } : { foundation: suitPiles }),
  };
  return JSON.stringify(fields, undefined, isFlat ? 2 : 0);
};

const pictureOf = (repeatsTop) => (position) => {
  const cell = (card, lead = ' ') => (card ? lead + cardCode(card) : '   ');
  const table = tablePilesOf(position);
  const inSevens = (cards, lead) =>
    upTo(Math.ceil(cards.length / 7)).map((row) =>
      cards
        .slice(7 * row, 7 * row + 7)
        .map((card) => cell(card, lead))
        .join(''),
    );
  return [
    '  A        B  C  D  E',
    `${cell(discardOf(position).top)}      ${suitPilesOf(position)
      .map(({ top }) => cell(top))
      .join('')}`,
    '  F  G  H  I  J  K  L',
    ...upTo(1 + Math.max(...table.map(({ cards }) => cards.length))).map((row) =>
      table.map((pile) => cell(pile.cards[row], row < pile.faceDown ? ' ' : '+')).join(''),
    ),
    ...inSevens(deckOf(position).cards.toReversed(), ' '),
    ...inSevens(
      discardOf(position)
        .cards.toReversed()
        .slice(repeatsTop ? 0 : 1),
      '+',
    ),
  ].join('\n');
};

export const WRITERS = {
  digits: digitsOf,
  diagram: diagramOf,
  arrows: arrowsOf,
  JSON: jsonOf(false),
  'flat JSON': jsonOf(true),
  picture: pictureOf(false),
  'picture with its whole discard': pictureOf(true),
};
