import { type Card, KING, SUITS } from '../../../cards/card.js';
import type { Transfer } from '../../../engine/move.js';
import { SUIT_PILES } from '../../../engine/pile.js';
import { type Position, suitHeight } from '../../../engine/position.js';
import { mayBuild } from '../../shared/builds.js';
import { CELLS, longestMove } from './piles.js';
import { cellsOf, columnsOf } from './position.js';

/**
 * Whether these moves are legal without autoplay, and win. The engine would say the same, but it makes a position
 * for each move, which takes longer than the solver does to find them all.
 */
export function isWinningLine(start: Position, moves: readonly Transfer[]): boolean {
  const table = new ChangingTable(start);
  return moves.every((move) => table.play(move)) && table.isWon;
}

export class ChangingTable {
  private readonly columns: Card[][];
  private readonly held: Card[] = [];
  private readonly cellCount: number;
  private readonly heights: number[];

  constructor(start: Position) {
    const cells = cellsOf(start);
    this.columns = columnsOf(start).map(({ cards }) => cards.slice());
    for (const { top } of cells) if (top) this.held.push(top);
    this.cellCount = cells.length;
    this.heights = SUITS.map((suit) => suitHeight(start, suit));
  }

  get isWon(): boolean {
    return this.heights.every((height) => height === KING);
  }

  /** After a move that is not legal, the table is of no more use. */
  play({ card, to }: Transfer): boolean {
    const { columns, held, heights } = this;
    if (to === SUIT_PILES) return this.takeFree(card) && ++heights[SUITS.indexOf(card.suit)]! === card.rank;
    if (to === CELLS) return !held.includes(card) && this.takeFree(card) && held.push(card) <= this.cellCount;
    const target = columns[Number(to) - 1];
    if (!target || target.includes(card)) return false;
    if (target.length > 0 && !mayBuild(card, target[target.length - 1]!)) return false;
    if (!this.takeFree(card)) return this.moveBuild(card, target);
    target.push(card);
    return true;
  }

  /** Takes a card away, if nothing covers it. */
  private takeFree(card: Card): boolean {
    const { columns, held } = this;
    for (const column of columns) {
      if (column.length > 0 && column[column.length - 1] === card) return column.pop() === card;
    }
    const cell = held.indexOf(card);
    if (cell < 0) return false;
    held[cell] = held[held.length - 1]!;
    held.pop();
    return true;
  }

  private moveBuild(card: Card, target: Card[]): boolean {
    const { columns } = this;
    const source = columns.find((column) => column.includes(card));
    if (!source) return false;
    const gaps = columns.filter((column) => column.length === 0 && column !== target).length;
    const build = source.splice(source.indexOf(card));
    target.push(...build);
    return (
      build.length <= longestMove(this.cellCount - this.held.length, gaps) &&
      build.every((each, index) => index === 0 || mayBuild(each, build[index - 1]!))
    );
  }
}
