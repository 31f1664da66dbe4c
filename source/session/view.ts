import { itemAt } from '../basics/lists.js';
import type { Card } from '../cards/card.js';
import { cardsThatTravelled } from '../engine/events.js';
import type { PileDisplay } from '../engine/game.js';
import { legalTransfers, movableCards } from '../engine/legal-moves.js';
import { DRAW } from '../engine/move.js';
import type { Address } from '../engine/pile.js';
import { pileReceiving } from '../engine/position.js';
import { isWon, positionOf, type Match } from './match.js';

/** A pile as the player sees it: face-down cards are only a number. */
export type PileView = PileDisplay & {
  readonly address: Address;
  readonly name: string;
  readonly faceDown: number;
  /** The face-up cards that show, bottom to top. */
  readonly cards: readonly Card[];
  /** Those that may be picked up. */
  readonly movable: readonly Card[];
};

/** All that a front end needs to draw the table, so that it needs no rule of its own. */
export type View = {
  readonly piles: readonly PileView[];
  /** Each legal move, with the index of the pile that it lands on. */
  readonly moves: ReadonlyArray<{ readonly card: Card; readonly pile: number }>;
  readonly canDraw: boolean;
  readonly lightsRank: boolean;
  readonly lastMoved: readonly Card[];
};

export function pileViews(match: Match): PileView[] {
  const position = positionOf(match);
  return match.game.display(position).map((display, index) => {
    const pile = itemAt(position.piles, index);
    const cards = pile.faceUp.slice(-(display.fan ?? display.depth));
    return {
      ...display,
      address: pile.address,
      name: pile.name,
      faceDown: pile.faceDown,
      cards,
      movable: movableCards(pile),
    };
  });
}

export function viewOf(match: Match): View {
  const position = positionOf(match);
  const moves = (isWon(match) ? [] : legalTransfers(position)).map(({ card, to }) => {
    const pile = pileReceiving(position, to, card);
    return { card, pile: position.piles.findIndex((each) => each === pile) };
  });
  return {
    piles: pileViews(match),
    moves,
    canDraw: match.game.play(position, DRAW).ok,
    lightsRank: match.game.matchesRanks ?? false,
    lastMoved: cardsThatTravelled(match.history.line.top?.events ?? []),
  };
}
