import { CARD_COUNT, liesOnParent, type Packed } from './packed.js';

const KIND_BITS = 16;
/** About as much as having no room to move. */
const COST_OF_A_DOUBLING = 16;

/**
 * Positions are of one kind if the same cards still lie on a card that is not their parent. A search that has gone
 * astray meets a few kinds over and over, so a position counts for less the more of its kind there have been.
 */
export class Crowding {
  /** Kinds that share a count only disturb the order. */
  private readonly counts = new Int32Array(2 ** KIND_BITS);

  /** Counts the position, and gives what to add to its score. */
  charge({ under }: Packed): number {
    let kind = 0;
    for (let card = 0; card < CARD_COUNT; card++) {
      const isLoose = under[card]! < CARD_COUNT && !liesOnParent(card, under[card]!);
      if (isLoose) kind = Math.imul(kind ^ (kind >>> 15) ^ (card + 1), 0x9e3779b1);
    }
    const earlier = this.counts[kind >>> (32 - KIND_BITS)]!++;
    return COST_OF_A_DOUBLING * (32 - Math.clz32(earlier));
  }
}
