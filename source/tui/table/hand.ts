import { cheapest, itemAt, stepRound } from '../../basics/lists.js';
import type { Card } from '../../cards/card.js';
import { type Address, DECK, SUIT_PILES } from '../../engine/pile.js';
import type { NamedMove } from '../../features/play/parse-move.js';
import type { Operand } from '../../language/operands.js';
import { isTiered, type PileView, type View } from '../../match/view.js';

/** A pile, and the card of its build that was chosen, if one was. */
type Spot = { readonly pile: number; readonly card?: Card };

/** Cards that were picked up. `isWholeAddress` is for all the piles that share one, such as the suit piles. */
type Held = Spot & { readonly byKey?: boolean; readonly isWholeAddress?: boolean };

type Point = { readonly x: number; readonly y: number };
export type Press = Point & { readonly at: number };

/** The cursor and the cards in hand. Neither is game state: all that comes of them is a command. */
export type Hand = {
  readonly view: View;
  readonly cursor: Spot;
  readonly held?: Held;
  /** The press of the mouse that picked the cards up, and where it has dragged them. */
  readonly grip?: Spot & { readonly press: Press; readonly isDown: boolean; readonly pointer?: Point };
  /** The press of the last single click that played a card. */
  readonly playedBy?: Press;
};

/** The hand after a key or a click, and the move that it asks for, if any. */
export type Play = { readonly hand: Hand; readonly command?: NamedMove | 'newcard' };

const pilesWhere = ({ piles }: View, test: (pile: PileView) => boolean): number[] =>
  piles.flatMap((pile, index) => (test(pile) ? [index] : []));

const pileAt = ({ view }: Hand, pile: number): PileView => itemAt(view.piles, pile);

/** Whether the arrows go there. In tiers they go only to free cards. */
export const isStop = ({ isOutOfPlay, isInTiers, movable }: PileView): boolean =>
  !isOutOfPlay && (!isInTiers || movable.length > 0);

/** The row that the arrows take it to be in. Free cards make one, whatever their tiers, between the first row and the rest. */
const rowOf = ({ isInTiers, row }: PileView): number => (isInTiers ? 0.5 : row);

export const newHand = (view: View): Hand => ({
  view,
  cursor: {
    pile: pilesWhere(view, (pile) => pile.depth > 1 || (pile.isInTiers === true && isStop(pile)))[0] ?? 0,
  },
});

/** What was held or chosen may be gone from the new position. The cursor stays where a card left, or as near as it can. */
export function afterMove({ held, cursor, playedBy }: Hand, view: View): Hand {
  const { pile } = held ?? cursor;
  const here = itemAt(view.piles, pile);
  const inRow = isStop(here) ? [] : pilesWhere(view, (each) => isStop(each) && rowOf(each) === rowOf(here));
  return { view, playedBy, cursor: { pile: nearestTo(view, here, inRow) ?? pile } };
}

const nearestTo = ({ piles }: View, here: PileView, among: readonly number[]): number | undefined =>
  cheapest(among, (pile) => Math.abs(itemAt(piles, pile).column - here.column));

/** The card that the cursor points at: the chosen one, or else the head of a run, or the last that can leave. */
export function cursorCard(hand: Hand): Card | undefined {
  const { movable, cards, runHeads } = pileAt(hand, hand.cursor.pile);
  return hand.cursor.card ?? movable.at(runHeads ? 0 : -1) ?? cards.at(-1);
}

export function heldCards(hand: Hand): readonly Card[] {
  const { held, view } = hand;
  if (!held) return [];
  const { movable, address } = pileAt(hand, held.pile);
  if (held.isWholeAddress) return view.piles.flatMap((own) => (own.address === address ? own.movable : []));
  return held.card ? movable.slice(movable.indexOf(held.card)) : movable;
}

/** The piles that would take the cards in hand. */
export function targets(hand: Hand): number[] {
  const offered = hand.held?.card ? [hand.held.card] : heldCards(hand);
  return [...new Set(hand.view.moves.filter(({ card }) => offered.includes(card)).map(({ pile }) => pile))];
}

/** Whether the cursor is where a key draws. A deck's top card may be in play, and then that comes first if it has a use. */
export function isOnDeck(hand: Hand): boolean {
  const { cursor, held, view } = hand;
  const { address, movable } = pileAt(hand, cursor.pile);
  const hasUse = held
    ? targets(hand).includes(cursor.pile) || held.pile === cursor.pile
    : movable.some((card) => view.playable.includes(card));
  return address === DECK && !hasUse;
}

/** Whether any card could go up to a suit pile. */
export const canCollect = (hand: Hand): boolean =>
  hand.view.moves.some(({ pile }) => pileAt(hand, pile).address === SUIT_PILES);

export const letGo = (hand: Hand): Hand => ({ ...hand, held: undefined });

export const putBack = (hand: Hand): Hand =>
  hand.held ? { ...letGo(hand), cursor: { pile: hand.held.pile, card: hand.held.card } } : hand;

export const pointAt = (hand: Hand, pile: number, card?: Card): Hand => ({
  ...hand,
  cursor: { pile, card: card && pileAt(hand, pile).movable.includes(card) ? card : undefined },
});

function stepAmong(
  hand: Hand,
  piles: readonly number[],
  steps: number,
  placeOf: (pile: number) => number,
): Hand {
  const ordered = [...new Set([...piles, hand.cursor.pile])].sort((a, b) => placeOf(a) - placeOf(b) || a - b);
  return pointAt(hand, stepRound(ordered, ordered.indexOf(hand.cursor.pile), steps));
}

