import { itemAt } from '../../../basics/lists.js';
import { corrected } from '../../../search/logistic.js';
import type { Network } from '../../../search/network.js';
import { ABSENT } from '../../../search/seen-table.js';
import { type Board, BOARD_WORDS, Boards, IN_DECK } from '../solver/board.js';
import { Piles } from '../solver/piles.js';
import { Search } from '../solver/search.js';
import { COLUMNS, DEAL, type Step, type Table } from '../solver/table.js';
import type { Weights } from '../solver/weights.js';
import { Inputs } from './inputs.js';

export type Choice =
  | { readonly kind: 'win'; readonly steps: readonly Step[] }
  /** The steps turn a card up or deal a row. Any after that are only what it would do if the card were of no use. */
  | { readonly kind: 'learn'; readonly steps: readonly Step[]; readonly chance: number }
  /** The steps, if any, finish a run. */
  | { readonly kind: 'lose'; readonly steps: readonly Step[]; readonly isProven: boolean };

/** A fit that leaves a chance as it is. */
export const NO_FIT = [0, 1];

export type Player = {
  /** By the rows that are left. */
  readonly weights: readonly Weights[];
  readonly network: Network;
  /** The network learnt from narrower searches, so its chance is `corrected` by this. */
  readonly fit: readonly number[];
  /** What each move on the way costs a goal. Above 0, so that every move of a line makes its goal better still. */
  readonly moveCost: number;
  /** The positions of a search, and of a second that tries every move, should the first find no goal. */
  readonly breadth: number;
  readonly lastBreadth: number;
};

const POSITIONS_BETWEEN_PAUSES = 2048;

/* The goals, from the worst to the best. A win is better than any, and ends the search. */
const [NO_GOAL, RUN_FINISHED, READY_TO_DEAL, CARD_TURNED] = [0, 1, 2, 3];

/** Chooses a line over the cards in sight. The search goes on past a card that turns up, as if it were of no use. */
export class Chooser {
  private readonly search = new Search();
  private readonly inputs = new Inputs();
  private readonly piles = new Piles();
  private readonly filled: Board = new Int32Array(BOARD_WORDS);
  private readonly goal: Board = new Int32Array(BOARD_WORDS);

  constructor(
    public player: Player,
    private readonly pause: () => void = () => undefined,
  ) {}

  /** The network's inputs for the goal of the latest choice. */
  get inputsOfGoal(): Int16Array {
    return this.inputs.of(this.goal);
  }

  /** The table holds only what a player has seen. */
  choose(table: Table): Choice {
    const { breadth, lastBreadth } = this.player;
    const boards = this.open(table);
    const choice = this.searchFrom(boards, breadth, false);
    return choice.kind === 'lose' ? this.searchFrom(boards, lastBreadth, true) : choice;
  }

  /** If a row is dealt at once. */
  chanceOfDeal(table: Table): number {
    return this.chanceAt(this.open(table).start);
  }

  private open(table: Table): Boards {
    const { weights } = this.player;
    const rows = Math.min(table.deck.length / COLUMNS, weights.length - 1);
    const boards = new Boards(this.piles, table, itemAt(weights, rows));
    this.inputs.begin(boards);
    return boards;
  }

  private searchFrom(boards: Boards, breadth: number, isThorough: boolean): Choice {
    const { search, filled, goal } = this;
    const { board } = search;
    const cards = boards.cardsOnTable(boards.start);
    let [best, bestKind, bestMerit] = [ABSENT, NO_GOAL, 0];
    let node = search.begin(boards, { isThorough, seesDeck: false, mostAlike: Infinity });
    for (; node !== ABSENT; node = search.next()) {
      if (boards.isWon(board)) return { kind: 'win', steps: search.lineTo(node) };
      filled.set(board);
      const moves = search.depthOf(node) + (board[IN_DECK]! > 0 ? boards.fillGaps(filled) : 0);
      const kind = kindOfGoal(boards, filled, cards);
      if (kind !== NO_GOAL && kind >= bestKind) {
        const merit = boards.score(filled) - this.player.moveCost * moves;
        if (kind > bestKind || merit > bestMerit) {
          [best, bestKind, bestMerit] = [node, kind, merit];
          goal.set(filled);
        }
      }
      if (search.positions >= breadth || search.isFull) break;
      if (node % POSITIONS_BETWEEN_PAUSES === 0) this.pause();
      search.expand(node);
    }
    const steps = best === ABSENT ? [] : search.lineTo(best);
    return bestKind < READY_TO_DEAL
      ? { kind: 'lose', steps, isProven: node === ABSENT }
      : { kind: 'learn', steps: withDeal(boards, steps), chance: this.chanceAt(goal) };
  }

  private chanceAt(board: Board): number {
    const { network, fit } = this.player;
    return corrected(network.run(this.inputs.of(board))[0]!, fit);
  }
}

function kindOfGoal(boards: Boards, board: Board, cardsAtStart: number): number {
  if (boards.showsUnseen(board)) return CARD_TURNED;
  if (board[IN_DECK]! > 0) return READY_TO_DEAL;
  return boards.cardsOnTable(board) < cardsAtStart ? RUN_FINISHED : NO_GOAL;
}

/** A line that turns no card up goes on to fill the gaps and deal. */
function withDeal(boards: Boards, line: readonly Step[]): Step[] {
  const [board, steps] = [boards.start.slice(), [...line]];
  for (const step of line) boards.play(board, step);
  boards.fillGaps(board, steps);
  return boards.showsUnseen(board) ? steps : [...steps, DEAL];
}
