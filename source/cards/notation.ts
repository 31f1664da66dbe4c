import { itemAt } from '../basics/lists.js';
import { Card, RANK_NAMES, type Suit, SUITS } from './card.js';

const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
export const SUIT_WORDS: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
export const SUIT_SYMBOLS: Record<Suit, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };
const HOLLOW_SYMBOLS: Record<Suit, string> = { C: '♧', D: '♢', H: '♡', S: '♤' };

const RANK_SPELLINGS = new Map<string, number>([
  ...RANK_NAMES.map((name, index) => [name.toLowerCase(), index + 1] as const),
  ...RANK_WORDS.map((word, index) => [word, index + 1] as const),
  ['t', 10],
]);

const SUIT_SPELLINGS = new Map<string, Suit>(
  SUITS.flatMap((suit) =>
    [
      suit.toLowerCase(),
      SUIT_WORDS[suit],
      SUIT_WORDS[suit].slice(0, -1),
      SUIT_SYMBOLS[suit],
      HOLLOW_SYMBOLS[suit],
    ].map((spelling) => [spelling, suit] as const),
  ),
);

/** Phones and chat programs add a variation selector to suit symbols. */
const plain = (word: string): string => word.toLowerCase().replace(/[\ufe0e\ufe0f]/g, '');

export const parseRank = (word: string): number | undefined => RANK_SPELLINGS.get(plain(word));
export const parseSuit = (word: string): Suit | undefined => SUIT_SPELLINGS.get(plain(word));

/** One word: `10c`, `TC`, `3♥`, or `r-3H` as the board prints it. */
export function parseCard(word: string): Card | undefined {
  const [, colour, rankText = '', suitText = ''] = /^(?:([rb])-)?(10|.)(.)$/.exec(plain(word)) ?? [];
  const rank = parseRank(rankText);
  const suit = parseSuit(suitText);
  if (rank === undefined || suit === undefined) return undefined;
  const card = Card.of(rank, suit);
  return colour === undefined || card.colour.startsWith(colour) ? card : undefined;
}

/** In a command: `10c`. */
export const cardWord = (card: Card): string => card.toString().toLowerCase();

/** In a layout file: `TC`. */
export const cardCode = (card: Card): string => card.toString().replace('10', 'T');

/** On the line-mode board: `b-10C`. */
export const cardCell = (card: Card): string =>
  `${card.isKnown ? card.colour.charAt(0) : '?'}-${card.toString()}`;

export const rankInWords = (rank: number): string => itemAt(RANK_WORDS, rank - 1);

/** For a screen reader: `ten of clubs`. */
export const cardInWords = (card: Card): string =>
  card.isKnown ? `${rankInWords(card.rank)} of ${SUIT_WORDS[card.suit]}` : 'an unknown card';