/** With cards in hand, only the piles that take them are visited, in any row. */
export function stepSideways(hand: Hand, steps: 1 | -1): Hand {
  const row = rowOf(pileAt(hand, hand.cursor.pile));
  const piles = hand.held
    ? targets(hand)
    : pilesWhere(hand.view, (pile) => rowOf(pile) === row && isStop(pile));
  return stepAmong(hand, piles, steps, (pile) => pileAt(hand, pile).column);
}

/** To the next card of a build, or else to the nearest pile of the next row. */
export function stepUpOrDown(hand: Hand, steps: 1 | -1): Hand {
  const { held, cursor, view } = hand;
  const here = pileAt(hand, cursor.pile);
  const chosen = !held ? cursorCard(hand) : held.byKey && held.pile === cursor.pile && heldCards(hand)[0];
  const card = chosen && here.movable[here.movable.indexOf(chosen) + steps];
  if (card) return { ...hand, cursor: { pile: cursor.pile, card }, held: held && { ...held, card } };

  const open = held ? targets(hand) : pilesWhere(view, isStop);
  const rows = [...new Set([here, ...open.map((pile) => pileAt(hand, pile))].map(rowOf))].sort(
    (a, b) => a - b,
  );
  const row = stepRound(rows, rows.indexOf(rowOf(here)), steps);
  const inRow = open.filter((pile) => rowOf(pileAt(hand, pile)) === row);
  return pointAt(hand, nearestTo(view, here, inRow) ?? cursor.pile);
}

/** The piles with a card that has a place, or those that take the cards in hand. */
export const jumpStops = (hand: Hand): number[] =>
  hand.held
    ? targets(hand)
    : pilesWhere(hand.view, ({ movable }) => movable.some((card) => hand.view.playable.includes(card)));

export const jump = (hand: Hand, steps: 1 | -1): Hand => stepAmong(hand, jumpStops(hand), steps, () => 0);

/** That very pile. Its shared address will do if a card sent there would land on it anyway. */
function addressOf(hand: Hand, pile: number): Address {
  const { address, ownAddress } = pileAt(hand, pile);
  const [firstEmpty] = pilesWhere(hand.view, (each) => each.address === address && each.cards.length === 0);
  return pile === firstEmpty ? address : ownAddress;
}

/** To an address, or else to the best place. With no card chosen, a pile stands for whatever part of its build fits. */
function move(hand: Hand, from: Held, to?: Address): Play {
  const { movable, address, ownAddress } = pileAt(hand, from.pile);
  const onlyCard = movable.length === 1 ? movable[0] : undefined;
  const source: Operand = from.isWholeAddress
    ? { address }
    : (from.card ?? onlyCard ?? { address: ownAddress });
  return { hand, command: { source, target: to === undefined ? 'best' : { address: to } } };
}

const givesCards = (hand: Hand, pile: number): boolean => pileAt(hand, pile).movable.length > 0;

/** Space: draws, picks up or puts down. */
export function grab(hand: Hand): Play {
  const { held, cursor } = hand;
  if (isOnDeck(hand)) return { hand, command: 'newcard' };
  if (held?.pile === cursor.pile) return { hand: letGo(hand) };
  if (held) return move(hand, held, addressOf(hand, cursor.pile));
  return { hand: givesCards(hand, cursor.pile) ? { ...hand, held: cursor } : hand };
}

/** Enter: draws, puts down, or sends the card to its best place. */
export function sendToBest(hand: Hand): Play {
  const { held, cursor } = hand;
  if (isOnDeck(hand) || (held && held.pile !== cursor.pile)) return grab(hand);
  if (isTiered(hand.view.piles) && !held) return touch(hand);
  return givesCards(hand, cursor.pile) ? move(hand, held ?? cursor) : { hand };
}

/** In tiers, one key or click plays the card under the cursor. One with a choice is picked up, which shows the choices. */
export function touch(hand: Hand): Play {
  const holding = { ...hand, held: { ...hand.cursor, byKey: true } };
  // The last piles are those of the tiers, where a partner does most good.
  const choices = targets(holding);
  if (choices.length > 1) return { hand: pointAt(holding, itemAt(choices, -1)) };
  const card = cursorCard(hand);
  return { hand, command: card && { source: card, target: 'best' } };
}

/** The key of a pile, or of several that share an address: it picks up, puts down, or a second time sends. */
export function pressPile(hand: Hand, key: string, piles: readonly number[]): Play {
  const { held } = hand;
  const giving = piles.filter((pile) => givesCards(hand, pile));
  const first = giving[0] ?? itemAt(piles, 0);
  if (isTiered(hand.view.piles)) {
    if (held) {
      return piles.includes(held.pile) ? { hand: putBack(hand) } : move(hand, held, addressOf(hand, first));
    }
    return giving.length > 0 ? touch(pointAt(hand, first)) : { hand };
  }
  if (held && !piles.includes(held.pile)) {
    // "c" is the third cell's key and the address of them all, so while that cell is full it means any other.
    const meansAny = key === pileAt(hand, first).address && giving.length > 0;
    return move(hand, held, meansAny ? key : addressOf(hand, first));
  }
  if (held && piles.length === 1) return move(hand, held);
  // Pressed again, a shared key narrows down to one pile after another.
  const pile = held && !held.isWholeAddress ? stepRound(giving, giving.indexOf(held.pile), 1) : first;
  const pointed = pointAt(hand, pile);
  if (giving.length === 0) return move(pointed, { pile });
  return { hand: { ...pointed, held: { pile, byKey: true, isWholeAddress: !held && giving.length > 1 } } };
}
