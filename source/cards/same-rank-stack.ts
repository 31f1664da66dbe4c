import { Stack } from '../basics/stack.js';
import type { Card } from './card.js';

export class SameRankStack extends Stack<Card> {
  /** True of an empty stack too. */
  get isAllOneRank(): boolean {
    return this.bottomToTop().every((card) => card.rank === this.top?.rank);
  }
}
