import { itemAt } from '../../../basics/lists.js';
import { allowed, refuse, type Result } from '../../../basics/result.js';
import type { Card } from '../../../cards/card.js';
import type { Pile } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import { DeckPile, DiscardPile, stacked } from '../../shared/deck.js';
import { Place } from '../../shared/tiers.js';
import type { TriPeaksRules } from './options.js';
import { areNeighbours, COVERS, DECK_SIZE, PEAKS, PLACE_COUNT } from './peaks.js';

/** The piles are the deck, the discard and the places of the peaks, in that order. */
export type TriPeaksPosition = Position & {
  /** The cards played since the last draw. */
  readonly streak: number;
};

class PeakPlace extends Place {
  mayLand(card: Card): Result<undefined> {
    return refuse(`${card} can't go there: cards only leave the peaks, for the discard.`);
  }
}

class StreakPile extends DiscardPile {
  override mayLeave(card: Card): Result<readonly Card[]> {
    return refuse(`${card} stays where it is: a card never leaves the discard.`);
  }

  override mayLand(card: Card): Result<undefined> {
    const { top } = this;
    if (!top || areNeighbours(card.rank, top.rank, this.wraps)) return allowed;
    const isParted = areNeighbours(card.rank, top.rank, true);
    return this.refuseLanding(
      card,
      isParted ? 'under these rules, king and ace are not neighbours' : 'it must be one rank above or below',
    );
  }

  protected get wraps(): boolean {
    return false;
  }
}

class WrappingStreakPile extends StreakPile {
  protected override get wraps(): boolean {
    return true;
  }
}

export const deckOf = (position: Position): Pile => itemAt(position.piles, 0);
export const discardOf = (position: Position): Pile => itemAt(position.piles, 1);

/** The deck is given in the order in which it is drawn, and the discard bottom to top. */
export type TriPeaksArrangement = {
  readonly places: ReadonlyArray<Card | undefined>;
  readonly discard: readonly Card[];
  readonly deck: readonly Card[];
  readonly streak?: number;
};

/** A card lies face down for as long as another covers it. */
export function arrange(
  { places, discard, deck, streak = 0 }: TriPeaksArrangement,
  rules: TriPeaksRules,
): TriPeaksPosition {
  const isCovered = (place: number): boolean => itemAt(COVERS, place).some((cover) => places[cover]);
  const piles = [
    new DeckPile(stacked(deck.toReversed())),
    new (rules.wrap ? WrappingStreakPile : StreakPile)(stacked(discard)),
    ...places.map(
      (card, place) => new PeakPlace(stacked(card && [card]), place, PEAKS, !rules.open && isCovered(place)),
    ),
  ];
  return { piles, score: 0, streak };
}

/** From 52 cards in the order of dealing. */
export const dealFrom = (cards: readonly Card[], rules: TriPeaksRules): TriPeaksPosition =>
  arrange(
    {
      places: cards.slice(0, PLACE_COUNT),
      discard: cards.slice(PLACE_COUNT, -DECK_SIZE),
      deck: cards.slice(-DECK_SIZE),
    },
    rules,
  );
