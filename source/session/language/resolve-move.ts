import { cheapest, itemAt } from '../../basics/lists.js';
import { andThen, mapResult, ok, refuse, type Result } from '../../basics/result.js';
import { capitalised, listed } from '../../basics/text.js';
import { ACE, Card, KING } from '../../cards/card.js';
import { cardWord } from '../../cards/notation.js';
import type { Game } from '../../engine/game.js';
import { isSpareEmptyPile, legalTransfers, movableCards } from '../../engine/legal-moves.js';
import { lift, route, transfer, type Transfer } from '../../engine/move.js';
import { chosen, type Choices } from '../../engine/option.js';
import { DECK, DISCARD, SUIT_PILES, type Address, type Pile } from '../../engine/pile.js';
import { pileReceiving, pileShowing, pilesAt, type Position } from '../../engine/position.js';
import { PREFER } from '../settings.js';
import type { MoveCommand, Operand } from './command.js';
import { moveText } from './move-text.js';

const PILE_NAMES = new Map([
  [DECK, 'deck'],
  [DISCARD, 'discard'],
  [SUIT_PILES, 'suit piles'],
]);

/** The different places of a card, in the order in which Enter tries them. */
export function placesInOrder(
  game: Game,
  position: Position,
  card: Card,
  settings: Choices,
): Result<Address[]> {
  const prefersTable = chosen(settings, PREFER) === 'table' && card.rank !== ACE;
  const isBuild = (address: Address): boolean =>
    address !== SUIT_PILES && pileReceiving(position, address, card)?.isEmpty === false;
  return mapResult(game.places(position, card), (places) =>
    places
      .filter((address) => !isSpareEmptyPile(position, transfer(card, address)))
      .sort((a, b) => (prefersTable ? Number(isBuild(b)) - Number(isBuild(a)) : 0)),
  );
}

/** The one legal move that a command means, or why there is none. */
export function resolveMove(
  game: Game,
  position: Position,
  { source, target }: MoveCommand,
  settings: Choices,
): Result<Transfer> {
  const offered = cardsOffered(position, source);
  if (!offered.ok) return offered;
  const cards = offered.value;
  if (typeof target === 'string') {
    // Of a build, the top card is meant first, and then as much of the build as can go.
    const attempts = [itemAt(cards, -1), ...cards.slice(0, -1)].map((card) =>
      sendAlone(game, position, card, target, settings),
    );
    return attempts.find((attempt) => attempt.ok) ?? itemAt(attempts, 0);
  }
  const fitting = cards.filter((card) => sendTo(position, card, target).ok);
  if (fitting.length > 1) {
    return refuse(`${listed(fitting.map(String), 'and')} both fit there: name the card.`);
  }
  return sendTo(position, fitting[0] ?? nearestFit(position, cards, target), target);
}

export function pilesNamed(position: Position, address: Address): Result<Pile[]> {
  const piles = pilesAt(position, address);
  if (piles.length > 0) return ok(piles);
  const name = PILE_NAMES.get(address);
  const last = itemAt(position.piles, -1).address;
  return refuse(
    name ? `This game has no ${name}.` : `There is no pile ${address}: they run from 1 to ${last}.`,
  );
}

/** Never empty. */
function cardsOffered(position: Position, source: Operand): Result<Card[]> {
  if (source instanceof Card) return mapResult(lift(position, source), () => [source]);
  return andThen(pilesNamed(position, source.address), (piles) => {
    const cards = piles.flatMap(movableCards);
    if (cards.length > 0) return ok(cards);
    const { top, name } = itemAt(piles, 0);
    const leaving = top && itemAt(piles, 0).mayLeave(top);
    if (leaving && !leaving.ok) return leaving;
    return refuse(
      piles.length > 1
        ? `The ${PILE_NAMES.get(source.address)} are empty.`
        : `${capitalised(name)} is empty.`,
    );
  });
}

function sendAlone(
  game: Game,
  position: Position,
  card: Card,
  target: 'best' | 'default',
  settings: Choices,
): Result<Transfer> {
  const best = mapResult(placesInOrder(game, position, card, settings), (places) => itemAt(places, 0));
  const place = target === 'best' ? best : game.defaultPlace(position, card);
  if (place) return andThen(place, (address) => sendTo(position, card, { address }));
  const options = legalTransfers(position)
    .filter((move) => move.card === card)
    .map((move) => `"${moveText(game, position, move)}"`);
  if (options.length === 0) return refuse(`${card} needs a destination, and no pile takes it right now.`);
  const bare = best.ok ? [`just "${cardWord(card)}"`] : [];
  return refuse(`${card} needs a destination: ${listed([...options, ...bare], 'or')}.`);
}

function sendTo(position: Position, card: Card, target: Operand): Result<Transfer> {
  const address =
    target instanceof Card
      ? addressOfTarget(position, card, target)
      : mapResult(pilesNamed(position, target.address), () => target.address);
  if (!address.ok) return address;
  const move = transfer(card, address.value);
  return mapResult(route(position, move), () => move);
}

function addressOfTarget(position: Position, card: Card, target: Card): Result<Address> {
  if (card === target) return refuse(`${card} can't go on itself.`);
  return andThen(pileShowing(position, target), (pile) => {
    if (pile.cards.includes(card)) return ok(pile.address);
    if (pile.top !== target) {
      return refuse(`${card} can't go on ${target}: ${pile.top} is on top of that pile.`);
    }
    // Piles that share an address would pass the card on to the right one, but the player named this one.
    return mapResult(pile.mayLand(card, 1), () => pile.address);
  });
}

/** When no card of a pile fits, the one whose refusal explains the most. */
function nearestFit(position: Position, cards: readonly Card[], target: Operand): Card {
  const top = itemAt(cards, -1);
  if (!(target instanceof Card) && target.address === SUIT_PILES) return top;
  const parent = target instanceof Card ? target : pilesAt(position, target.address)[0]?.top;
  const wantedRank = parent ? parent.rank - 1 : KING;
  return cheapest(cards, (card) => Math.abs(card.rank - wantedRank)) ?? top;
}
