import { itemAt, upTo } from '../../../basics/lists.js';
import { ACE, KING } from '../../../cards/card.js';
import { NO_INPUT } from '../../../search/network.js';
import { areNeighbours, COVERS, DECK_SIZE, PLACE_COUNT, ROW_LENGTHS } from '../rules/peaks.js';
import { type State, UNSEEN } from './state.js';

/*
 * What the network is shown of a plan. The rules treat the ranks alike going up and going down, so those are its two
 * halves. Most inputs say how a rank stands to its neighbours, and so hold for any rank.
 */

const MOST_OF_A_RANK = 4;
const COUNTS = MOST_OF_A_RANK + 1;
const LONGEST_RUN = 5;

let inputCount = NO_INPUT + 1;
/** The first of so many inputs. */
const reserve = (count: number): number => (inputCount += count) - count;

const PLACE = reserve(PLACE_COUNT * 4);
const PLACE_FROM_TOP = reserve(PLACE_COUNT * KING);
const FREE_CARD = reserve(ROW_LENGTHS.length * 3 * (2 * MOST_OF_A_RANK + 1) * 4);
const COVERED_CARD = reserve(ROW_LENGTHS.length * 3 * 4);
const RANK = reserve(4 * 3 * 3 * COUNTS);
const RUN = reserve(LONGEST_RUN * COUNTS * COUNTS);
const RANK_FROM_TOP = reserve(KING * 3 * COUNTS);
const DECK_AND_SIZE = reserve((DECK_SIZE + 1) * (PLACE_COUNT / 2 + 1));
const DECK_LEFT = reserve(2 * (DECK_SIZE + 1));
const RULES = reserve(2);

export const INPUT_COUNT = inputCount;
const HALF = 2 * PLACE_COUNT + 3 * KING + 3;
export const INPUTS_ON = 2 * HALF;

const ROW_OF = ROW_LENGTHS.flatMap((length, row) => upTo(length).map(() => row));
/** For each place, those that it lies on. */
const BENEATH = COVERS.map((_, place) =>
  upTo(PLACE_COUNT).filter((other) => itemAt(COVERS, other).includes(place)),
);

const inputs = new Int16Array(INPUTS_ON);
/** By rank. Rank 0 stands for the neighbour that an ace or a king lacks, and stays 0. */
const freeCards = new Int8Array(KING + 1);

/** The same array each time. */
export function inputsOf(state: State): Int16Array {
  inputs.fill(NO_INPUT);
  freeCards.fill(0);
  for (const place of state.shape.free) if (state.ranks[place] !== UNSEEN) freeCards[state.ranks[place]!]!++;
  writeHalf(state, 0, 1);
  writeHalf(state, HALF, -1);
  return inputs;
}

function writeHalf(state: State, start: number, direction: 1 | -1): void {
  const { shape, ranks, top, deckLeft, unseen, wraps } = state;
  const next = (rank: number, steps: number): number => {
    const plain = rank + steps * direction;
    return plain >= ACE && plain <= KING ? plain : wraps ? plain - Math.sign(plain - ACE) * KING : 0;
  };
  const fromTop = (rank: number): number => ((rank - top) * direction + KING) % KING;
  const few = (count: number, most = 2): number => Math.min(count, most);

  for (const place of shape.places) {
    const [rank, row] = [ranks[place]!, ROW_OF[place]!];
    const covers = COVERS[place]!.filter((cover) => shape.has(cover));
    const isShownFromTop = rank !== UNSEEN && top !== UNSEEN;
    inputs[start + place] = isShownFromTop
      ? PLACE_FROM_TOP + place * KING + fromTop(rank)
      : PLACE + place * 4 + 2 * Number(rank === UNSEEN) + Number(covers.length > 0);
    let detail = NO_INPUT;
    if (covers.length > 0) {
      const known = covers.map((cover) => ranks[cover]!).filter((each) => each !== UNSEEN);
      const isLinked = known.some((each) => areNeighbours(each, rank === UNSEEN ? known[0]! : rank, wraps));
      detail = COVERED_CARD + ((row * 3 + known.length) * 2 + covers.length - 1) * 2 + Number(isLinked);
    } else if (rank !== UNSEEN) {
      const [above, below] = [next(rank, 1), next(rank, -1)];
      const frees = BENEATH[place]!.filter(
        (other) => shape.has(other) && COVERS[other]!.every((cover) => cover === place || !shape.has(cover)),
      ).length;
      const company = 2 * few(freeCards[above]!, 1) + few(freeCards[below]!, 1);
      detail =
        FREE_CARD +
        ((row * 3 + frees) * (2 * MOST_OF_A_RANK + 1) + unseen[above]! + unseen[below]!) * 4 +
        company;
    }
    inputs[start + PLACE_COUNT + place] = detail;
  }

  let at = start + 2 * PLACE_COUNT;
  for (let rank = ACE; rank <= KING; rank++) {
    const [above, below, free] = [next(rank, 1), next(rank, -1), freeCards[rank]!];
    inputs[at++] =
      RANK +
      ((few(free, 3) * 3 + few(freeCards[above]!)) * 3 + few(freeCards[below]!)) * COUNTS +
      unseen[rank]!;
    let run = 0;
    for (let each = above; run < LONGEST_RUN && freeCards[each]! > 0; each = next(each, 1)) run++;
    inputs[at++] =
      run > 0 ? RUN + ((run - 1) * COUNTS + unseen[rank]!) * COUNTS + unseen[next(above, 1)]! : NO_INPUT;
    inputs[at++] =
      top === UNSEEN ? NO_INPUT : RANK_FROM_TOP + (fromTop(rank) * 3 + few(free)) * COUNTS + unseen[rank]!;
  }
  inputs[at++] = DECK_AND_SIZE + deckLeft * (PLACE_COUNT / 2 + 1) + (shape.places.length >> 1);
  inputs[at++] = DECK_LEFT + 2 * deckLeft + Number(top === UNSEEN);
  inputs[at] = RULES + Number(wraps);
}
