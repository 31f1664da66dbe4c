import { entryOf } from '../../../basics/memo.js';
import { KING } from '../../../cards/card.js';
import type { Outlook } from '../../../search/lookahead.js';
import type { Shape } from '../../shared/shapes.js';
import { areNeighbours } from '../rules/peaks.js';

/** The rank of a card that has not been seen. */
export const UNSEEN = 0;

/**
 * What the player knows, by rank alone. A plan is such a state just before a card shows: a free place, or else the
 * discard's top, is then unseen.
 */
export class State {
  private knownPlans: State[] | undefined;
  /** The learnt value, once it has been asked for. */
  outlook: Outlook | undefined;

  constructor(
    readonly shape: Shape,
    /** By place. */
    readonly ranks: readonly number[],
    readonly top: number,
    readonly deckLeft: number,
    /** How many of each rank are unseen. */
    readonly unseen: readonly number[],
    readonly wraps: boolean,
    /** The places played since a card last showed. */
    readonly played: readonly number[] = [],
  ) {}

  get isWon(): boolean {
    return this.shape.mask === 0;
  }

  get awaitsCard(): boolean {
    return this.top === UNSEEN || this.turning !== undefined;
  }

  private get turning(): number | undefined {
    return this.shape.free.find((place) => this.ranks[place] === UNSEEN);
  }

  get key(): string {
    return `${this.shape.id} ${this.top} ${this.deckLeft} ${this.shape.places.map((place) => this.ranks[place])} ${this.unseen}`;
  }

  playing(place: number): State {
    const { shape, ranks, deckLeft, unseen, wraps, played } = this;
    return new State(shape.without(place), ranks, ranks[place]!, deckLeft, unseen, wraps, [...played, place]);
  }

  drawing(): State {
    const { shape, ranks, deckLeft, unseen, wraps, played } = this;
    return new State(shape, ranks, UNSEEN, deckLeft - 1, unseen, wraps, played);
  }

  /** The awaited card shows, and has this rank. */
  seeing(rank: number): State {
    const { shape, ranks, top, deckLeft, wraps, turning } = this;
    const unseen = this.unseen.with(rank, this.unseen[rank]! - 1);
    return turning === undefined
      ? new State(shape, ranks, rank, deckLeft, unseen, wraps)
      : new State(shape, ranks.with(turning, rank), top, deckLeft, unseen, wraps);
  }

  /** Every streak from here that ends in a win, a card turning over or a draw. */
  get plans(): readonly State[] {
    if (this.knownPlans) return this.knownPlans;
    const plans = new Map<number, State>();
    const walked = new Set<number>();
    const walk = (state: State): void => {
      const { shape, ranks, top } = state;
      const key = shape.id * (KING + 1) + top;
      if (state.isWon || state.awaitsCard) return void entryOf(plans, key, () => state);
      if (walked.has(key)) return;
      walked.add(key);
      for (const place of shape.free) {
        if (areNeighbours(ranks[place]!, top, this.wraps)) walk(state.playing(place));
      }
      if (state.deckLeft > 0) walk(state.drawing());
    };
    walk(this);
    return (this.knownPlans = [...plans.values()]);
  }
}
