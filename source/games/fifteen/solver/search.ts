import { lowestBit } from '../../../basics/bits.js';
import { remembering } from '../../../basics/memo.js';
import type { Budget } from '../../../search/budget.js';
import { SeenTable } from '../../../search/seen-table.js';
import type { FifteenRules } from '../rules/options.js';
import { Bound, CLOSE, ROUGH } from './bound.js';
import {
  type Discipline,
  DISCIPLINES,
  type PackedPile,
  type PackedPosition,
  PILE_SLOTS,
  replacePile,
  withCard,
} from './packed.js';
import { listTargets, narrowed, targets } from './targets.js';

/** A move, named by what the two piles held before it. */
export type PackedMove = { readonly from: PackedPile; readonly to: PackedPile };

export type Manner = {
  /** With 1 the search is A*, and its win is a shortest one. A greater haste finds some win sooner. */
  readonly haste: number;
  /** Whether it takes the closer bound and, with stacks, fewer moves. Only for the full rule. */
  readonly isSharp: boolean;
};

const KEY_WORDS = PILE_SLOTS / 2;

// The words kept with each position.
const PARENT = 0;
const MOVE = 1;
/** Moves made to reach it, plus one; negated once it has been expanded. */
const DEPTH = 2;

/* The position in hand and its parent, each as words and as piles. */
const key = new Int32Array(KEY_WORDS);
const piles: PackedPosition = new Uint16Array(key.buffer);
const parentKey = new Int32Array(KEY_WORDS);
const parent: PackedPosition = new Uint16Array(parentKey.buffer);

/** A search that grew larger than this gives its memory back. Smaller ones pass theirs on. */
const LARGEST_KEPT = 2 ** 16;
let spare: SeenTable | undefined;

const boundsOf = remembering((discipline: Discipline) => ({
  rough: new Bound(discipline, ROUGH),
  close: new Bound(discipline, CLOSE),
}));

/** Best-first search on "moves made + haste × moves left at the least". */
export class Search {
  private readonly seen = spare ?? new SeenTable(key, 3);
  private readonly discipline: Discipline;
  private readonly bound: Bound;
  private readonly narrows: boolean;
  /** Entries by priority. Each list is taken from its end, which favours the deepest among equals. */
  private readonly waiting: number[][] = [];
  private lowestPriority = 0;

  constructor(
    private readonly rules: FifteenRules,
    private readonly manner: Manner,
    private readonly budget: Budget,
  ) {
    this.discipline = DISCIPLINES[rules.piles];
    this.bound = boundsOf(this.discipline)[manner.isSharp ? 'close' : 'rough'];
    this.narrows = manner.isSharp && rules.piles === 'stack';
  }

  run(start: readonly PackedPile[]): PackedMove[] | undefined {
    spare = undefined;
    this.seen.clear();
    const win = this.findWin(start);
    if (this.seen.size <= LARGEST_KEPT) spare = this.seen;
    return win;
  }

  private findWin(start: readonly PackedPile[]): PackedMove[] | undefined {
    piles.fill(0).set(start.toSorted((a, b) => b - a));
    this.offer(-1, 0, 1);
    while (this.lowestPriority < this.waiting.length) {
      const entry = this.waiting[this.lowestPriority]?.pop();
      if (entry === undefined) {
        this.lowestPriority++;
        continue;
      }
      const depth = this.seen.value(entry, DEPTH);
      if (depth < 0) continue;
      const hasNoMovesLeft = this.lowestPriority === depth;
      if (hasNoMovesLeft) return this.movesTo(entry);
      if (!this.budget.spend()) return undefined;
      this.seen.setValue(entry, DEPTH, -depth);
      this.expand(entry, depth);
    }
    return undefined;
  }

  private expand(entry: number, depth: number): void {
    const { discipline } = this;
    this.seen.recall(entry);
    for (let word = 0; word < KEY_WORDS; word++) parentKey[word] = key[word]!;
    let sources = listTargets(parent, this.rules, discipline);
    if (this.narrows) sources = narrowed(parent, sources);
    for (; sources !== 0; sources &= sources - 1) {
      const source = lowestBit(sources);
      for (let rest = targets[source]!; rest !== 0; rest &= rest - 1) {
        const target = lowestBit(rest);
        const from = parent[source]!;
        const to = parent[target]!;
        for (let word = 0; word < KEY_WORDS; word++) key[word] = parentKey[word]!;
        const place = replacePile(piles, source, discipline.afterLeaving(from));
        const wasPassed = source < target && target <= place;
        replacePile(piles, wasPassed ? target - 1 : target, withCard(to, discipline.leavingRank(from)));
        this.offer(entry, (from << 16) | to, depth + 1);
      }
    }
  }

  /** Queues the position in `piles`, unless it has been reached as quickly before. */
  private offer(origin: number, move: number, depth: number): void {
    const { seen } = this;
    if (seen.isFull) return this.budget.giveUp();
    const entry = seen.add();
    const knownDepth = seen.value(entry, DEPTH);
    if (knownDepth !== 0 && knownDepth <= depth) return;
    seen.setValue(entry, PARENT, origin);
    seen.setValue(entry, MOVE, move);
    seen.setValue(entry, DEPTH, depth);
    const priority = depth + this.manner.haste * this.bound.movesLeft(piles, this.rules.ranks);
    while (this.waiting.length <= priority) this.waiting.push([]);
    this.waiting[priority]!.push(entry);
    this.lowestPriority = Math.min(this.lowestPriority, priority);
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
