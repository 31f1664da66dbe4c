import { entryOf } from './memo.js';

/** 0, 1, … count − 1. */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** The item at an index that the caller knows to be in range; negative indexes count from the end. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items.at(index);
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** The item that many steps on from `index`, going round at the ends. */
export const stepRound = <T>(items: readonly T[], index: number, steps: number): T =>
  itemAt(items, (index + steps) % items.length);

/** The first of the items that cost least. */
export function cheapest<T>(items: readonly T[], cost: (item: T) => number): T | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

export const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

export function groupedBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) entryOf(groups, keyOf(item), (): T[] => []).push(item);
  return groups;
}

/** A copy with as much room again, filled with 0. */
export function doubled<T extends Int32Array | Float64Array>(numbers: T): T {
  const larger = new (numbers.constructor as new (length: number) => T)(2 * numbers.length);
  larger.set(numbers);
  return larger;
}
