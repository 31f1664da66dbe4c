import { itemAt } from '../../../basics/lists.js';
import { unwrap } from '../../../basics/result.js';
import { type Card, KING, type Suit } from '../../../cards/card.js';
import { legalTransfers } from '../../../engine/legal-moves.js';
import type { Pile } from '../../../engine/pile.js';
import { isDeadEnd } from '../../../search/dead-end.js';
import { makeMove } from './moves.js';
import type { SpiderRules } from './options.js';
import { continuesRun } from './piles.js';
import { deckOf, faceDownOnTable, finishedSuits, type SpiderPosition, tablePilesOf } from './position.js';

const MOST_REARRANGEMENTS = 64;
const MOST_DIGS = 500;

/**
 * Stuck means that no rearranging of face-up cards turns a card over or finishes a run. While a row is left it can
 * always be dealt, since ten cards can be spread over the ten piles one at a time.
 */
export function isStuck(start: SpiderPosition, rules: SpiderRules): boolean {
  if (!deckOf(start).isEmpty || tablePilesOf(start).some(({ top }) => top?.isKnown === false)) return false;
  return cannotDigFarEnough(tablePilesOf(start)) || goesInCircles(start, rules);
}

function goesInCircles(start: SpiderPosition, rules: SpiderRules): boolean {
  return isDeadEnd(start, {
    next: (position) =>
      legalTransfers(position).map((move) => unwrap(makeMove(position, move, rules)).position),
    key: (position) =>
      tablePilesOf(position)
        .map((pile) => `${pile.faceDown}:${pile.faceUp.join('')}`)
        .sort()
        .join(),
    isProgress: (position) =>
      faceDownOnTable(position) < faceDownOnTable(start) ||
      finishedSuits(position).length > finishedSuits(start).length,
    limit: MOST_REARRANGEMENTS,
  });
}

/** For each pile, the index of the deepest card that has been uncovered. */
type Dig = readonly number[];

/**
 * Cards can often go to and fro in thousands of ways, so this tries an easier game, which keeps only how deep each pile
 * has been dug. A run needs a top card of the next rank, which it uses up, and uncovers one in return. A move from one
 * such card to another changes neither. If even that game gets nowhere, the real one cannot.
 */
function cannotDigFarEnough(table: readonly Pile[]): boolean {
  if (table.some((pile) => pile.isEmpty)) return false;
  const piles = table.map(({ faceUp }) => faceUp);
  return isDeadEnd<Dig>(
    piles.map(({ length }) => length - 1),
    {
      next: (dig) => deeperDigs(piles, dig),
      key: String,
      isProgress: (dig) => dig.includes(-1) || reachesWholeSuit(piles, dig),
      limit: MOST_DIGS,
    },
  );
}

type FaceUp = ReadonlyArray<readonly Card[]>;

/** The index of the head of the run that holds this card. */
const headAt = (cards: readonly Card[], index: number): number =>
  index > 0 && continuesRun(itemAt(cards, index), itemAt(cards, index - 1))
    ? headAt(cards, index - 1)
    : index;

function deeperDigs(piles: FaceUp, dig: Dig): Dig[] {
  // Each uncovered card is a place for the rank below it, and each card that lay above it fills such a place.
  const places = new Array<number>(KING + 1).fill(0);
  for (const [pile, cards] of piles.entries()) {
    cards.slice(itemAt(dig, pile)).forEach(({ rank }, index) => {
      places[rank - 1] = itemAt(places, rank - 1) + 1;
      places[rank] = itemAt(places, rank) - Number(index > 0);
    });
  }
  return piles.flatMap((cards, pile) => {
    const head = headAt(cards, itemAt(dig, pile));
    return itemAt(places, itemAt(cards, head).rank) > 0 ? [dig.with(pile, head - 1)] : [];
  });
}

function reachesWholeSuit(piles: FaceUp, dig: Dig): boolean {
  const rankBits: Record<Suit, number> = { C: 0, D: 0, H: 0, S: 0 };
  for (const [pile, cards] of piles.entries()) {
    for (const { rank, suit } of cards.slice(headAt(cards, itemAt(dig, pile)))) {
      rankBits[suit] |= 1 << (rank - 1);
    }
  }
  return Object.values(rankBits).includes(2 ** KING - 1);
}
