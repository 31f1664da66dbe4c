import { ok, refuse, type Result } from '../basics/result.js';
import type { Card } from '../cards/card.js';
import type { GameEvent, Played, Travel } from './events.js';
import type { Address, Pile } from './pile.js';
import { pileReceiving, pileShowing, type Position, withPiles } from './position.js';

export type Move = Draw | Transfer;
export type Draw = { readonly kind: 'draw' };
/** A card, with any that must go with it, to another pile. */
export type Transfer = { readonly kind: 'transfer'; readonly card: Card; readonly to: Address };

export const DRAW: Draw = { kind: 'draw' };
export const transfer = (card: Card, to: Address): Transfer => ({ kind: 'transfer', card, to });

export function countLeadingDraws(moves: readonly Move[]): number {
  const first = moves.findIndex(({ kind }) => kind !== 'draw');
  return first < 0 ? moves.length : first;
}

/** Cards that their pile lets go. */
export type Lift = { readonly from: Pile; readonly cards: readonly Card[] };
/** A transfer that both piles have agreed to. */
export type Route = Lift & { readonly to: Pile };

export function lift(position: Position, card: Card): Result<Lift> {
  const from = pileShowing(position, card);
  if (!from.ok) return from;
  const cards = from.value.mayLeave(card);
  return cards.ok ? ok({ from: from.value, cards: cards.value }) : cards;
}

export function route(position: Position, { card, to: address }: Transfer): Result<Route> {
  const lifted = lift(position, card);
  if (!lifted.ok) return lifted;
  const { from, cards } = lifted.value;
  const to = pileReceiving(position, address, card);
  if (!to) return refuse(`This game has no pile "${address}".`);
  if (to === from) return refuse(`${card} already lies on ${from.name}.`);
  const landing = to.mayLand(card, cards.length, position);
  return landing.ok ? ok({ from, cards, to }) : landing;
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

export const isSameMove = (a: Move, b: Move): boolean =>
  a.kind === 'draw' ? b.kind === 'draw' : b.kind === 'transfer' && a.card === b.card && a.to === b.to;
