import { upTo } from '../../source/basics/lists.js';
import { type Dice, shuffled } from '../../source/basics/random.js';
import { KING } from '../../source/cards/card.js';
import { COLUMNS, SUIT_STEP, type Table } from '../../source/games/spider/solver/table.js';

const RUNS = 8;
const LONGER_PILES = 4;

/** A shuffle of the tuning's own, which has no number. */
export function shuffledTable(suits: number, roll: Dice, isRelaxed = false): Table {
  const runs = upTo(RUNS).flatMap((run) => upTo(KING).map((index) => (run % suits) * SUIT_STEP + index + 1));
  const deck = shuffled(runs, roll);
  const piles = upTo(COLUMNS).map((column) => {
    const faceDown = column < LONGER_PILES ? 5 : 4;
    return { cards: deck.splice(0, faceDown + 1), faceDown };
  });
  return { piles, deck, isRelaxed };
}
