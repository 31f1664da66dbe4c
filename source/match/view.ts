import { itemAt } from '../basics/lists.js';
import type { Card } from '../cards/card.js';
import { cardsThatTravelled, type Played } from '../engine/events.js';
import type { Game, PileDisplay } from '../engine/game.js';
import { allMovable, legalTransfers, movableCards } from '../engine/legal-moves.js';
import { DRAW } from '../engine/move.js';
import { type Address, DECK, DISCARD } from '../engine/pile.js';
import { pileReceiving, pilesAt, type Position } from '../engine/position.js';
import { cardsShowing } from '../engine/unknown-cards.js';
import { knowledgeOf, type Match, positionOf, stepAt } from './match.js';

/** A pile as the player sees it: face-down cards are only a number. */
export type PileView = PileDisplay & {
  readonly address: Address;
  /** Differs from `address` where it matters which of the piles that share one is meant. */
  readonly ownAddress: Address;
  readonly name: string;
  readonly faceDown: number;
  /** The cards whose faces show, bottom to top. */
  readonly cards: readonly Card[];
  /** Those of them that lie face down, in a game that is played open. */
  readonly seenThrough: readonly Card[];
  /** Those that may be picked up. */
  readonly movable: readonly Card[];
};

/** All that a front end needs to draw a position, so that it needs no rule of its own. */
export type View = {
  readonly piles: readonly PileView[];
  /** Each legal move, with the index of the pile that it lands on. */
  readonly moves: ReadonlyArray<{ readonly card: Card; readonly pile: number }>;
  /** The cards that have a best place. */
  readonly playable: readonly Card[];
  readonly canDraw: boolean;
  readonly whyNoDraw: string | undefined;
  /** The cards to light up while this one is pointed at. */
  litFor(pointed: Card): readonly Card[];
  readonly lastMoved: readonly Card[];
};

export function pileViews(game: Game, position: Position, isOpen = false): PileView[] {
  return game.display(position).map((display, index) => {
    const pile = itemAt(position.piles, index);
    const seenThrough = isOpen && pile.address !== DECK ? pile.cards.slice(0, pile.faceDown) : [];
    return {
      ...display,
      address: pile.address,
      ownAddress: pile.ownAddress,
      name: pile.name,
      faceDown: pile.faceDown - seenThrough.length,
      cards: [...seenThrough, ...cardsShowing(pile, display)],
      seenThrough,
      movable: movableCards(pile, position),
    };
  });
}

export const isTiered = (piles: readonly PileView[]): boolean => piles.some(({ isInTiers }) => isInTiers);
export const isVacant = ({ cards, faceDown }: PileView): boolean => cards.length + faceDown === 0;

/** The cards that show, in the runs that move as one. In a pile that has no runs, each card stands alone. */
export function runsOf({ cards, runHeads, seenThrough }: PileView): Card[][] {
  const runs: Card[][] = [];
  for (const card of cards) {
    const run = runHeads && !runHeads.includes(card) && !seenThrough.includes(card) ? runs.at(-1) : undefined;
    if (run) run.push(card);
    else runs.push([card]);
  }
  return runs;
}

/** Of any position, with the events that led to it. */
export function viewOf(game: Game, { position, events }: Played, isOpen = false): View {
  const moves = (game.isWon(position) ? [] : legalTransfers(position)).map(({ card, to }) => {
    const pile = pileReceiving(position, to, card);
    return { card, pile: position.piles.findIndex((each) => each === pile) };
  });
  const drawn = game.play(position, DRAW);
  return {
    piles: pileViews(game, position, isOpen),
    moves,
    playable: [...new Set(moves.map(({ card }) => card))].filter((card) => game.places(position, card).ok),
    canDraw: drawn.ok,
    whyNoDraw: drawn.ok ? undefined : drawn.reason,
    litFor: (pointed) => game.lights?.cardsFor(position, pointed) ?? [],
    lastMoved: cardsThatTravelled(events),
  };
}

/** The position after that many moves; by default, now. */
export const viewOfMatch = (match: Match, moves?: number): View =>
  viewOf(match.game, stepAt(match, moves), match.isOpen);

/** The cards of the deck and the discard in the order of drawing, as far as the player knows them. */
export function deckSeen(
  match: Match,
): { readonly drawn: readonly Card[]; readonly toCome: readonly Card[] } | undefined {
  const { position } = knowledgeOf(match);
  const [[deck], [discard]] = [pilesAt(position, DECK), pilesAt(position, DISCARD)];
  return deck && { drawn: discard?.cards ?? [], toCome: deck.cards.toReversed() };
}

/** For a game that is played open: what the board cannot show of the discard and the deck, a line for each. */
export function openDeckLines(match: Match): string[] {
  const { drawn = [], toCome = [] } = (match.isOpen && deckSeen(match)) || {};
  const position = positionOf(match);
  const isDiscardInPlay = drawn.length > 1 && allMovable(pilesAt(position, DISCARD), position).length > 0;
  return [
    ...(isDiscardInPlay ? [`Discard, top last: ${drawn.join(' ')}`] : []),
    ...(toCome.length > 0 ? [`Deck, top first: ${toCome.join(' ')}`] : []),
  ];
}
