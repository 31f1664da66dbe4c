import { KING } from '../../../cards/card.js';
import type { Budget } from '../../../search/budget.js';
import { SeenTable } from '../../../search/seen-table.js';
import { PILE_CAPACITY, SPARE_PILES, type FifteenRules } from '../rules/options.js';
import {
  DISCIPLINES,
  hasRoom,
  PILE_SLOTS,
  sizeOf,
  sortPiles,
  topOf,
  withCard,
  type Discipline,
  type PackedPile,
  type PackedPosition,
} from './packed.js';

/** A move, named by what the two piles held before it. */
export type PackedMove = { readonly from: PackedPile; readonly to: PackedPile };

// The words kept with each position.
const PARENT = 0;
const MOVE = 1;
/** Moves made to reach it, plus one; negated once it has been expanded. */
const DEPTH = 2;

/**
 * Best-first search on "moves made + haste × moves left at the least". With a haste of 1 it is A*, and its
 * win is a shortest one. A greater haste finds some win sooner.
 */
export class Search {
  private readonly seen = new SeenTable(PILE_SLOTS / 2, 3);
  /** The table's key, seen as piles. */
  private readonly piles: PackedPosition = new Uint16Array(this.seen.key.buffer);
  private readonly parent: PackedPosition = new Uint16Array(PILE_SLOTS);
  private readonly mostStaying = new Uint8Array(KING + 1);
  private readonly discipline: Discipline;
  private readonly pileCount: number;
  /** Entries by priority. Each list is taken from its end, which favours the deepest among equals. */
  private readonly waiting: number[][] = [];
  private lowestPriority = 0;

  constructor(
    private readonly rules: FifteenRules,
    private readonly haste: number,
    private readonly budget: Budget,
  ) {
    this.discipline = DISCIPLINES[rules.piles];
    this.pileCount = rules.ranks + SPARE_PILES;
  }

  run(start: readonly PackedPile[]): PackedMove[] | undefined {
    this.piles.set(start);
    this.offer(-1, 0, 1);
    while (this.lowestPriority < this.waiting.length) {
      const entry = this.waiting[this.lowestPriority]?.pop();
      if (entry === undefined) {
        this.lowestPriority++;
        continue;
      }
      const depth = this.seen.value(entry, DEPTH);
      if (depth < 0) continue;
      this.seen.setValue(entry, DEPTH, -depth);
      this.seen.recall(entry);
      if (this.movesLeftAtLeast() === 0) return this.movesTo(entry);
      if (!this.budget.spend()) return undefined;
      this.expand(entry, depth);
    }
    return undefined;
  }

  private expand(entry: number, depth: number): void {
    const { parent, discipline, pileCount } = this;
    const { relaxed } = this.rules;
    for (let pile = 0; pile < PILE_SLOTS; pile++) parent[pile] = this.piles[pile]!;
    // Piles are in falling order, so those with room come last, and the empty ones last of all.
    let firstWithRoom = 0;
    while (!hasRoom(parent[firstWithRoom]!)) firstWithRoom++;
    for (let source = 0; parent[source] !== 0; source++) {
      const from = parent[source]!;
      const rank = discipline.leavingRank(from);
      for (let target = firstWithRoom; target < pileCount; target++) {
        const to = parent[target]!;
        const isTaken = to === 0 ? this.gainsFromEmptyPile(from) : relaxed || topOf(to) === rank;
        if (isTaken && target !== source) {
          for (let pile = 0; pile < PILE_SLOTS; pile++) this.piles[pile] = parent[pile]!;
          this.piles[source] = discipline.afterLeaving(from);
          this.piles[target] = withCard(to, rank);
          this.offer(entry, (from << 16) | to, depth + 1);
        }
        if (to === 0) break;
      }
    }
  }

  /** Under the full rule, a pile of one rank already takes all that its two halves could. */
  private gainsFromEmptyPile(from: PackedPile): boolean {
    return sizeOf(from) > (this.rules.relaxed ? 1 : this.discipline.stayingCount(from));
  }

  /** Queues the position in `piles`, unless it has been reached as quickly before. */
  private offer(parent: number, move: number, depth: number): void {
    const { seen } = this;
    if (seen.isFull) return this.budget.giveUp();
    sortPiles(this.piles);
    const entry = seen.add();
    const knownDepth = seen.value(entry, DEPTH);
    if (knownDepth !== 0 && knownDepth <= depth) return;
    seen.setValue(entry, PARENT, parent);
    seen.setValue(entry, MOVE, move);
    seen.setValue(entry, DEPTH, depth);
    const priority = depth + this.haste * this.movesLeftAtLeast();
    while (this.waiting.length <= priority) this.waiting.push([]);
    this.waiting[priority]!.push(entry);
    this.lowestPriority = Math.min(this.lowestPriority, priority);
  }

  /** Each rank ends in one pile, so all of it but one staying run must move. A move lowers this by 1 at most. */
  private movesLeftAtLeast(): number {
    const { piles, discipline, mostStaying } = this;
    let staying = 0;
    for (let rank = 1; rank <= KING; rank++) mostStaying[rank] = 0;
    for (let index = 0; piles[index] !== 0; index++) {
      const rank = discipline.stayingRank(piles[index]!);
      const gain = discipline.stayingCount(piles[index]!) - mostStaying[rank]!;
      if (gain <= 0) continue;
      staying += gain;
      mostStaying[rank]! += gain;
    }
    return this.rules.ranks * PILE_CAPACITY - staying;
  }

  private movesTo(last: number): PackedMove[] {
    const moves: PackedMove[] = [];
    for (let entry = last; entry > 0; entry = this.seen.value(entry, PARENT)) {
      const move = this.seen.value(entry, MOVE);
      moves.push({ from: move >>> 16, to: move & 0xffff });
    }
    return moves.reverse();
  }
}
