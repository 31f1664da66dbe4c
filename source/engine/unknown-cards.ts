import { itemAt } from '../basics/lists.js';
import { ok, refuse, type Result } from '../basics/result.js';
import { inWords, listed } from '../basics/text.js';
import { Card } from '../cards/card.js';
import type { Game, PileDisplay } from './game.js';
import { hasUnknownCards, unnamedCards } from './knowledge.js';
import type { Pile } from './pile.js';
import { cardFor, type Position } from './position.js';

/* A game with real cards, or in another program, where the player names each card as it shows. */

export type Unnamed = { readonly card: Card; readonly pile: Pile };

/** The unknown cards that the player can see, in the order in which they are asked for. */
export function cardsToName(game: Game, position: Position): Unnamed[] {
  if (!hasUnknownCards(position)) return [];
  return game.display(position).flatMap((display, index) => {
    const pile = itemAt(position.piles, index);
    return cardsShowing(pile, display).flatMap((card) => (card.isKnown ? [] : [{ card, pile }]));
  });
}

export const cardsShowing = (pile: Pile, { fan, depth }: PileDisplay): readonly Card[] =>
  pile.faceUp.slice(-(fan ?? depth));

const replaced = (position: Position, isMeant: (card: Card) => boolean, card: Card): Position => ({
  ...position,
  piles: position.piles.map((pile) =>
    pile.replacing((each) => (isMeant(each) ? cardFor(position, card) : each)),
  ),
});

/** A single unknown card follows from the rest. */
export function withLastCardWorkedOut(position: Position): Position {
  const [last, other] = hasUnknownCards(position) ? unnamedCards(position) : [];
  return last && !other ? replaced(position, ({ isKnown }) => !isKnown, last) : position;
}

/** The start of a game, with this card in the place of the unknown one that shows in `now`. */
export function withCardNamed(game: Game, start: Position, now: Position, card: Card): Result<Position> {
  const [asked] = cardsToName(game, now);
  if (!asked) return refuse('No card is waiting for its name.');
  if (!unnamedCards(now).includes(card)) {
    return refuse(`That cannot be ${card}: ${whyNoneIsLeft(now, card)}.`);
  }
  return ok(withLastCardWorkedOut(replaced(start, (each) => each === asked.card, card)));
}

function whyNoneIsLeft({ piles }: Position, card: Card): string {
  const homes = piles.flatMap(({ cards, name }) => cards.filter((each) => each.isLike(card)).map(() => name));
  if (homes.length === 0) return "it is not in this game's deck";
  const which = ['it is', 'both are'][homes.length - 1] ?? `all ${inWords(homes.length)} are`;
  return `${which} already in ${listed([...new Set(homes)], 'and')}`;
}

/** Only a game that hides cards has a coach that can do without them. */
export function checkUnknownCards(game: Game, position: Position): Result<Position> {
  return hasUnknownCards(position) && !game.hidesCards
    ? refuse(`it has unknown cards, but in ${game.kind.title} every card is face up.`)
    : ok(position);
}

/** A fresh deal of which no card is known yet. */
export function mirrorOf(game: Game): Position {
  const dealt = game.deal(1n);
  return { ...dealt, piles: dealt.piles.map((pile) => pile.replacing(() => Card.unknown())) };
}
