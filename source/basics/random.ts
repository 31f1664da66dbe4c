import { MersenneTwister19937 } from 'random-js';
import { itemAt } from './lists.js';

/** Gives the next whole number from 0 up to, but not including, `bound`. */
export type Dice = (bound: number) => number;

export function shuffled<T>(items: readonly T[], roll: Dice): T[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = roll(last + 1);
    [order[last], order[other]] = [itemAt(order, other), itemAt(order, last)];
  }
  return order;
}

/** The generator of Microsoft's C library, which numbered the first FreeCell deals. */
export function microsoftDice(seed: number): Dice {
  let state = seed;
  return (bound) => {
    state = (Math.imul(214_013, state) + 2_531_011) >>> 0;
    return ((state >>> 16) & 0x7fff) % bound;
  };
}

/** CPython's `random.random()`: MT19937 seeded with 32-bit words, lowest first, giving 53-bit fractions. */
export function pythonDice(seed: bigint): Dice {
  const words: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) words.push(Number(BigInt.asIntN(32, rest)));
  const twister = MersenneTwister19937.seedWithArray(words);
  return (bound) => {
    const fraction = ((twister.next() >>> 5) * 2 ** 26 + (twister.next() >>> 6)) / 2 ** 53;
    return Math.floor(fraction * bound);
  };
}
