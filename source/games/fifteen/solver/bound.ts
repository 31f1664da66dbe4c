import { countBits } from '../../../basics/bits.js';
import { SUITS } from '../../../cards/card.js';
import { countOfRank, type Discipline, type PackedPile, type PackedPosition } from './packed.js';

/** What is saved by ending a rank in the pile where it stays, against moving each of its cards once. */
export type Saving = (pile: PackedPile, discipline: Discipline) => number;

export const ROUGH: Saving = (pile, discipline) => discipline.stayingCount(pile);

/** The rank's other cards in that pile must leave and come back. */
export const CLOSE: Saving = (pile, discipline) =>
  Math.max(0, 2 * discipline.stayingCount(pile) - countOfRank(pile, discipline.stayingRank(pile)));

/* A saving is a mark for each of its moves, two to a word and 16 bits apart. Shifted by their rank, the marks of all piles overlap to leave each rank's best. */
const FIRST_MARKS = Int32Array.of(0, 1, 0x10001, 0x10001, 0x10001);
const LAST_MARKS = Int32Array.of(0, 0, 0, 1, 0x10001);

/** The fewest moves that a position could need. A move lowers it by 1 at most. */
export class Bound {
  /** By pile, once it has been met: its saving times 16, and its staying rank. */
  private readonly known = new Uint8Array(2 ** 16);

  constructor(
    private readonly discipline: Discipline,
    private readonly saving: Saving,
  ) {}

  /** Each rank ends in one pile, so only its best saving counts. */
  movesLeft(piles: PackedPosition, ranks: number): number {
    const { known } = this;
    let first = 0;
    let last = 0;
    for (let index = 0; piles[index] !== 0; index++) {
      const pile = piles[index]!;
      const facts = known[pile] || this.meet(pile);
      first |= FIRST_MARKS[facts >> 4]! << (facts & 15);
      last |= LAST_MARKS[facts >> 4]! << (facts & 15);
    }
    return ranks * SUITS.length - countBits(first) - countBits(last);
  }

  private meet(pile: PackedPile): number {
    const { discipline } = this;
    return (this.known[pile] = (this.saving(pile, discipline) << 4) | discipline.stayingRank(pile));
  }
}
