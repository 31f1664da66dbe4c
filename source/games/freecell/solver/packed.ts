import { type Card, SUITS } from '../../../cards/card.js';
import { type Position, suitHeight } from '../../../engine/position.js';
import { MOST_CELLS } from '../rules/options.js';
import { cellsOf, COLUMN_COUNT, columnsOf } from '../rules/position.js';

/** A card's place in `Card.all`: four times its rank from 0, and its suit from 0 in the order C D H S. */
export type CardId = number;

export const CARD_COUNT = 52;
export const rankOf = (card: CardId): number => card >> 2;
export const suitOf = (card: CardId): number => card & 3;
const isRed = (card: CardId): number => (0b0110 >> suitOf(card)) & 1;

/** What a card can lie on, besides another card. */
export const ON_TABLE = 52;
export const IN_CELL = 53;
export const GONE_UP = 54;

/** The two cards that may lie on each. For an ace there are none. */
export const CHILDREN = Int8Array.from({ length: 2 * CARD_COUNT }, (_, index) => {
  const parent = index >> 1;
  const suits = isRed(parent) ? [0, 3] : [1, 2];
  return 4 * (rankOf(parent) - 1) + suits[index & 1]!;
});

/** Cards of one rank and colour share a number. It is 2 more for their parents, and for no other card. */
export const twinsOf = (card: CardId): number => 2 * rankOf(card) + ((card ^ (card >> 1) ^ (card >> 2)) & 1);

export const liesOnParent = (card: CardId, under: number): boolean =>
  under < CARD_COUNT && twinsOf(under) === twinsOf(card) + 2;

/** A card, with any that lie on it, and its goal: a column from 0, or one of these. */
export type Step = number;
export const TO_CELL = COLUMN_COUNT;
export const TO_SUIT_PILE = COLUMN_COUNT + 1;
export const STEP_BITS = 10;
export const stepOf = (card: CardId, goal: number): Step => (goal << 6) | card;
export const cardOfStep = (step: Step): CardId => step & 63;
export const goalOfStep = (step: Step): number => step >> 6;

export const KEY_WORDS = CARD_COUNT / 4;
/** The tops of the columns, the heights of the suits, and the cells. */
export const INDEX_WORDS = (COLUMN_COUNT + SUITS.length + MOST_CELLS) / 4;

/**
 * A position as what each card lies on. That is the same whichever column or cell holds what, so positions that
 * differ only in such order are one. The rest only saves looking.
 */
export class Packed {
  readonly under: Uint8Array;
  readonly index = new Int32Array(INDEX_WORDS);
  /** `ON_TABLE` for an empty column. */
  readonly tops = new Uint8Array(this.index.buffer, 0, COLUMN_COUNT);
  readonly heights = new Uint8Array(this.index.buffer, COLUMN_COUNT, SUITS.length);
  /** The cards first, and then `IN_CELL` for each empty one. */
  readonly cells = new Uint8Array(this.index.buffer, COLUMN_COUNT + SUITS.length, MOST_CELLS);

  /** It lives in `key`, so that a table can look it up without a copy. */
  constructor(key: Int32Array = new Int32Array(KEY_WORDS)) {
    this.under = new Uint8Array(key.buffer);
  }

  load(position: Position): this {
    this.under.fill(GONE_UP);
    this.cells.fill(IN_CELL);
    columnsOf(position).forEach(({ cards }, column) => {
      this.tops[column] = ON_TABLE;
      for (const card of cards) this.put(idOf(card), idOf(card), column);
    });
    for (const { top } of cellsOf(position)) if (top) this.put(idOf(top), idOf(top), TO_CELL);
    SUITS.forEach((suit, index) => (this.heights[index] = suitHeight(position, suit)));
    return this;
  }

  get isWon(): boolean {
    const { heights } = this;
    return heights[0]! + heights[1]! + heights[2]! + heights[3]! === CARD_COUNT;
  }

  get cellsInUse(): number {
    let count = 0;
    while (count < MOST_CELLS && this.cells[count] !== IN_CELL) count++;
    return count;
  }

  /** With the safe cards that it frees, in a position that had none. */
  play(step: Step, raised?: Step[]): void {
    const uncovered = this.under[cardOfStep(step)]!;
    this.take(step);
    if (goalOfStep(step) === TO_SUIT_PILE || this.isWanted(uncovered)) this.raiseSafeCards(raised);
  }

  private take(step: Step): void {
    const card = cardOfStep(step);
    this.put(card, this.lift(card), goalOfStep(step));
  }

  /** Sends up every card that no win can need, and lists those steps if it is given a list. */
  raiseSafeCards(taken?: Step[]): void {
    const { tops, cells } = this;
    for (let place = 0, idle = 0; idle < 2 * COLUMN_COUNT; idle++, place = (place + 1) & 15) {
      const card = place < COLUMN_COUNT ? tops[place]! : cells[place - COLUMN_COUNT]!;
      if (!this.isWanted(card) || !this.isSafe(card)) continue;
      taken?.push(stepOf(card, TO_SUIT_PILE));
      this.take(stepOf(card, TO_SUIT_PILE));
      idle = -1;
    }
  }

  /** False of anything but a card. */
  isWanted(card: number): boolean {
    return this.heights[suitOf(card)] === rankOf(card) && card < CARD_COUNT;
  }

  /** For a wanted card. A card that could lie on it can go up instead, and so can any that could lie on that. */
  private isSafe(card: CardId): boolean {
    const { heights } = this;
    const rank = rankOf(card);
    const suit = suitOf(card);
    const otherColour = Math.min(heights[suit ^ 1]!, heights[suit ^ 2]!);
    return otherColour >= rank || (otherColour >= rank - 1 && heights[suit ^ 3]! >= rank - 2);
  }

  /** Gives the top card of what was lifted. */
  private lift(card: CardId): CardId {
    const { under, tops, cells } = this;
    if (under[card] === IN_CELL) {
      const last = this.cellsInUse - 1;
      for (let cell = 0; cell < last; cell++) if (cells[cell] === card) cells[cell] = cells[last]!;
      cells[last] = IN_CELL;
      return card;
    }
    for (let column = 0; ; column++) {
      const top = tops[column]!;
      let each = top;
      while (each < card) each = under[each]!;
      // Down a build the cards only get higher, so the walk has not missed it.
      if (each !== card) continue;
      tops[column] = under[card]!;
      return top;
    }
  }

  private put(card: CardId, top: CardId, goal: number): void {
    if (goal === TO_SUIT_PILE) {
      this.under[card] = GONE_UP;
      this.heights[suitOf(card)]!++;
    } else if (goal === TO_CELL) {
      this.under[card] = IN_CELL;
      this.cells[this.cellsInUse] = card;
    } else {
      this.under[card] = this.tops[goal]!;
      this.tops[goal] = top;
    }
  }
}

const idOf = ({ rank, suit }: Card): CardId => 4 * (rank - 1) + SUITS.indexOf(suit);
