import { freeCellProDice, pythonDice, shuffled } from '../basics/random.js';
import { Stack } from '../basics/stack.js';
import { Card, KING, type Suit } from './card.js';
import { cardCode } from './notation.js';

/** PySolFC, whose deal numbers we share, changes both its generator and its starting order here. */
export const FIRST_PYTHON_DEAL = 32_000n;
export const PYSOL_SUIT_ORDER: readonly Suit[] = ['C', 'S', 'H', 'D'];

/** The cards in the dealer's hand. */
export class Deck {
  private stack: Stack<Card>;

  /** From a number of ranks, ace up, or from cards in the order in which they will be dealt. */
  constructor(source: number | readonly Card[] = KING) {
    const cards = typeof source === 'number' ? Card.all.filter((card) => card.rank <= source) : source;
    this.stack = new Stack<Card>().pushAll(cards.toReversed());
  }

  get size(): number {
    return this.stack.size;
  }

  /** These cards in the order of a numbered deal. A small deck keeps the order they have in the full one. */
  shuffled(dealNumber: bigint): Deck {
    const own = new Set(this.stack);
    return new Deck(pysolShuffle(dealNumber).filter((card) => own.has(card)));
  }

  deal(): Card {
    const card = this.stack.top;
    if (!card) throw new RangeError('The deck has no card left to deal');
    this.stack = this.stack.pop();
    return card;
  }

  toString(): string {
    return [...this.stack].map(cardCode).join(' ');
  }
}

/** In the order of dealing, as Microsoft's FreeCell and FreeCell Pro have it. */
export const microsoftShuffle = (number: number): Card[] =>
  shuffled(Card.all, freeCellProDice(number)).reverse();

/** In the order of dealing, as PySolFC has it. */
export function pysolShuffle(dealNumber: bigint): Card[] {
  const unshuffled = dealNumber < FIRST_PYTHON_DEAL ? Card.all : PYSOL_SUIT_ORDER.flatMap(wholeSuit);
  return shuffledAsPysol(unshuffled, dealNumber);
}

/** Any cards in the order of dealing, by PySolFC's generator for that number. */
export const shuffledAsPysol = (cards: readonly Card[], dealNumber: bigint): Card[] =>
  shuffled(
    cards,
    dealNumber < FIRST_PYTHON_DEAL ? freeCellProDice(Number(dealNumber)) : pythonDice(dealNumber),
  ).reverse();

/** From the ace up. */
export const wholeSuit = (suit: Suit): Card[] => Card.all.filter((card) => card.suit === suit);
