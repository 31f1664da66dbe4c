import type { Position } from '../../../engine/position.js';
import type { Budget } from '../../../search/budget.js';
import { SeenTable } from '../../../search/seen-table.js';
import { cellsOf } from '../rules/position.js';
import { Crowding } from './crowding.js';
import { Frontier } from './frontier.js';
import { INDEX_WORDS, KEY_WORDS, Packed, type Step, STEP_BITS } from './packed.js';
import { Steps } from './steps.js';
import type { Weights } from './weights.js';

/** After a position's index words: the node and step that led to it, and its number of steps from the start. */
const [ORIGIN, DEPTH] = [INDEX_WORDS, INDEX_WORDS + 1];
/** It leaves room for the frontier, and keeps a node's number and a step within one word. */
const MOST_BYTES = 160_000_000;
const MOST_WAITING = 2 ** 23;
/** A search that grew larger than this gives its memory back. Smaller ones pass theirs on. */
const LARGEST_KEPT = 20_000;

export type Attempt = {
  readonly weights: Weights;
  readonly mostPositions?: number;
  readonly avoidsCrowds?: boolean;
};

/** Best first, over every position within reach. Only a search that runs out of steps proves a loss. */
export class Search {
  /** Whether the last run stopped at its own `mostPositions`. If not, and the budget is not spent, it tried every step. */
  wasCutShort = false;
  private readonly table: SeenTable;
  private readonly position: Packed;
  private readonly frontier: Frontier;
  private readonly steps: Steps;
  private crowding: Crowding | undefined;

  constructor({ mostBytes = MOST_BYTES, mostWaiting = MOST_WAITING } = {}) {
    this.table = new SeenTable(KEY_WORDS, INDEX_WORDS + 2, mostBytes);
    this.position = new Packed(this.table.key);
    this.frontier = new Frontier(mostWaiting);
    this.steps = new Steps(this.position, this.frontier);
  }

  get isWorthKeeping(): boolean {
    return this.table.size <= LARGEST_KEPT;
  }

  /** The steps of a win, without those of the safe cards that follow each. */
  run(start: Position, attempt: Attempt, budget: Budget): Step[] | undefined {
    const { weights, mostPositions = Infinity, avoidsCrowds } = attempt;
    const { table, position, frontier } = this;
    table.clear();
    frontier.clear();
    this.wasCutShort = false;
    this.crowding = avoidsCrowds ? new Crowding() : undefined;
    this.steps.begin(weights, cellsOf(start).length);
    position.load(start).raiseSafeCards();
    if (position.isWon) return [];
    this.expand(table.add(), 0, 0);
    for (let origin = frontier.takeBest(); origin >= 0; origin = frontier.takeBest()) {
      const parent = origin >> STEP_BITS;
      table.recall(parent);
      for (let word = 0; word < INDEX_WORDS; word++) position.index[word] = table.value(parent, word);
      position.play(stepIn(origin));
      if (position.isWon) return this.stepsTo(origin);
      if (table.isFull) budget.giveUp();
      this.wasCutShort = table.size >= mostPositions;
      if (budget.isSpent || this.wasCutShort) return undefined;
      const node = table.size;
      if (table.add() !== node) continue;
      if (!budget.spend()) return undefined;
      this.expand(node, origin, table.value(parent, DEPTH) + 1);
    }
    if (frontier.hasOverflowed) budget.giveUp();
    return undefined;
  }

  private expand(node: number, origin: number, depth: number): void {
    const { table, position } = this;
    for (let word = 0; word < INDEX_WORDS; word++) table.setValue(node, word, position.index[word]!);
    table.setValue(node, ORIGIN, origin);
    table.setValue(node, DEPTH, depth);
    this.steps.offerAll(node, depth, this.crowding?.charge(position) ?? 0);
  }

  private stepsTo(last: number): Step[] {
    const steps = [stepIn(last)];
    for (let node = last >> STEP_BITS; node > 0;) {
      const origin = this.table.value(node, ORIGIN);
      steps.push(stepIn(origin));
      node = origin >> STEP_BITS;
    }
    return steps.reverse();
  }
}

const stepIn = (origin: number): Step => origin & ((1 << STEP_BITS) - 1);
