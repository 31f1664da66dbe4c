import { countBits } from '../../../basics/bits.js';
import { ACE, KING } from '../../../cards/card.js';
import { NO_INPUT } from '../../../search/network.js';
import { type Board, type Boards, IN_DECK } from '../solver/board.js';
import { GAP, type PileId } from '../solver/piles.js';
import { COLUMNS, rankOf, suitOf, UNSEEN } from '../solver/table.js';

/*
 * What the network is told of a position. One half has the shapes of the piles, and the other their ranks.
 * A stretch is a row of cards that go down by one, in any suits. Its head is its highest card, and its tail its lowest.
 */

let inputCount = NO_INPUT + 1;

/** Numbers an input for each combination of up to three counts. A count past its size is taken as the last. */
function inputsFor(firsts: number, seconds = 1, thirds = 1): (a: number, b?: number, c?: number) => number {
  const start = inputCount;
  inputCount += firsts * seconds * thirds;
  return (a, b = 0, c = 0) =>
    start + (Math.min(a, firsts - 1) * seconds + Math.min(b, seconds - 1)) * thirds + Math.min(c, thirds - 1);
}

/* What a head lies on. */
const [ON_TABLE, ON_FACE_DOWN, ON_HIGHER, ON_LOWER] = [0, 1, 2, 3];

const GAP_INPUT = inputsFor(2);
/** By face-down cards, stretches, and whether a king lies on the table. */
const SHAPE = inputsFor(6, 7, 2);
const RUNS = inputsFor(12, 2);
const KINGS_ON_CARDS = inputsFor(3, 6);
/** By its runs, the stretches over it and what it lies on. */
const STRETCH = inputsFor(6, 3, 4);
const LONG_RUN = inputsFor(KING, 2, 2);
/** By the unseen cards that it could go on, the stretches over it and what it lies on. A king has the last count. */
const HEAD = inputsFor(8, 3, 4);
/** By the unseen cards that could go on it, and the stretches over it. An ace has the last count. */
const TAIL = inputsFor(8, 4);
const TOP_RANK = inputsFor(KING + 1);
/** Each half has its own: by the rows left, the cards about to show and the gaps. */
const STAGES = [inputsFor(6, 4, 4), inputsFor(6, 4, 4)] as const;
const FINISHED = inputsFor(8, 6);
const RELAXED = inputsFor(6);
/** By the ranks that are not in sight, and the different pairs that are joined. */
const SUIT = inputsFor(4, KING);
/** How many more cards of a rank are in sight than of the next, and whether the deck is spent. */
const SURPLUS = inputsFor(9, 2);
/** The eighths of the unseen cards that would give a move, and whether one is about to show. */
const LUCK = inputsFor(9, 2);
const TOP_RANKS = inputsFor(COLUMNS + 1, 2);

export const INPUT_COUNT = inputCount;

const STRETCHES_TOLD = 5;
const LONG_RUNS_TOLD = 3;
const SHORTEST_LONG_RUN = 3;
const FOR_A_PILE = 3 + STRETCHES_TOLD + LONG_RUNS_TOLD;
const OF_THE_PILES = COLUMNS * FOR_A_PILE;
const HALF = OF_THE_PILES + 16;
export const INPUTS_ON = 2 * HALF;

const SUITS = 4;
const COPIES = 8;
const MOST_SUPPLY = 6;
const MOST_SURPLUS = 4;
const NO_PILE = -1;

/** Lists the inputs of the boards of one search. A pile keeps its place in the list, so that little changes between them. */
export class Inputs {
  private readonly list = new Int16Array(INPUTS_ON);
  private readonly placed = new Int32Array(COLUMNS);
  /** For each place and suit, a bit for each rank in sight, and 16 bits up, for each that lies on its own suit. */
  private readonly suits = new Int32Array(COLUMNS * SUITS);
  /** By rank. */
  private readonly unseen = new Int32Array(KING + 2);
  private unseenCount = 0;
  private boards!: Boards;

  begin(boards: Boards): void {
    const { list, unseen } = this;
    const { piles, deck } = boards.table;
    this.boards = boards;
    this.placed.fill(NO_PILE);
    unseen.fill(COPIES - this.finishedRuns(boards.start), ACE, KING + 1);
    for (const { cards } of piles) for (const card of cards) if (card !== UNSEEN) unseen[rankOf(card)]!--;
    this.unseenCount = unseen.reduce((total, count) => total + count);
    for (let rank = ACE; rank < KING; rank++) {
      const surplus = Math.max(0, unseen[rank + 1]! - unseen[rank]! + MOST_SURPLUS);
      list[HALF + OF_THE_PILES + 2 + rank] = SURPLUS(surplus, Number(deck.length === 0));
    }
  }

