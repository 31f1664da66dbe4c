import { doubled } from '../../../basics/lists.js';

const FIRST_CAPACITY = 2 ** 10;

/** Numbers that wait their turn, the one of the highest priority first. */
export class Heap {
  size = 0;
  /** Pairs of a priority and its item. */
  private pairs = new Float64Array(2 * FIRST_CAPACITY);

  add(priority: number, item: number): void {
    if (2 * this.size === this.pairs.length) this.pairs = doubled(this.pairs);
    const { pairs } = this;
    let place = this.size++;
    while (place > 0) {
      const above = (place - 1) >> 1;
      if (pairs[2 * above]! >= priority) break;
      pairs[2 * place] = pairs[2 * above]!;
      pairs[2 * place + 1] = pairs[2 * above + 1]!;
      place = above;
    }
    pairs[2 * place] = priority;
    pairs[2 * place + 1] = item;
  }

  /** Check `size` first. */
  take(): number {
    const { pairs } = this;
    const best = pairs[1]!;
    const size = --this.size;
    const priority = pairs[2 * size]!;
    let place = 0;
    for (let below = 1; below < size; below = 2 * place + 1) {
      below += Number(pairs[2 * below + 2]! > pairs[2 * below]!);
      if (pairs[2 * below]! <= priority) break;
      pairs[2 * place] = pairs[2 * below]!;
      pairs[2 * place + 1] = pairs[2 * below + 1]!;
      place = below;
    }
    pairs[2 * place] = priority;
    pairs[2 * place + 1] = pairs[2 * size + 1]!;
    return best;
  }
}
