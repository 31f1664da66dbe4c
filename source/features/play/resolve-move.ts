import { cheapest, groupedBy, itemAt } from '../../basics/lists.js';
import { toType } from '../../basics/phrases.js';
import { andThen, mapResult, ok, refuse, type Result, unwrap } from '../../basics/result.js';
import { capitalised, listed } from '../../basics/text.js';
import { ACE, Card } from '../../cards/card.js';
import { cardWord, parseCard } from '../../cards/notation.js';
import type { Game, GameKind } from '../../engine/game.js';
import { allMovable, isSpareEmptyPile, legalTransfers } from '../../engine/legal-moves.js';
import {
  addressForMove,
  lift,
  type Move,
  pair,
  route,
  transfer,
  type Transfer,
  transferIn,
} from '../../engine/move.js';
import { type Choices, chosen } from '../../engine/option.js';
import { type Address, type Pile, SUIT_PILES } from '../../engine/pile.js';
import { hasRepeats, pileReceiving, pilesAt, pileShowing, type Position } from '../../engine/position.js';
import { addressIn, type Operand, pilesNamed } from '../../language/operands.js';
import { hasTiers } from '../../match/game-parts.js';
import { positionOf } from '../../match/match.js';
import { moveText, writeMove } from '../../notation/move-text.js';
import type { Session } from '../../session/session.js';
import { PREFER } from '../settings/options.js';
import { sourcesMeant, targetsMeant, withNumbersAsRanks } from './cards-meant.js';
import type { MoveRequest, NamedMove, TypedMove } from './parse-move.js';

/** With the game's own address and name for a pile's word. */
function inGame(kind: GameKind, operand: Operand): Operand {
  if (operand instanceof Card) return operand;
  const address = addressIn(kind, operand);
  return { address, name: kind.namedPiles?.find((piles) => piles.address === address)?.name ?? operand.name };
}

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

/** A card that repeats, or a rank, may fit several moves. Any will do where they come to the same. */
function resolveAmong(game: Game, position: Position, typed: TypedMove, settings: Choices): Result<Transfer> {
  const request = hasTiers(game, position) ? withNumbersAsRanks(typed) : typed;
  const sources = sourcesMeant(game, position, request);
  if (!sources.ok) return sources;
  const targets = targetsMeant(game, position, request);
  if (!targets.ok) return targets;

  const attempts = sources.value.flatMap((source) =>
    targets.value
      .filter((target) => target !== source || targets.value.length === 1)
      .map((target) => resolveMove(game, position, { source, target }, settings)),
  );
  const moves = attempts.flatMap((attempt) => (attempt.ok ? [attempt.value] : []));
  if (moves.length < 2) return attempts.find((attempt) => attempt.ok) ?? itemAt(attempts, 0);
  const different = [...groupedBy(moves, (move) => outcomeOf(game, position, move)).values()];
  if (different.length === 1) return ok(itemAt(moves, 0));
  return askWhich(game, position, hasRepeats(position) ? different.map((same) => itemAt(same, 0)) : moves);
}

function askWhich(game: Game, position: Position, moves: readonly Transfer[]): Result<never> {
  const choices = new Set(moves.map((move) => toType(moveText(game, position, move))));
  return refuse(`Which do you mean: ${listed([...choices], 'or')}?`);
}

/** The same text for moves that differ in nothing that the player can tell. */
function outcomeOf(game: Game, position: Position, move: Transfer): string {
  if (hasRepeats(position)) {
    const { from, cards, to } = unwrap(route(position, move));
    const looks = (pile: Pile): string => (pile.faceDown > 0 ? pile.address : pile.cards.join());
    return `${looks(from)} ${cards.length} ${looks(to)}`;
  }
  if (!game.matchesRanks) return writeMove(move);
  const { piles } = unwrap(game.play(position, move)).position;
  return piles
    .map(({ cards }) => cards.map(({ rank }) => rank).join())
    .sort()
    .join(' ');
}

