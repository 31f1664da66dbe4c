import { sum } from '../../../basics/lists.js';
import type { Budget } from '../../../search/budget.js';
import { bitOf, type Shape } from '../../shared/shapes.js';
import { TOTAL } from '../rules/piles.js';
import { PLACE_COUNT } from '../rules/position.js';
import { ONE_PAIR, type Pairs, type Pyramid } from './pyramid.js';

/**
 * A position by ranks. The discard from its bottom up and then the deck from its top down make one row of cards, which
 * keeps its order through every pass. Kings are left out of that row, since each is best removed as soon as it shows.
 */
export type Problem = {
  readonly pyramid: Pyramid;
  readonly shape: Shape;
  readonly row: readonly number[];
  /** The cards of the row before this one are the discard. */
  readonly cursor: number;
  readonly recycles: number;
  readonly clearsAll: boolean;
};

export const pairsOf = ({ pyramid, shape, row }: Problem): Pairs =>
  sum([...row, ...shape.places.map((place) => pyramid.ranks[place]!)].map((rank) => ONE_PAIR[rank]!)) / 2;

/** The two cards of a pair, each a place of the pyramid or else IN_ROW more than its index in the row. */
export type Step = readonly [number, number];
export const IN_ROW = PLACE_COUNT;

/** More than any cursor. */
const PASS = 32;

/**
 * Depth first. A step is a pair with the draws that lead to it, the nearest first. Drawing only goes forwards, so a
 * position that has failed need not be tried again later in the deck.
 */
export class Search {
  /** By shape and then by what is left of the row: the most time in hand with which that has failed. */
  private readonly failed: Array<Map<number, number>> = [];
  private readonly steps: Step[] = [];

  constructor(
    private readonly problem: Problem,
    private readonly budget: Budget,
  ) {}

  run(): Step[] | undefined {
    const { shape, row, cursor, recycles } = this.problem;
    const pairs = pairsOf(this.problem);
    return this.wins(shape, bitOf(row.length) - 1, pairs, cursor, recycles)
      ? this.steps.reverse()
      : undefined;
  }

  private wins(shape: Shape, left: number, pairs: Pairs, cursor: number, recycles: number): boolean {
    const { budget } = this;
    const { pyramid, clearsAll } = this.problem;
    if (shape.mask === 0 && (!clearsAll || left === 0)) return true;
    const { king, couples } = pyramid.factsOf(shape);
    if (king !== undefined) return this.wins(shape.without(king), left, pairs, cursor, recycles);
    if (!pyramid.canClear(shape, pairs)) return false;

    const discardTop = lastBefore(left, cursor);
    const time = recycles === Infinity ? 0 : recycles * PASS - discardTop;
    const failed = (this.failed[shape.id] ??= new Map());
    if ((failed.get(left) ?? -PASS) >= time || !budget.spend()) return false;
    failed.set(left, time);

    for (const couple of couples) {
      const [one, other] = couple;
      const rest = pairs - ONE_PAIR[pyramid.ranks[one]!]!;
      if (this.wins(shape.without(one).without(other), left, rest, cursor, recycles)) {
        return this.take(couple);
      }
    }
    const from = Math.max(0, discardTop);
    const nextPass = recycles > 0 ? from : 0;
    return (
      this.winsWithRowCard(shape, left, pairs, from, PASS, recycles) ||
      this.winsWithRowCard(shape, left, pairs, 0, nextPass, recycles - 1) ||
      this.winsWithRowPair(shape, left, pairs, from, PASS, recycles) ||
      this.winsWithRowPair(shape, left, pairs, 0, nextPass, recycles - 1)
    );
  }

  /** A card of the row from `first` up to `end`, with one of the pyramid. */
  private winsWithRowCard(
    shape: Shape,
    left: number,
    pairs: Pairs,
    first: number,
    end: number,
    recycles: number,
  ): boolean {
    const { pyramid, row } = this.problem;
    for (let index = first; index < end && index < row.length; index++) {
      if ((left & bitOf(index)) === 0) continue;
      const rank = row[index]!;
      for (const place of shape.free) {
        if (pyramid.ranks[place]! + rank !== TOTAL) continue;
        if (this.wins(shape.without(place), left & ~bitOf(index), pairs - ONE_PAIR[rank]!, index, recycles)) {
          return this.take([IN_ROW + index, place]);
        }
      }
    }
    return false;
  }

  /** The discard's top card, from `first` up to `end`, with the deck's. */
  private winsWithRowPair(
    shape: Shape,
    left: number,
    pairs: Pairs,
    first: number,
    end: number,
    recycles: number,
  ): boolean {
    const { row } = this.problem;
    for (let index = first + 1; index < row.length; index++) {
      const before = lastBefore(left, index);
      if (before >= end) break;
      if ((left & bitOf(index)) === 0 || before < first || row[before]! + row[index]! !== TOTAL) continue;
      if (
        this.wins(
          shape,
          left & ~bitOf(index) & ~bitOf(before),
          pairs - ONE_PAIR[row[index]!]!,
          index,
          recycles,
        )
      ) {
        return this.take([IN_ROW + index, IN_ROW + before]);
      }
    }
    return false;
  }

  private take(step: Step): true {
    this.steps.push(step);
    return true;
  }
}

/** The last card of the row that is left before the cursor, or −1. */
const lastBefore = (left: number, cursor: number): number => 31 - Math.clz32(left & (bitOf(cursor) - 1));
