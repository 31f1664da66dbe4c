import { ok, refuse, type Result } from '../basics/result.js';
import type { Card, Suit } from '../cards/card.js';
import { type Address, type Pile, SUIT_PILES } from './pile.js';

/** Where every card lies. A position never changes; a game may add fields of its own. */
export type Position = {
  readonly piles: readonly Pile[];
  readonly score: number;
  /** For a game whose cards repeat: all that it is played with. Any other has each card once at most. */
  readonly everyCard?: readonly Card[];
};

export const hasRepeats = ({ everyCard }: Position): boolean => everyCard !== undefined;

/** A card that is fit to be put in this position. */
export const cardFor = (position: Position, card: Card): Card => (hasRepeats(position) ? card.copy() : card);

/** The pile where a card lies face up. The refusal is the same wherever a face-down card hides. */
export function pileShowing(position: Position, card: Card): Result<Pile> {
  const pile = position.piles.find((each) => each.cards.includes(card));
  if (!pile) return refuse(`${card} is not in this game's deck.`);
  return pile.cards.indexOf(card) < pile.faceDown ? refuse(`${card} is not face up.`) : ok(pile);
}

const isAt = (pile: Pile, address: Address): boolean =>
  pile.address === address || pile.ownAddress === address;

export const pilesAt = (position: Position, address: Address): Pile[] =>
  position.piles.filter((pile) => isAt(pile, address));

/** Where a card sent to an address would land: of several piles, its own, or else the first empty one. */
export function pileReceiving(position: Position, address: Address, card: Card): Pile | undefined {
  let best: Pile | undefined;
  for (const pile of position.piles) {
    if (!isAt(pile, address)) continue;
    if (pile.claims(card)) return pile;
    if (!best || (pile.isEmpty && !best.isEmpty)) best = pile;
  }
  return best;
}

export function withPiles<P extends Position>(position: P, changes: ReadonlyArray<[Pile, Pile]>): P {
  const piles = position.piles.slice();
  for (const change of changes) piles[position.piles.indexOf(change[0])] = change[1];
  // Node 20 takes three times as long to spread an object that was itself made by a spread.
  return Object.assign({}, position, { piles });
}

/** The rank that a suit has reached; 0 before its ace is up. */
export const suitHeight = (position: Position, suit: Suit): number =>
  position.piles.find((pile) => pile.address === SUIT_PILES && pile.top?.suit === suit)?.cards.length ?? 0;
