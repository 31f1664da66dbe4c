import { itemAt, upTo } from '../basics/lists.js';
import { microsoftDice, shuffled } from '../basics/random.js';

/** Every way to pick so many of the items, one after another. */
export function allOrders<T>(items: readonly T[], count = items.length): T[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) =>
    allOrders(items.toSpliced(index, 1), count - 1).map((rest) => [item, ...rest]),
  );
}

const MOST_ORDERS = 60;

/**
 * Equally likely ways for so many unseen cards to show: all of them, if they are few. Otherwise each card comes
 * once in each place, which evens the luck out. The same cards always give the same ways.
 */
export function waysToShow<T>(unseen: readonly T[], count: number): T[][] {
  if (count === 1) return unseen.map((card) => [card]);
  const orders = upTo(count).reduce((product, taken) => product * (unseen.length - taken), 1);
  if (orders <= MOST_ORDERS) return allOrders(unseen, count);
  const ring = shuffled(unseen, microsoftDice(unseen.length));
  return ring.map((_, first) => upTo(count).map((place) => itemAt(ring, (first + place) % ring.length)));
}

/** Orders of the unseen cards, by number. They come in blocks, within which every card lies once in every place. */
export class SampledOrders<T> {
  private readonly blocks: Array<{ readonly cards: readonly T[]; readonly places: readonly number[] }> = [];

  constructor(private readonly unseen: readonly T[]) {}

  at(sample: number): T[] {
    const { unseen } = this;
    const block = Math.floor(sample / Math.max(1, unseen.length));
    const roll = microsoftDice(Math.imul(block + 1, 0x9e3779b1));
    const { cards, places } = (this.blocks[block] ??= {
      cards: shuffled(unseen, roll),
      places: shuffled(upTo(unseen.length), roll),
    });
    return places.map((place) => cards[(place + sample) % cards.length]!);
  }
}
