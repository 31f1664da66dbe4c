import { itemAt, upTo } from '../../../basics/lists.js';
import { KING, SUITS } from '../../../cards/card.js';
import { bitOf, type Shape, Shapes } from '../../shared/shapes.js';
import { TOTAL } from '../rules/piles.js';
import { PYRAMID } from '../rules/position.js';

export const SHAPES = new Shapes(PYRAMID.covers);

/**
 * How many pairs of each kind are still in play, as the digits of one number. There are as many fives left as eights,
 * so one digit serves both.
 */
export type Pairs = number;

const DIGITS = SUITS.length + 1;
const KINDS = (KING - 1) / 2;
const ALL_PAIRS = DIGITS ** KINDS;

/** By rank: what one pair adds to `Pairs`. A king adds nothing. */
export const ONE_PAIR = upTo(KING + 1).map((rank) =>
  rank % KING === 0 ? 0 : DIGITS ** (Math.min(rank, TOTAL - rank) - 1),
);

/** The ranks of a pyramid by place, and what is true of it however the deck lies. */
export class Pyramid {
  private readonly clearable = new Map<number, boolean>();
  private readonly facts: Facts[] = [];

  constructor(
    readonly ranks: readonly number[],
    private readonly overlap: boolean,
  ) {}

  /** Whether it could be cleared if every card of the deck were free at all times. Most lost deals fail this. It is a small search, which needs no budget. */
  canClear(shape: Shape, pairs: Pairs): boolean {
    if (shape.mask === 0) return true;
    const key = shape.id * ALL_PAIRS + pairs;
    const known = this.clearable.get(key);
    if (known !== undefined) return known;
    const found = this.hasWayOn(shape, pairs);
    this.clearable.set(key, found);
    return found;
  }

  factsOf(shape: Shape): Facts {
    return (this.facts[shape.id] ??= this.findFacts(shape));
  }

  private hasWayOn(shape: Shape, pairs: Pairs): boolean {
    const { ranks } = this;
    const { king, couples, counts, unpartnered } = this.factsOf(shape);
    if (king !== undefined) return this.canClear(shape.without(king), pairs);
    const inDeck = (rank: number): number => (Math.floor(pairs / ONE_PAIR[rank]!) % DIGITS) - counts[rank]!;
    for (const rank of unpartnered) if (inDeck(TOTAL - rank) === 0) return false;
    for (const [one, other] of couples) {
      if (this.canClear(shape.without(one).without(other), pairs - ONE_PAIR[ranks[one]!]!)) return true;
    }
    for (const place of shape.free) {
      const rank = ranks[place]!;
      if (inDeck(TOTAL - rank) > 0 && this.canClear(shape.without(place), pairs - ONE_PAIR[rank]!)) {
        return true;
      }
    }
    return false;
  }

  private findFacts(shape: Shape): Facts {
    const { ranks, overlap } = this;
    const arePartners = (one: number, other: number): boolean => ranks[one]! + ranks[other]! === TOTAL;
    const counts = new Int8Array(KING + 1);
    for (const place of shape.places) counts[ranks[place]!]!++;
    const couples = shape.free.flatMap((one) => {
      const within = overlap ? shape.without(one).free : shape.free;
      return within
        .filter((other) => arePartners(one, other) && (other > one || !shape.free.includes(other)))
        .map((other): Couple => [one, other]);
    });
    const unpartnered = shape.places
      .filter(
        (one) =>
          ranks[one] !== KING &&
          !shape.places.some((other) => arePartners(one, other) && canMeet(one, other, overlap)),
      )
      .map((place) => ranks[place]!);
    return { king: shape.free.find((place) => ranks[place] === KING), couples, counts, unpartnered };
  }
}

/** Two places, the first of which is free. */
type Couple = readonly [number, number];

type Facts = {
  /** The place of one that is free. */
  readonly king: number | undefined;
  /** The pairs that can be taken within the pyramid. */
  readonly couples: readonly Couple[];
  /** By rank. */
  readonly counts: Int8Array;
  /** The ranks of the cards that only a card of the deck can remove. */
  readonly unpartnered: readonly number[];
};

/** For each place, a bit for all those that must go before it is free. */
const IN_THE_WAY = PYRAMID.covers.map(function inTheWay(covers: readonly number[]): number {
  return covers.reduce((mask, cover) => mask | bitOf(cover) | inTheWay(itemAt(PYRAMID.covers, cover)), 0);
});

/** Whether the cards of two places could ever leave together. */
export function canMeet(one: number, other: number, overlap: boolean): boolean {
  const [upper, lower] = [Math.min(one, other), Math.max(one, other)];
  return (IN_THE_WAY[upper]! & bitOf(lower)) === 0 || (overlap && PYRAMID.covers[upper]!.includes(lower));
}
