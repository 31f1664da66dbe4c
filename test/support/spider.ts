import { upTo } from '../../source/basics/lists.js';
import { cardsLeft } from '../../source/cards/card.js';
import { cardCode } from '../../source/cards/notation.js';
import { spider } from '../../source/games/spider/index.js';
import { twoDecks } from '../../source/games/spider/rules/position.js';
import { cards } from './games.js';
import { laidOut } from './sessions.js';

export const spiderWith = (rules = {}) => spider.withRules(rules);

/** `run('K', '5', 'S')` is the spades from the king down to the five. */
export function run(high, low, suit) {
  const ranks = 'KQJT98765432A';
  return [...ranks.slice(ranks.indexOf(high), ranks.indexOf(low) + 1)].map((rank) => rank + suit).join(' ');
}

/**
 * A Spider position from the few cards that matter. Of the others, `rows` rows follow `talon` in the deck, and the
 * rest lie face down under the last pile given.
 */
export function spiderLayout({ table, talon = '', rows = 0, runs = '', suits = 4 }) {
  const finished = [...runs].map((suit) => run('K', 'A', suit));
  const named = cards([...table, talon, ...finished].join(' ').replace(/[<>:]/g, ''));
  const rest = cardsLeft(twoDecks(suits), named).map(cardCode);
  const deck = rest.splice(0, 10 * rows);
  const piles = upTo(10).map((index) => table[index] || ':');
  piles[table.length - 1] = [...rest.map((card) => `<${card}>`), table.at(-1)].join(' ');
  return [`Talon: ${talon} ${deck.join(' ')}`, `Foundations: ${[...runs].join(' ')}`, ...piles].join('\n');
}

export const spiderAt = (position, rules = {}) =>
  laidOut(spiderWith({ suits: `${position.suits ?? 4}`, ...rules }), spiderLayout(position));

/** The face-up cards of a table pile, counted from 1. */
export const faceUpIn = ({ position }, pile) =>
  position.piles
    .find(({ address }) => address === `${pile}`)
    .faceUp.map(cardCode)
    .join(' ');

/** Piles of 35 face-up cards: one in which no two move together, and one of long runs. */
export const TALL_AND_MIXED =
  'KS QH JS TD 9C 8H 7S 6D 5C 4H 3S 2D AC KH QC JD TS 9H 8C 7D 6S 5H 4C 3D 2S AH KD QS JH TC 9D 8S 7H 6C 5D';
export const TALL_IN_RUNS = [
  run('K', '4', 'S'),
  run('3', 'A', 'H'),
  run('Q', '5', 'D'),
  '4S 3S',
  run('K', '2', 'C'),
].join(' ');
