import { KING } from '../../../cards/card.js';
import { longestMove } from '../rules/piles.js';
import { COLUMN_COUNT } from '../rules/position.js';
import { Frontier } from './frontier.js';
import {
  CARD_COUNT,
  type CardId,
  CHILDREN,
  GONE_UP,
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
  twinsOf,
} from './packed.js';
import { QUICK, type Weights } from './weights.js';

const NO_LOWER_CARD = 13;

const oneIfBelow = (value: number, limit: number): number => (value - limit) >>> 31;

/* What a survey finds. V8 reaches a module's constants much sooner than an object's fields. */
/** For each card, and for the top of each column: the lowest rank beneath, and what covering all beneath costs. */
const lowest = new Uint8Array(CARD_COUNT + COLUMN_COUNT);
const covering = new Float64Array(CARD_COUNT + COLUMN_COUNT);
/** For each card that can be picked up, the length of its build; 0 for the others that are not up. */
const lengths = new Uint8Array(CARD_COUNT);
/** Of one column, from the top down. */
const cards = new Uint8Array(CARD_COUNT);

/* Those of the search in hand. */
const weights = { ...QUICK };
/** What it costs to cover a card, by how many of its suit must go up before it. */
const needs = new Float64Array(KING);

/** Lists the steps from a position, each with the score that it should lead to, without taking any. */
export class Steps {
  private cellCount = 0;
  private freeCells = 0;
  private gaps = 0;
  /** A bit for each pair of twins that the top of some column would take. */
  private fitting = 0;
  /** Of the position, but for its room to move. */
  private score = 0;
  private node = 0;

  constructor(
    private readonly position: Packed,
    private readonly frontier: Frontier,
  ) {}

  begin(chosen: Weights, cellCount: number): void {
    this.cellCount = cellCount;
    Object.assign(weights, chosen);
    needs.set([weights.overNext, weights.overSecond, weights.overThird]);
  }

  /** Every single card's step is offered, so no win is missed. Builds that move at once are short cuts. */
  offerAll(node: number, depth: number, surcharge: number): void {
    const { tops, cells, under } = this.position;
    this.node = node;
    this.survey(depth);
    this.score += surcharge;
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
      if (this.freeCells > 0) this.offer(top, TO_CELL);
      let head = top;
      while (lengths[head]! < most && liesOnParent(head, under[head]!)) head = under[head]!;
      if (head !== top) this.offerGap(head, gap);
    }
  }

  private survey(depth: number): void {
    const { position } = this;
    const { under, tops, heights } = position;
    const { card: ofCard, loose, blocking } = weights;
    const used = position.cellsInUse;
    let score = depth * weights.depth + used * (weights.card + weights.cell);
    this.freeCells = this.cellCount - used;
    this.gaps = this.fitting = 0;
    for (let cell = 0; cell < used; cell++) {
      lengths[position.cells[cell]!] = 1;
      score += weights.cellRank * rankOf(position.cells[cell]!);
    }
    // The loops over a column multiply by 0 or 1 where they might branch, as no processor can guess the way.
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const top = tops[column]!;
      if (top === ON_TABLE) {
        this.gaps++;
        continue;
      }
      this.fitting |= (1 << twinsOf(top)) >> 2;
      let count = 0;
      for (let card = top, inBuild = 1; ;) {
        const next = under[card]!;
        cards[count++] = card;
        lengths[card] = inBuild * count;
        if (next === ON_TABLE) break;
        const onParent = oneIfBelow(twinsOf(next) ^ (twinsOf(card) + 2), 1);
        score += loose * (1 - onParent);
        inBuild &= onParent;
        card = next;
      }
      score += this.costOfBreak(cards[count - 1]!, ON_TABLE);
      let low = NO_LOWER_CARD;
      let need = 0;
      while (count > 0) {
        const card = cards[--count]!;
        const rank = rankOf(card);
        const blocks = oneIfBelow(low, rank);
        lowest[card] = low;
        covering[card] = need;
        score += ofCard + need;
        score += blocking * blocks;
        low = rank + ((low - rank) & -blocks);
        need += needs[rank - heights[suitOf(card)]!]!;
      }
      lowest[CARD_COUNT + column] = low;
      covering[CARD_COUNT + column] = need;
    }
    this.score = score;
  }

  /** For a card that lies on the table, or on a card that is not its parent. */
  private costOfBreak(card: CardId, under: number): number {
    return under === ON_TABLE ? weights.column + weights.lowBase * (KING - 1 - rankOf(card)) : weights.loose;
  }

  /** What a card and its build cost by covering what lies at a place. */
  private costOfLying(card: CardId, place: number): number {
    const length = lengths[card]!;
    const blocking = Math.max(0, Math.min(length, rankOf(card) - lowest[place]!));
    return length * covering[place]! + blocking * weights.blocking;
  }

  private offerBuildsOn(top: CardId, column: number): void {
    if (rankOf(top) === 0) return;
    for (let twin = 0; twin < 2; twin++) {
      const card = CHILDREN[2 * top + twin]!;
      const length = lengths[card]!;
      if (length === 0 || this.position.under[card] === GONE_UP) continue;
      if (length <= longestMove(this.freeCells, this.gaps)) this.offer(card, column);
    }
  }

  private offerFreeCard(card: CardId, gap: number): void {
    if (this.position.isWanted(card)) this.offer(card, TO_SUIT_PILE);
    if (gap >= 0) this.offerGap(card, gap);
  }

  private offerGap(card: CardId, gap: number): void {
    if (this.position.under[card] !== ON_TABLE) this.offer(card, gap);
  }

  private offer(card: CardId, goal: number): void {
    const { position } = this;
    const under = position.under[card]!;
    let { score, freeCells, gaps } = this;
    if (goal === TO_CELL) {
      score += weights.cell + weights.cellRank * rankOf(card);
      freeCells--;
    } else if (goal === TO_SUIT_PILE) {
      score += weights.raising - weights.card;
    } else if (position.tops[goal] === ON_TABLE) {
      score += this.costOfBreak(card, ON_TABLE);
      gaps--;
    } else {
      score += this.costOfLying(card, CARD_COUNT + goal);
    }
    if (under === IN_CELL) {
      score -= weights.cell + weights.cellRank * rankOf(card);
      freeCells++;
    } else {
      score += liesOnParent(card, under) ? weights.shifting : -this.costOfBreak(card, under);
      score -= this.costOfLying(card, card);
      if (under === ON_TABLE) gaps++;
      else if (position.isWanted(under)) score += weights.uncoversWanted;
      else if ((this.fitting >> twinsOf(under)) & 1) score += weights.uncoversFitting;
    }
    const room = freeCells + gaps;
    score += room === 0 ? weights.noRoom : room === 1 ? weights.littleRoom : 0;
    this.frontier.add(score, (this.node << STEP_BITS) | stepOf(card, goal));
  }
}
