import { doubled } from '../../../basics/lists.js';
import { ABSENT, SeenTable } from '../../../search/seen-table.js';
import { type Board, BOARD_WORDS, type Boards, IN_DECK } from './board.js';
import { Heap } from './heap.js';
import { GAP } from './piles.js';
import { COLUMNS, countOf, DEAL, rankOf, sourceOf, type Step, stepOf, STEPS, targetOf } from './table.js';

/** A position as it was reached. One that is reached again in fewer moves gets another node. */
export type Node = number;
export const ROOT: Node = 0;

/* The fields of a node. */
const ENTRY = 0;
const PARENT = 1;
const STEP = 2;
const DEPTH = 3;
const FIELDS = 4;

/** The low bits of a priority are a hash of the position, which settles ties. */
const TIES = 2 ** 30;
const KIND_BITS = 21;
const ANY_KIND = 0;

/* With these, a search stays under 300 MB. The last two leave room for one more position before an array doubles. */
const MOST_NODES = 2 ** 20;
const MOST_WAITING = 2 ** 22 - 2 ** 12;
const MOST_PILES = 2 ** 20 - 2 ** 12;
const TABLE_BYTES = MOST_NODES * (BOARD_WORDS + 1) * Int32Array.BYTES_PER_ELEMENT;

export type Manner = {
  /** Whether to try the moves into a gap that seldom help: part of a run, a whole pile, and each gap in turn. */
  readonly isThorough: boolean;
  /** If not, or once the deck is spent, the order of the columns makes no difference. */
  readonly seesDeck: boolean;
  /** How many positions of one kind it takes. Most positions differ from another only by a move that changes little. */
  readonly mostAlike: number;
};

/**
 * A best-first search, which its user drives: look at `board`, `expand` it, and go on to the `next`.
 *
 * Unless alike positions are passed over, a position's turn depends only on its cards and its depth. So a search from one move along a line that it found
 * meets no new position before the end of that line: whatever it takes first, the earlier search took first too.
 * A player who searches afresh before each move therefore never loses sight of a goal.
 */
export class Search {
  private readonly seen = new SeenTable(BOARD_WORDS, 1, TABLE_BYTES);
  /** That of the latest node. Its columns may be in any order. */
  readonly board: Board = this.seen.key;
  private nodes = new Int32Array(FIELDS * 2 ** 10);
  private nodeCount = 0;
  private waiting = new Heap();
  private deals = new Heap();
  private readonly scratch: Board = new Int32Array(BOARD_WORDS);
  /** For each rank, a bit for each column that ends in it. Gaps count as rank 0. */
  private readonly columnsByRank = new Int32Array(16);
  /** For each kind of position, how many have been taken. */
  private readonly alike = new Uint8Array(2 ** KIND_BITS);
  private readonly kindsMet: number[] = [];
  private boards!: Boards;
  private manner!: Manner;

  /** Different ones, so far. */
  get positions(): number {
    return this.seen.size;
  }

  get isFull(): boolean {
    return (
      this.nodeCount >= MOST_NODES ||
      this.waiting.size >= MOST_WAITING ||
      this.boards.piles.size >= MOST_PILES
    );
  }

  begin(boards: Boards, manner: Manner): Node {
    [this.boards, this.manner] = [boards, manner];
    this.seen.clear();
    for (const kind of this.kindsMet.splice(0)) this.alike[kind] = 0;
    this.nodeCount = this.waiting.size = this.deals.size = 0;
    this.board.set(boards.start);
    return this.arrive(ABSENT, DEAL, 0);
  }

  depthOf(node: Node): number {
    return this.nodes[node * FIELDS + DEPTH]!;
  }

  /** ABSENT once nothing waits. */
  next(): Node {
    const { waiting, board, boards } = this;
    while (waiting.size > 0) {
      const item = waiting.take();
      const parent = Math.floor(item / STEPS);
      const step = item - parent * STEPS;
      this.seen.recall(this.nodes[parent * FIELDS + ENTRY]!);
      const fillings = step === DEAL ? boards.fillGaps(board) : 0;
      boards.play(board, step);
      const node = this.arrive(parent, step, this.depthOf(parent) + fillings + 1);
      if (node !== ABSENT) return node;
    }
    return ABSENT;
  }

