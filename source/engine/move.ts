import { itemAt } from '../basics/lists.js';
import { ok, refuse, type Result, unwrap } from '../basics/result.js';
import type { Card } from '../cards/card.js';
import { cardWord, parseCard } from '../cards/notation.js';
import type { GameEvent, Played, Travel } from './events.js';
import type { Address, Pile, Table } from './pile.js';
import { hasRepeats, pileReceiving, pilesAt, pileShowing, type Position, withPiles } from './position.js';

export type Move = Draw | Transfer;
export type Draw = { readonly kind: 'draw' };
/** A card, with any that must go with it, to another pile. For a pair, `to` is the other card's word: `8c`. */
export type Transfer = {
  readonly kind: 'transfer';
  readonly card: Card;
  readonly to: Address;
  /** Given where cards repeat, and only there. The card meant is the pile's highest with that face. */
  readonly from?: Address;
};

export const DRAW: Draw = { kind: 'draw' };
export const transfer = (card: Card, to: Address, from?: Address): Transfer =>
  from === undefined ? { kind: 'transfer', card, to } : { kind: 'transfer', card, to, from };

export const pair = (card: Card, partner: Card): Transfer => transfer(card, cardWord(partner));
export const partnerIn = ({ to }: Transfer): Card | undefined => parseCard(to);

/** How a move names the pile that it goes to. */
export const addressForMove = (pile: Pile): Address => (pile.takesPartner ? pile.ownAddress : pile.address);

/** For one of the position's own cards. It names the card's pile, or its partner, if the game needs that. */
export function transferIn(position: Position, card: Card, to: Address): Transfer {
  const pile = hasRepeats(position) ? position.piles.find(({ cards }) => cards.includes(card)) : undefined;
  const target = pileReceiving(position, to, card);
  return transfer(card, target?.takesPartner ? target.ownAddress : to, pile?.address);
}

export function countLeadingDraws(moves: readonly Move[]): number {
  const first = moves.findIndex(({ kind }) => kind !== 'draw');
  return first < 0 ? moves.length : first;
}

export function beforeFirstDraw(line: readonly Move[]): readonly Move[] {
  const draw = line.findIndex(({ kind }) => kind === 'draw');
  return draw < 0 ? line : line.slice(0, draw);
}

/** Cards that their pile lets go. */
export type Lift = { readonly from: Pile; readonly cards: readonly Card[] };
/** A transfer that both piles have agreed to. */
export type Route = Lift & { readonly to: Pile };

export function lift(position: Position, card: Card): Result<Lift> {
  const from = pileShowing(position, card);
  return from.ok ? liftFrom(from.value, card, position) : from;
}

function liftFrom(from: Pile, card: Card, table: Table): Result<Lift> {
  const cards = from.mayLeave(card, table);
  return cards.ok ? ok({ from, cards: cards.value }) : refuse(cards.reason);
}

function liftFor(position: Position, { card, from }: Transfer): Result<Lift> {
  if (from === undefined) {
    return hasRepeats(position)
      ? refuse(`Cards repeat in this game: say which pile ${card} leaves.`)
      : lift(position, card);
  }
  const [pile] = pilesAt(position, from);
  if (!pile) return refuse(`This game has no pile "${from}".`);
  const own = pile.faceUp.findLast((each) => each.isLike(card));
  return own ? liftFrom(pile, own, position) : refuse(`No ${card} lies face up in ${pile.name}.`);
}

/** The position's own card that a legal move takes, as against its doubles. */
export const cardMoved = (position: Position, move: Transfer): Card =>
  move.from === undefined ? move.card : itemAt(unwrap(liftFor(position, move)).cards, 0);

export function route(position: Position, move: Transfer): Result<Route> {
  const { card, to: address } = move;
  const lifted = liftFor(position, move);
  if (!lifted.ok) return lifted;
  const { from, cards } = lifted.value;
  const to = pileReceiving(position, address, card);
  if (!to) return refuse(`This game has no pile "${address}".`);
  if (to === from) return refuse(`${card} already lies on ${from.name}.`);
  const landing = to.mayLand(card, cards.length, position);
  return landing.ok ? ok({ from, cards, to }) : refuse(landing.reason);
}

export function follow<P extends Position>(
  position: P,
  { from, cards, to }: Route,
  kind: Travel['kind'] = 'moved',
): Played<P> {
  const rest = from.without(cards.length);
  const [source, target] = [position.piles.indexOf(from), position.piles.indexOf(to)];
  const events: GameEvent[] = [{ kind, cards, from: source, to: target, onto: to.top }];
  const turned = rest.faceDown < from.faceDown ? rest.cards[rest.faceDown] : undefined;
  if (turned) events.push({ kind: 'turned', card: turned, pile: source });
  return {
    position: withPiles(position, [
      [from, rest],
      [to, to.with(cards)],
    ]),
    events,
  };
}

export function isSameMove(a: Move, b: Move): boolean {
  if (a.kind === 'draw' || b.kind === 'draw') return a.kind === b.kind;
  if (a.card.isLike(b.card)) return a.to === b.to && a.from === b.from;
  return partnerIn(a) === b.card && partnerIn(b) === a.card;
}