/** The one legal move that a request means, or why there is none. */
function resolveMove(
  game: Game,
  position: Position,
  request: NamedMove,
  settings: Choices,
): Result<Transfer> {
  const pairs = pairsMeant(game, position, request);
  if (pairs.length > 0) return pairs[1] ? askWhich(game, position, pairs) : ok(itemAt(pairs, 0));
  const offered = cardsOffered(position, inGame(game.kind, request.source));
  if (!offered.ok) return offered;
  const cards = offered.value;
  const target = typeof request.target === 'string' ? request.target : inGame(game.kind, request.target);
  if (typeof target === 'string') {
    // Of a build, the top card is meant first, and then as much of the build as can go. But to park the top card
    // on an empty pile is the last resort.
    const send = (card: Card): Result<Transfer> => sendAlone(game, position, card, target, settings);
    if (position.piles.some((pile) => pile.movesAsOne && pile.top === cards.at(-1))) {
      return send(itemAt(cards, 0));
    }
    const top = send(itemAt(cards, -1));
    if (top.ok && !isParking(position, top.value)) return top;
    return (
      cards
        .slice(0, -1)
        .map(send)
        .find((attempt) => attempt.ok) ?? top
    );
  }
  // Of one build, the longest part that fits is meant.
  const fitting = cards.filter((card) => sendTo(position, card, target).ok);
  if (!position.piles.some((pile) => fitting.every((card) => pile.cards.includes(card)))) {
    return refuse(
      `${listed(fitting.map(String), 'and')} ${fitting.length > 2 ? 'all' : 'both'} fit there: name the card.`,
    );
  }
  return sendTo(position, fitting[0] ?? nearestFit(position, cards, target), target);
}

/** The legal pairs that a request fits. Either card may come first, even one that only leaves with the card on it. */
function pairsMeant(game: Game, position: Position, { source, target }: NamedMove): Transfer[] {
  const card = source instanceof Card ? source : pilesAt(position, addressIn(game.kind, source))[0]?.top;
  if (!card || !position.piles.some(({ takesPartner }) => takesPartner)) return [];
  const partners = mapResult(game.places(position, card), (places) =>
    places.flatMap((word) => parseCard(word) ?? []),
  );
  return (partners.ok ? partners.value : [])
    .filter((partner) => typeof target === 'string' || target === partner)
    .map((partner) => pair(card, partner));
}

const isParking = (position: Position, { card, to }: Transfer): boolean =>
  to !== SUIT_PILES && pileReceiving(position, to, card)?.isEmpty === true;

/** Never empty. */
function cardsOffered(position: Position, source: Operand): Result<Card[]> {
  if (source instanceof Card) return mapResult(lift(position, source), () => [source]);
  return andThen(pilesNamed(position, source), (piles) => {
    const cards = allMovable(piles, position);
    if (cards.length > 0) return ok(cards);
    const { top, name } = itemAt(piles, 0);
    const leaving = top && itemAt(piles, 0).mayLeave(top, position);
    if (leaving && !leaving.ok) return leaving;
    return refuse(piles.length > 1 ? `The ${source.name} are empty.` : `${capitalised(name)} is empty.`);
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
    .map((move) => toType(moveText(game, position, move)));
  if (options.length === 0) return refuse(`${card} needs a destination, and no pile takes it right now.`);
  const bare = best.ok ? [`just ${toType(cardWord(card))}`] : [];
  return refuse(`${card} needs a destination: ${listed([...options, ...bare], 'or')}.`);
}

function sendTo(position: Position, card: Card, target: Operand): Result<Transfer> {
  const address =
    target instanceof Card
      ? addressOfTarget(position, card, target)
      : mapResult(pilesNamed(position, target), () => target.address);
  if (!address.ok) return address;
  const move = transferIn(position, card, address.value);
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
    return mapResult(pile.mayLand(card, 1, position), () => addressForMove(pile));
  });
}

/** When no card of a pile fits, the one whose refusal explains the most. */
function nearestFit(position: Position, cards: readonly Card[], target: Operand): Card {
  const top = itemAt(cards, -1);
  const { wantedRank } =
    position.piles.find((pile) =>
      target instanceof Card ? pile.cards.includes(target) : pile.address === target.address,
    ) ?? {};
  return wantedRank === undefined
    ? top
    : (cheapest(cards, (card) => Math.abs(card.rank - wantedRank)) ?? top);
}

/** The legal moves that a request means, one after another, or why there are none. */
export const movesMeant = ({ match, settings }: Session, request: MoveRequest): Result<Move[]> =>
  'notation' in request
    ? request.notation.read(positionOf(match), request.words)
    : mapResult(resolveAmong(match.game, positionOf(match), request, settings), (move) => [move]);