  /** Lines up the moves of the latest node, the deal aside. */
  expand(node: Node): void {
    const { board, columnsByRank, waiting } = this;
    const { piles } = this.boards;
    const { isThorough } = this.manner;
    let score = piles.weights.move * (this.depthOf(node) + 1);
    let hash = 0;
    for (let rank = 0; rank < columnsByRank.length; rank++) columnsByRank[rank] = 0;
    for (let column = 0; column < COLUMNS; column++) {
      const pile = board[column]!;
      score += piles.score(pile);
      hash = (hash + piles.hash(pile)) | 0;
      if (!piles.showsUnseen(pile)) columnsByRank[rankOf(piles.top(pile))]! |= 1 << column;
    }
    const triesEveryGap = isThorough && this.keepsOrder(board);
    const gaps = triesEveryGap ? columnsByRank[0]! : columnsByRank[0]! & -columnsByRank[0]!;
    for (let from = 0; from < COLUMNS; from++) {
      const source = board[from]!;
      const top = piles.top(source);
      const run = piles.run(source);
      for (let count = 1; count <= run; count++) {
        let targets = columnsByRank[rankOf(top) + count]!;
        if (count < run ? isThorough : triesEveryGap || piles.underRun(source) !== GAP) targets |= gaps;
        if (targets === 0) continue;
        const rest = piles.without(source, count);
        const gainOfLifting = piles.score(rest) - piles.score(source);
        const hashLeft = (hash - piles.hash(source) + piles.hash(rest)) | 0;
        for (; targets !== 0; targets &= targets - 1) {
          const to = 31 - Math.clz32(targets & -targets);
          const target = board[to]!;
          const taller = piles.with(target, top, count);
          const tie = (hashLeft - piles.hash(target) + piles.hash(taller)) & (TIES - 1);
          const gain = gainOfLifting - piles.score(target) + piles.score(taller);
          waiting.add((score + gain) * TIES + tie, node * STEPS + stepOf(from, to, count));
        }
      }
    }
  }

  /** Puts by, for `goOnToDeals`, the deal from the latest node, with the moves that fill its gaps. */
  putDealBy(node: Node): void {
    const { scratch, boards } = this;
    scratch.set(this.board);
    const moves = this.depthOf(node) + boards.fillGaps(scratch);
    boards.play(scratch, DEAL);
    this.deals.add((boards.score(scratch) + boards.piles.weights.move * moves) * TIES, node * STEPS + DEAL);
  }

  /** Drops whatever still waits. */
  goOnToDeals(): void {
    [this.waiting, this.deals] = [this.deals, this.waiting];
    this.deals.size = 0;
  }

  /** In the columns of the start. It leaves `board` as it likes. */
  lineTo(end: Node): Step[] {
    const { nodes, boards, board } = this;
    const path: Node[] = [];
    for (let node = end; node !== ROOT; node = nodes[node * FIELDS + PARENT]!) path.push(node);
    const [real, line]: [Board, Step[]] = [boards.start.slice(), []];
    for (const node of path.reverse()) {
      let step = nodes[node * FIELDS + STEP]!;
      if (step === DEAL) boards.fillGaps(real, line);
      else if (!this.keepsOrder(real)) {
        this.seen.recall(nodes[nodes[node * FIELDS + PARENT]! * FIELDS + ENTRY]!);
        step = stepOf(
          real.indexOf(board[sourceOf(step)]!),
          real.indexOf(board[targetOf(step)]!),
          countOf(step),
        );
      }
      boards.play(real, step);
      line.push(step);
    }
    return line;
  }

  /** A hash of its score and of where its face-down cards lie. */
  private kindOf(board: Board): number {
    const { piles } = this.boards;
    let kind = (board[IN_DECK]! << 20) + this.boards.score(board);
    if (this.keepsOrder(board)) {
      for (let column = 0; column < COLUMNS; column++) {
        kind = (Math.imul(kind, 31) + piles.faceDown(board[column]!)) | 0;
      }
    }
    return Math.imul(kind ^ (kind >>> 15), 0x9e3779b1) >>> (32 - KIND_BITS);
  }

  private keepsOrder(board: Board): boolean {
    return this.manner.seesDeck && board[IN_DECK]! > 0;
  }

  /** A node for `board`, or ABSENT if it has been reached in as few moves. */
  private arrive(parent: Node, step: Step, depth: number): Node {
    const { seen, board } = this;
    const { mostAlike } = this.manner;
    const kind = mostAlike === Infinity ? ANY_KIND : this.kindOf(board);
    if (this.alike[kind]! >= mostAlike) return ABSENT;
    if (!this.keepsOrder(board)) sortColumns(board);
    const known = seen.size;
    const entry = seen.add();
    if (entry < known && seen.value(entry, 0) <= depth) return ABSENT;
    if (kind !== ANY_KIND && entry === known && this.alike[kind]!++ === 0) this.kindsMet.push(kind);
    seen.setValue(entry, 0, depth);
    const at = this.nodeCount * FIELDS;
    if (at === this.nodes.length) this.nodes = doubled(this.nodes);
    const { nodes } = this;
    nodes[at + ENTRY] = entry;
    nodes[at + PARENT] = parent;
    nodes[at + STEP] = step;
    nodes[at + DEPTH] = depth;
    return this.nodeCount++;
  }
}

/** By insertion, as a move leaves all but two in order. */
function sortColumns(board: Board): void {
  for (let column = 1; column < COLUMNS; column++) {
    const pile = board[column]!;
    let place = column;
    for (; place > 0 && board[place - 1]! > pile; place--) board[place] = board[place - 1]!;
    board[place] = pile;
  }
}
