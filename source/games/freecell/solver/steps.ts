import { KING } from '../../../cards/card.js';
import { longestMove } from '../rules/piles.js';
import { COLUMN_COUNT } from '../rules/position.js';
import { Frontier } from './frontier.js';
import {
  CARD_COUNT,
  type CardId,
  CHILDREN,
  IN_CELL,
  liesOnParent,
  ON_TABLE,
  Packed,
  rankOf,
  STEP_BITS,
  stepOf,
  suitOf,
  TO_CELL,
  TO_SUIT_PILE,
} from './packed.js';
import { QUICK, type Weights } from './weights.js';

const NO_LOWER_CARD = 13;

/** Lists the steps from a position, each with the score that it should lead to, without taking any. */
export class Steps {
  private weights: Weights = QUICK;
  private readonly needs = new Float64Array(KING);
  /** For each card, and for the top of each column: the lowest rank beneath, and what covering all beneath costs. */
  private readonly lowest = new Uint8Array(CARD_COUNT + COLUMN_COUNT);
  private readonly covering = new Float64Array(CARD_COUNT + COLUMN_COUNT);
  /** For each card that can be picked up, the length of its build; 0 for the others. */
  private readonly lengths = new Uint8Array(CARD_COUNT);
  /** For each card, whether the top of some column would take it. */
  private readonly fits = new Uint8Array(CARD_COUNT);
  private readonly column = new Uint8Array(CARD_COUNT);
  private cellCount = 0;
  private freeCells = 0;
  private gaps = 0;
  /** Of the position, but for its room to move. */
  private score = 0;
  private node = 0;

  constructor(
    private readonly position: Packed,
    private readonly frontier: Frontier,
  ) {}

  begin(weights: Weights, cellCount: number): void {
    [this.weights, this.cellCount] = [weights, cellCount];
    this.needs.set([weights.overNext, weights.overSecond, weights.overThird]);
  }

  /** Every single card's step is offered, so no win is missed. Builds that move at once are short cuts. */
  offerAll(node: number, depth: number): void {
    const { tops, cells, under } = this.position;
    this.node = node;
    this.survey(depth);
    let gap = -1;
    for (let column = COLUMN_COUNT - 1; column >= 0; column--) {
      const top = tops[column]!;
      if (top === ON_TABLE) gap = column;
      else this.offerBuildsOn(top, column);
    }
    for (let cell = 0; cell < this.cellCount - this.freeCells; cell++) this.offerFreeCard(cells[cell]!, gap);
    const most = gap < 0 ? 0 : longestMove(this.freeCells, this.gaps - 1);
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const top = tops[column]!;
      if (top === ON_TABLE) continue;
      this.offerFreeCard(top, gap);
      if (this.freeCells > 0) {
        this.offer(top, TO_CELL, this.weights.cell + this.weights.cellRank * rankOf(top));
      }
      let head = top;
      while (this.lengths[head]! < most && liesOnParent(head, under[head]!)) head = under[head]!;
      if (head !== top) this.offerGap(head, gap);
    }
  }

  private survey(depth: number): void {
    const { position, weights, lowest, covering, lengths, column: cards, needs, fits } = this;
    const { under, tops, heights } = position;
    const used = position.cellsInUse;
    let score = depth * weights.depth + used * (weights.card + weights.cell);
    lengths.fill(0);
    fits.fill(0);
    this.freeCells = this.cellCount - used;
    this.gaps = 0;
    for (let cell = 0; cell < used; cell++) {
      lengths[position.cells[cell]!] = 1;
      score += weights.cellRank * rankOf(position.cells[cell]!);
    }
    for (let column = 0; column < COLUMN_COUNT; column++) {
      let count = 0;
      for (let card = tops[column]!, isBuild = true; card !== ON_TABLE; card = under[card]!) {
        cards[count++] = card;
        if (isBuild) lengths[card] = count;
        const isOnParent = liesOnParent(card, under[card]!);
        if (!isOnParent) score += this.costOfBreak(card, under[card]!);
        isBuild &&= isOnParent;
      }
      if (count === 0) this.gaps++;
      else if (rankOf(cards[0]!) > 0) fits[CHILDREN[2 * cards[0]!]!] = fits[CHILDREN[2 * cards[0]! + 1]!] = 1;
      let low = NO_LOWER_CARD;
      let need = 0;
      while (count > 0) {
        const card = cards[--count]!;
        const rank = rankOf(card);
        lowest[card] = low;
        covering[card] = need;
        score += weights.card + need;
        if (rank > low) score += weights.blocking;
        else low = rank;
        need += needs[rank - heights[suitOf(card)]!]!;
      }
      lowest[CARD_COUNT + column] = low;
      covering[CARD_COUNT + column] = need;
    }
    this.score = score;
  }

  /** For a card that lies on the table, or on a card that is not its parent. */
  private costOfBreak(card: CardId, under: number): number {
    const { weights } = this;
    return under === ON_TABLE ? weights.column + weights.lowBase * (KING - 1 - rankOf(card)) : weights.loose;
  }

  /** What a card and its build cost by covering what lies at a place. */
  private costOfLying(card: CardId, place: number): number {
    const length = this.lengths[card]!;
    const blocking = Math.max(0, Math.min(length, rankOf(card) - this.lowest[place]!));
    return length * this.covering[place]! + blocking * this.weights.blocking;
  }

  private offerBuildsOn(top: CardId, column: number): void {
    if (rankOf(top) === 0) return;
    for (let twin = 0; twin < 2; twin++) {
      const card = CHILDREN[2 * top + twin]!;
      const length = this.lengths[card]!;
      if (length > 0 && length <= longestMove(this.freeCells, this.gaps)) {
        this.offer(card, column, this.costOfLying(card, CARD_COUNT + column));
      }
    }
  }

  private offerFreeCard(card: CardId, gap: number): void {
    if (this.position.isWanted(card)) {
      this.offer(card, TO_SUIT_PILE, this.weights.raising - this.weights.card);
    }
    if (gap >= 0) this.offerGap(card, gap);
  }

  private offerGap(card: CardId, gap: number): void {
    if (this.position.under[card] !== ON_TABLE) this.offer(card, gap, this.costOfBreak(card, ON_TABLE));
  }

  private offer(card: CardId, goal: number, costOfArriving: number): void {
    const { position, weights } = this;
    const under = position.under[card]!;
    let score = this.score + costOfArriving;
    let freeCells = this.freeCells - Number(goal === TO_CELL);
    let gaps = this.gaps - Number(goal < COLUMN_COUNT && position.tops[goal] === ON_TABLE);
    if (under === IN_CELL) {
      score -= weights.cell + weights.cellRank * rankOf(card);
      freeCells++;
    } else {
      score += liesOnParent(card, under) ? weights.shifting : -this.costOfBreak(card, under);
      score -= this.costOfLying(card, card);
      if (under === ON_TABLE) gaps++;
      else if (position.isWanted(under)) score += weights.uncoversWanted;
      else if (this.fits[under]) score += weights.uncoversFitting;
    }
    const room = freeCells + gaps;
    score += room === 0 ? weights.noRoom : room === 1 ? weights.littleRoom : 0;
    this.frontier.add(score, (this.node << STEP_BITS) | stepOf(card, goal));
  }
}
