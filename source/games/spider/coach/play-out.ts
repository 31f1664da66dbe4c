import { type Board, Boards, IN_DECK } from '../solver/board.js';
import { Piles } from '../solver/piles.js';
import type { Table } from '../solver/table.js';
import { SOLVER_WEIGHTS } from '../solver/weights.js';
import type { Choice } from './chooser.js';

export type Ending = { readonly isWon: boolean; readonly table: Table; readonly moves: number };

/** Plays a table whose cards are all named, showing the chooser only those in sight. It keeps to a line until a card shows. */
export function playOut(table: Table, choose: (seen: Table) => Choice): Ending {
  const boards = new Boards(new Piles(), table, SOLVER_WEIGHTS);
  const board: Board = boards.start.slice();
  const unseen = (): number => boards.faceDown(board) + board[IN_DECK]!;
  for (let moves = 0; ;) {
    const seen = boards.seen(board);
    const { kind, steps } = choose(seen);
    if (kind !== 'learn') return { isWon: kind === 'win', table: seen, moves: moves + steps.length };
    const before = unseen();
    for (const step of steps) {
      boards.play(board, step);
      moves++;
      if (unseen() < before) break;
    }
  }
}
