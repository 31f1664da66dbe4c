import { itemAt, upTo } from '../../../basics/lists.js';
import { Card } from '../../../cards/card.js';
import type { Pile } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import { stacked } from '../../shared/deck.js';
import { freeCardsOf, isCleared, type Tiers } from '../../shared/tiers.js';
import type { PyramidRules } from './options.js';
import { OpenDeck, OutPile, OverlappingPlace, PairingDiscard, PyramidPlace } from './piles.js';

/** The piles are the deck, the discard, the removed cards and the pyramid's places, in that order. */
export type PyramidPosition = Position & {
  /** The trip through the deck, from 1. */
  readonly pass: number;
};

const ROW_LENGTHS = upTo(7).map((row) => row + 1);

export const PYRAMID: Tiers = {
  rowLengths: ROW_LENGTHS,
  covers: ROW_LENGTHS.flatMap((length) =>
    upTo(length).map((offset) => {
      const left = (length * (length + 1)) / 2 + offset;
      return length === ROW_LENGTHS.length ? [] : [left, left + 1];
    }),
  ),
};

export const PLACE_COUNT = PYRAMID.covers.length;
export const DECK_SIZE = Card.all.length - PLACE_COUNT;

export const deckOf = (position: Position): Pile => itemAt(position.piles, 0);
export const discardOf = (position: Position): Pile => itemAt(position.piles, 1);
export const outOf = (position: Position): Pile => itemAt(position.piles, 2);

/** Those of the pyramid first. */
export const freeCards = (position: Position): Card[] => [
  ...freeCardsOf(position),
  ...[discardOf(position), deckOf(position)].flatMap(({ top }) => top ?? []),
];

/** The deck is given in the order in which it is drawn, and the discard bottom to top. */
export type PyramidArrangement = {
  readonly places: ReadonlyArray<Card | undefined>;
  readonly deck: readonly Card[];
  readonly discard?: readonly Card[];
  readonly out?: readonly Card[];
  readonly pass?: number;
};

export function arrange(
  { places, deck, discard, out, pass = 1 }: PyramidArrangement,
  rules: PyramidRules,
): PyramidPosition {
  const Kind = rules.overlap ? OverlappingPlace : PyramidPlace;
  const piles = [
    new OpenDeck(stacked(deck.toReversed())),
    new PairingDiscard(stacked(discard)),
    new OutPile(stacked(out)),
    ...places.map((card, place) => new Kind(stacked(card && [card]), place, PYRAMID)),
  ];
  return { piles, score: 0, pass };
}

/** From 52 cards in the order of dealing. */
export const dealFrom = (cards: readonly Card[], rules: PyramidRules): PyramidPosition =>
  arrange({ places: cards.slice(0, PLACE_COUNT), deck: cards.slice(PLACE_COUNT) }, rules);

export const isWon = (position: Position, { clearsAll }: PyramidRules): boolean =>
  clearsAll ? outOf(position).cards.length === Card.all.length : isCleared(position);