  of(board: Board): Int16Array {
    const { list, suits } = this;
    const { piles, table } = this.boards;
    this.placePiles(board);
    let [gaps, showing, tops, helpful] = [0, 0, 0, 0];
    for (let column = 0; column < COLUMNS; column++) {
      const pile = board[column]!;
      const rank = rankOf(piles.top(pile));
      if (pile === GAP) gaps++;
      else if (rank === 0) showing++;
      else {
        tops |= 1 << rank;
        helpful |= (1 << (rank - 1)) | (1 << (rank + piles.run(pile)));
      }
    }
    let lucky = 0;
    for (let rank = ACE; rank <= KING; rank++) lucky += ((helpful >> rank) & 1) * this.unseen[rank]!;
    const rows = Math.ceil(board[IN_DECK]! / COLUMNS);
    list[OF_THE_PILES] = STAGES[0](rows, showing, gaps);
    list[OF_THE_PILES + 1] = FINISHED(this.finishedRuns(board), rows);
    list[OF_THE_PILES + 2] = table.isRelaxed && rows > 0 ? RELAXED(rows) : NO_INPUT;
    for (let suit = 0; suit < SUITS; suit++) {
      let bits = 0;
      for (let place = 0; place < COLUMNS; place++) bits |= suits[place * SUITS + suit]!;
      list[OF_THE_PILES + 3 + suit] = bits
        ? SUIT(KING - countBits(bits & 0xffff), countBits(bits >> 16))
        : NO_INPUT;
    }
    list[HALF + OF_THE_PILES] = STAGES[1](rows, showing, gaps);
    list[HALF + OF_THE_PILES + 1] = LUCK(Math.floor((8 * lucky) / Math.max(1, this.unseenCount)), showing);
    list[HALF + OF_THE_PILES + 2] = TOP_RANKS(countBits(tops), showing);
    return list;
  }

  private finishedRuns(board: Board): number {
    return COPIES - Math.ceil((this.boards.cardsOnTable(board) + board[IN_DECK]!) / KING);
  }

  private placePiles(board: Board): void {
    const { placed } = this;
    let [free, unplaced] = [2 ** COLUMNS - 1, 0];
    for (let column = 0; column < COLUMNS; column++) {
      let place = 0;
      while (place < COLUMNS && (placed[place] !== board[column] || !((free >> place) & 1))) place++;
      if (place < COLUMNS) free ^= 1 << place;
      else unplaced |= 1 << column;
    }
    for (; free !== 0; free &= free - 1, unplaced &= unplaced - 1) {
      this.describe(board[31 - Math.clz32(unplaced & -unplaced)]!, 31 - Math.clz32(free & -free));
    }
  }

  private describe(pile: PileId, place: number): void {
    const { list, suits, unseen } = this;
    const { piles } = this.boards;
    const shapeAt = place * FOR_A_PILE;
    const ranksAt = HALF + shapeAt;
    this.placed[place] = pile;
    for (let slot = 0; slot < FOR_A_PILE; slot++) list[shapeAt + slot] = list[ranksAt + slot] = NO_INPUT;
    for (let suit = 0; suit < SUITS; suit++) suits[place * SUITS + suit] = 0;
    if (pile === GAP) {
      list[shapeAt] = GAP_INPUT(0);
      list[ranksAt] = GAP_INPUT(1);
      return;
    }
    const faceDown = piles.faceDown(pile);
    let [stretches, runs, runsInStretch, longRuns, kings, tail, head] = [0, 0, 0, 0, 0, 0, 0];
    for (let rest = pile; piles.height(rest) > faceDown && piles.run(rest) > 0; rest = piles.underRun(rest)) {
      const [top, run, under] = [piles.top(rest), piles.run(rest), piles.underRun(rest)];
      const ranks = ((1 << run) - 1) << rankOf(top);
      suits[place * SUITS + suitOf(top)]! |= ranks | ((ranks & (ranks >> 1)) << 16);
      if (runsInStretch++ === 0) tail = rankOf(top);
      head = rankOf(top) + run - 1;
      if (run >= SHORTEST_LONG_RUN && longRuns < LONG_RUNS_TOLD) {
        list[shapeAt + 3 + STRETCHES_TOLD + longRuns++] = LONG_RUN(run, stretches, Number(head === KING));
      }
      runs++;
      const isLowest = piles.height(under) === faceDown;
      const below = rankOf(piles.top(under));
      if (!isLowest && below === head + 1) continue;
      const base = under === GAP ? ON_TABLE : isLowest ? ON_FACE_DOWN : below > head ? ON_HIGHER : ON_LOWER;
      if (head === KING && base !== ON_TABLE) kings++;
      if (stretches < STRETCHES_TOLD) {
        const parents = head === KING ? MOST_SUPPLY + 1 : Math.min(unseen[head + 1]!, MOST_SUPPLY);
        const children = tail === ACE ? MOST_SUPPLY + 1 : Math.min(unseen[tail - 1]!, MOST_SUPPLY);
        list[shapeAt + 3 + stretches] = STRETCH(runsInStretch - 1, stretches, base);
        list[ranksAt + 1 + 2 * stretches] = HEAD(parents, stretches, base);
        list[ranksAt + 2 + 2 * stretches] = TAIL(children, stretches);
      }
      stretches++;
      runsInStretch = 0;
    }
    list[shapeAt] = SHAPE(faceDown, stretches, Number(faceDown === 0 && head === KING));
    list[shapeAt + 1] = RUNS(runs, faceDown);
    list[shapeAt + 2] = kings > 0 ? KINGS_ON_CARDS(kings, faceDown) : NO_INPUT;
    list[ranksAt] = TOP_RANK(rankOf(piles.top(pile)));
  }
}
