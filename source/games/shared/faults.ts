import { itemAt } from '../../basics/lists.js';
import { inWords } from '../../basics/text.js';
import type { Diagnosis, Fault } from '../../engine/coach.js';
import type { Travel } from '../../engine/events.js';
import { type Pile, SUIT_PILES } from '../../engine/pile.js';
import type { Position } from '../../engine/position.js';
import { pileHolding, type Snag } from '../../search/snag.js';

/* The faults that many games have, and the words for them. */

export const BURIED: Fault = {
  name: 'buried',
  title: 'A needed card buried',
  advice: 'Before you cover a card, ask when it, or one beneath it, will have to move.',
};

export const PLACE_TAKEN: Fault = {
  name: 'place-taken',
  title: 'A place given to the wrong card',
  advice: 'Where two cards fit one place, give it to the one that frees more by moving.',
};

export const GAP_SPENT: Fault = {
  name: 'gap-spent',
  title: 'A gap spent',
  advice: 'Fill an empty pile only when you can see what that wins.',
};

export const UP_TOO_SOON: Fault = {
  name: 'up-too-soon',
  title: 'A card sent up too soon',
  advice: 'Keep a card down while one of the other colour, a rank lower, still needs a place.',
};

export const DRAWN_PAST: Fault = {
  name: 'drawn-past',
  title: 'A needed card drawn past',
  advice: 'Before you draw, see whether the top card plays, or could after a move on the table.',
};

/** "the only gap" or "a gap", for a move into one of these piles. */
export const oneOfTheEmpty = (piles: readonly Pile[], noun: string): string =>
  `${piles.filter(({ isEmpty }) => isEmpty).length === 1 ? 'the only' : 'a'} ${noun}`;

/** The card that the move stops, which may be the double of the one that it moves. */
function heldUp({ played, wanted }: Snag): string {
  const card = itemAt(wanted.cards, 0);
  return card.isLike(itemAt(played.cards, 0)) ? `the other ${card}` : `${card}`;
}

export const needs = ({ stepsBefore }: Snag): string => (stepsBefore === 0 ? 'needs' : 'will need');

/** "which 7D needs", or for a whole build, "and ..." */
export function forWantOfRoom(snag: Snag): string {
  const { cards, onto } = snag.wanted;
  return cards.length === 1 && !onto
    ? `which ${heldUp(snag)} ${needs(snag)}`
    : `which leaves too little room to move ${cards[0]}'s build of ${inWords(cards.length)} cards${snag.stepsBefore === 0 ? '' : ' later'}`;
}

/** For a snag among the piles of `table`, where cards lie on one another. */
export function faultOnTable(start: Position, table: readonly Pile[], snag: Snag): Diagnosis | undefined {
  const { played, wanted, cause } = snag;
  const [own, card] = [itemAt(played.cards, 0), itemAt(wanted.cards, 0)];
  const goesUp = ({ to }: Travel): boolean => start.piles[to]?.address === SUIT_PILES;
  if (cause === 'place-covered' && played.onto === wanted.onto) {
    return {
      fault: PLACE_TAKEN,
      because: `${own} takes the place on ${wanted.onto}, which ${heldUp(snag)} ${needs(snag)}.`,
    };
  }
  if (cause === 'card-covered' && pileHolding(start, card) === start.piles[played.to]) {
    const leaving = `leave ${itemAt(start.piles, played.to).name.replace('table ', '')}`;
    const errand = goesUp(wanted)
      ? 'go up'
      : wanted.onto && wanted.onto !== own
        ? `move onto ${wanted.onto}`
        : leaving;
    return { fault: BURIED, because: `${own} buries ${heldUp(snag)}, which has to ${errand} first.` };
  }
  if (cause === 'place-gone' && goesUp(played)) {
    return { fault: UP_TOO_SOON, because: `${own} goes up too soon: ${card} ${needs(snag)} it to lie on.` };
  }
  return cause === 'no-room' && table.includes(itemAt(start.piles, played.to))
    ? { fault: GAP_SPENT, because: `${own} takes ${oneOfTheEmpty(table, 'gap')}, ${forWantOfRoom(snag)}.` }
    : undefined;
}
