import { sum, upTo } from '../../basics/lists.js';
import { entryOf } from '../../basics/memo.js';

/* For games whose cards cover one another. Places are counted from 0, row by row from the top. */

/** For each place, those that lie on it. */
export type Covers = ReadonlyArray<readonly number[]>;

export const bitOf = (place: number): number => 1 << place;

const maskOf = (places: readonly number[]): number => sum(places.map(bitOf));

/** The places that still hold a card. A game has few enough of these to keep each one, with the ways on from it. */
export class Shape {
  readonly places: readonly number[];
  readonly free: readonly number[];
  readonly freeMask: number;
  private readonly smaller: Array<Shape | undefined>;

  constructor(
    private readonly all: Shapes,
    /** Small, and so fit for an index. */
    readonly id: number,
    readonly mask: number,
  ) {
    this.places = all.places.filter((place) => this.has(place));
    this.free = this.places.filter((place) => (all.coverMasks[place]! & mask) === 0);
    this.freeMask = maskOf(this.free);
    this.smaller = new Array<Shape | undefined>(all.places.length);
  }

  has(place: number): boolean {
    return (this.mask & bitOf(place)) !== 0;
  }

  without(place: number): Shape {
    return (this.smaller[place] ??= this.all.of(this.mask & ~bitOf(place)));
  }
}

export class Shapes {
  private readonly known = new Map<number, Shape>();

  readonly places: readonly number[];
  readonly coverMasks: readonly number[];

  constructor(covers: Covers) {
    this.places = upTo(covers.length);
    this.coverMasks = covers.map(maskOf);
  }

  of(mask: number): Shape {
    return entryOf(this.known, mask, () => new Shape(this, this.known.size, mask));
  }

  holding(isHeld: (place: number) => boolean): Shape {
    return this.of(maskOf(this.places.filter(isHeld)));
  }
}
