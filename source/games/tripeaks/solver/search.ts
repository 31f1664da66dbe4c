import { cheapest, sum, upTo } from '../../../basics/lists.js';
import { KING } from '../../../cards/card.js';
import type { Budget } from '../../../search/budget.js';
import { bitOf, type Shape } from '../../shared/shapes.js';
import { areNeighbours } from '../rules/peaks.js';

/** A position by ranks. `tops` are the discard's top card and then each card of the deck. */
export type Problem = {
  readonly ranks: readonly number[];
  readonly tops: readonly number[];
  readonly wraps: boolean;
};

/** A place to play, or a draw. */
export type Step = number;
export const DRAWN: Step = -1;

/** More than the peaks have. */
const MOST_SHAPES = 2 ** 15;

/** Depth first. A shape that has failed on a rank fails on it again with fewer cards left to draw. */
export class Search {
  /** By shape and top rank: the most cards in hand with which that has failed, the top one included. */
  private readonly failed = new Int8Array(MOST_SHAPES * (KING + 1));
  /** By rank: a bit for each place whose card plays on it. */
  private readonly playing: readonly number[];
  /** The latest win that was found, last step first. */
  private steps: Step[] = [];

  constructor(
    private readonly problem: Problem,
    private readonly budget: Budget,
  ) {
    const { ranks, wraps } = problem;
    this.playing = upTo(KING + 1).map((top) =>
      sum(ranks.map((rank, place) => (areNeighbours(rank, top, wraps) ? bitOf(place) : 0))),
    );
  }

  firstWin(shape: Shape): Step[] | undefined {
    return this.wins(shape, this.problem.tops[0]!, 0) ? this.steps.reverse() : undefined;
  }

  /** For a position that has a win. After each draw it makes the longest streak that keeps one. */
  winWithLongStreaks(start: Shape): Step[] | undefined {
    const win: Step[] = [];
    for (let [shape, drawn] = [start, 0]; shape.mask !== 0; drawn++) {
      const streak = this.longestStreak(shape, this.problem.tops[drawn]!, drawn);
      if (!streak) return undefined;
      shape = streak.reduce((rest, place) => rest.without(place), shape);
      win.push(...streak, ...(shape.mask === 0 ? [] : [DRAWN]));
    }
    return win;
  }

  private longestStreak(shape: Shape, top: number, drawn: number): number[] | undefined {
    if (!this.wins(shape, top, drawn)) return undefined;
    const longer = shape.free.flatMap((place) => {
      const rest =
        (this.playing[top]! & bitOf(place)) !== 0 &&
        this.longestStreak(shape.without(place), this.problem.ranks[place]!, drawn);
      return rest ? [[place, ...rest]] : [];
    });
    return cheapest(longer, ({ length }) => -length) ?? [];
  }

  private wins(shape: Shape, top: number, drawn: number): boolean {
    if (shape.mask === 0) {
      this.steps = [];
      return true;
    }
    const { ranks, tops } = this.problem;
    const [key, inHand] = [shape.id * (KING + 1) + top, tops.length - drawn];
    if (this.failed[key]! >= inHand || !this.budget.spend()) return false;
    for (let places = shape.freeMask & this.playing[top]!; places !== 0; places &= places - 1) {
      const place = 31 - Math.clz32(places & -places);
      if (this.wins(shape.without(place), ranks[place]!, drawn)) return this.take(place);
    }
    if (inHand > 1 && this.wins(shape, tops[drawn + 1]!, drawn + 1)) return this.take(DRAWN);
    this.failed[key] = inHand;
    return false;
  }

  private take(step: Step): true {
    this.steps.push(step);
    return true;
  }
}
