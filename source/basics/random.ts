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
export function microsoftDice(seed: number, pick = (bits: number): number => bits & 0x7fff): Dice {
  let state = seed;
  return (bound) => {
    state = (Math.imul(214_013, state) + 2_531_011) >>> 0;
    return pick(state >>> 16) % bound;
  };
}

/** Microsoft's below 2^31. FreeCell Pro gets more deals from that generator by taking its bits in two other ways. */
export function freeCellProDice(seed: number): Dice {
  if (seed < 2 ** 31) return microsoftDice(seed);
  return seed < 2 ** 32
    ? microsoftDice(seed, (bits) => bits | 0x8000)
    : microsoftDice(seed - 2 ** 32, (bits) => bits + 1);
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
