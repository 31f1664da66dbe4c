import { GAP, type Piles } from './piles.js';
import {
  COLUMNS,
  countOf,
  DEAL,
  rankOf,
  sourceOf,
  type Step,
  stepOf,
  type Table,
  targetOf,
  UNSEEN,
} from './table.js';
import type { Weights } from './weights.js';

/** A packed position: the pile in each column, and then how many cards the deck has left. */
export type Board = Int32Array;
export const IN_DECK = COLUMNS;
export const BOARD_WORDS = COLUMNS + 1;

/** The rules, on the boards that come from one table. */
export class Boards {
  readonly start: Board;

  constructor(
    readonly piles: Piles,
    readonly table: Table,
    weights: Weights,
  ) {
    piles.clear(weights);
    this.start = new Int32Array(BOARD_WORDS);
    for (let column = 0; column < COLUMNS; column++) this.start[column] = piles.of(table.piles[column]!);
    this.start[IN_DECK] = table.deck.length;
  }

  /** As a player sees it. */
  seen(board: Board): Table {
    return {
      piles: Array.from(board.subarray(0, COLUMNS), (pile) => this.piles.seen(pile)),
      deck: new Array<number>(board[IN_DECK]!).fill(UNSEEN),
      isRelaxed: this.table.isRelaxed,
    };
  }

  score(board: Board): number {
    let score = 0;
    for (let column = 0; column < COLUMNS; column++) score += this.piles.score(board[column]!);
    return score;
  }

  cardsOnTable(board: Board): number {
    let cards = 0;
    for (let column = 0; column < COLUMNS; column++) cards += this.piles.height(board[column]!);
    return cards;
  }

  faceDown(board: Board): number {
    let cards = 0;
    for (let column = 0; column < COLUMNS; column++) cards += this.piles.faceDown(board[column]!);
    return cards;
  }

  showsUnseen(board: Board): boolean {
    for (let column = 0; column < COLUMNS; column++) if (this.piles.showsUnseen(board[column]!)) return true;
    return false;
  }

  isWon(board: Board): boolean {
    for (let word = 0; word < BOARD_WORDS; word++) if (board[word] !== 0) return false;
    return true;
  }

  /** The first column that must be filled before a row is dealt, or -1. */
  gapToFill(board: Board): number {
    if (this.table.isRelaxed) return -1;
    for (let column = 0; column < COLUMNS; column++) {
      if (board[column] === GAP) return this.cardsOnTable(board) < COLUMNS ? -1 : column;
    }
    return -1;
  }

  allows(board: Board, step: Step): boolean {
    if (step === DEAL) return board[IN_DECK]! > 0 && this.gapToFill(board) < 0;
    const { piles } = this;
    const [source, target, count] = [board[sourceOf(step)]!, board[targetOf(step)]!, countOf(step)];
    const fits = target === GAP || rankOf(piles.top(target)) === rankOf(piles.top(source)) + count;
    return fits && count <= piles.run(source);
  }

  /** For a step that it allows. */
  play(board: Board, step: Step): void {
    const { piles } = this;
    if (step === DEAL) return this.deal(board);
    const [from, to, count] = [sourceOf(step), targetOf(step), countOf(step)];
    board[to] = piles.with(board[to]!, piles.top(board[from]!), count);
    board[from] = piles.without(board[from]!, count);
  }

  /** Fills the gaps that forbid a deal, each by the move that scores best. It stops if an unseen card turns up. */
  fillGaps(board: Board, steps?: Step[]): number {
    let moves = 0;
    for (let gap = this.gapToFill(board); gap >= 0 && !this.showsUnseen(board); gap = this.gapToFill(board)) {
      const step = this.bestFilling(board, gap);
      this.play(board, step);
      steps?.push(step);
      moves++;
    }
    return moves;
  }

  /** A whole run if it leaves a card behind, or else the top card. Ties go by the cards, whatever their columns. */
  private bestFilling(board: Board, gap: number): Step {
    const { piles } = this;
    let [best, bestGain, bestHash] = [DEAL, -Infinity, 0];
    for (let from = 0; from < COLUMNS; from++) {
      const pile = board[from]!;
      if (piles.height(pile) < 2) continue;
      const count = piles.underRun(pile) === GAP ? 1 : piles.run(pile);
      const gain =
        piles.score(piles.without(pile, count)) +
        piles.score(piles.with(GAP, piles.top(pile), count)) -
        piles.score(pile);
      if (gain > bestGain || (gain === bestGain && piles.hash(pile) > bestHash)) {
        best = stepOf(from, gap, count);
        bestGain = gain;
        bestHash = piles.hash(pile);
      }
    }
    return best;
  }

  private deal(board: Board): void {
    const { deck } = this.table;
    for (let column = 0; column < COLUMNS && board[IN_DECK]! > 0; column++) {
      board[column] = this.piles.with(board[column]!, deck[deck.length - board[IN_DECK]!--]!, 1);
    }
  }
}
