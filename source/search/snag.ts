import { itemAt } from '../basics/lists.js';
import { unwrap } from '../basics/result.js';
import type { Card } from '../cards/card.js';
import { isTravel, type Travel } from '../engine/events.js';
import type { Game } from '../engine/game.js';
import { cardMoved, DRAW, type Move, transferIn } from '../engine/move.js';
import { DECK, DISCARD, type Pile, SUIT_PILES } from '../engine/pile.js';
import { pilesAt, type Position } from '../engine/position.js';

/*
 * What a move costs shows when a better line is tried after it. The two differ by that move alone, so the first step
 * that can no longer be made is its doing.
 */

export type Snag = {
  /** What the move did. */
  readonly played: Travel;
  /** The step that it stops. */
  readonly wanted: Travel;
  /** How many steps of the line come before it, draws aside. */
  readonly stepsBefore: number;
  /** Nothing if the move is not itself what is in the way. */
  readonly cause: Cause | undefined;
};

export type Cause =
  /** It lies on the card that should move. */
  | 'card-covered'
  /** It lies where that card should go. */
  | 'place-covered'
  /** It has left the table, and that card should go on it. */
  | 'place-gone'
  /** It fills an empty pile that the step needs. */
  | 'no-room'
  /** Drawing no longer brings that card to the top. */
  | 'out-of-reach';

/** The move and then as much of the line as can still be played. With no snag, that is all of it. */
export type Sequel = { readonly moves: readonly Move[]; readonly snag?: Snag };

/** For a legal move and a legal line from the same position. */
export function tryLineAfter(game: Game, start: Position, move: Move, line: readonly Move[]): Sequel {
  const first = unwrap(game.play(start, move));
  const played = first.events.find(isTravel);
  const moves = [move];
  let { position } = first;
  for (const [index, wanted] of stepsOf(game, start, line).entries()) {
    if (!played || game.isWon(position)) break;
    if (isDone(position, wanted)) continue;
    const way = wayToMake(game, position, wanted);
    if (way) {
      moves.push(...way.moves);
      ({ position } = way);
    } else if (wanted.cards[0] !== played.cards[0]) {
      // Where the move's own card lies matters only once it is in another's way.
      return {
        moves,
        snag: { played, wanted, stepsBefore: index, cause: causeOf(position, played, wanted) },
      };
    }
  }
  return { moves };
}

/** Draws to the discard are left out, since they are only the way to a card. A dealt row is one step. */
export function stepsOf(game: Game, start: Position, line: readonly Move[]): Travel[] {
  let position = start;
  return line.flatMap((move) => {
    const played = unwrap(game.play(position, move));
    const travels = played.events.filter(isTravel);
    ({ position } = played);
    return travels[0]?.kind === 'dealt'
      ? travels.slice(0, 1)
      : travels.filter(({ kind }) => kind === 'moved' || kind === 'went-up');
  });
}

export const pileHolding = ({ piles }: Position, card: Card | undefined): Pile | undefined =>
  piles.find(({ cards }) => card !== undefined && cards.includes(card));

const isSameKind = (a: Pile | undefined, b: Pile | undefined): boolean => a?.constructor === b?.constructor;

function isDone(position: Position, { cards: [card], onto, to }: Travel): boolean {
  const home = pileHolding(position, card);
  return (
    home !== undefined &&
    isSameKind(home, position.piles[to]) &&
    home.cards[home.cards.findIndex((each) => each === card) - 1] === onto
  );
}

type Way = { readonly moves: readonly Move[]; readonly position: Position };

/** The step goes onto the same card or its double, or into any empty pile of the same kind. */
function wayToMake(game: Game, start: Position, { kind, cards, onto, to }: Travel): Way | undefined {
  const card = itemAt(cards, 0);
  const ready = kind === 'dealt' ? { moves: [], position: start } : drawTo(game, start, card);
  if (!ready) return undefined;
  const { position } = ready;
  const takes = (pile: Pile): boolean =>
    isSameKind(pile, position.piles[to]) &&
    (onto ? pile.cards.includes(onto) || pile.top?.isLike(onto) === true : pile.isEmpty);
  const tries =
    kind === 'dealt'
      ? [DRAW]
      : position.piles.filter(takes).map(({ address }) => transferIn(position, card, address));
  for (const move of tries) {
    const next = game.play(position, move);
    // A move names a card by its face, so it may have taken the double that lies on this one.
    const isMeant = next.ok && (move.kind === 'draw' || cardMoved(position, move) === card);
    if (next.ok && isMeant) return { moves: [...ready.moves, move], position: next.value.position };
  }
  return undefined;
}

/** No draw at all for a card that is on the table. A second whole pass brings up no card that the first does not. */
function drawTo(game: Game, start: Position, card: Card): Way | undefined {
  const moves: Move[] = [];
  let [position, recycles] = [start, 0];
  while (isInDeck(position, card) && pilesAt(position, DISCARD)[0]?.top !== card) {
    const next = game.play(position, DRAW);
    recycles += Number(next.ok && next.value.events[0]?.kind === 'recycled');
    if (!next.ok || recycles > 1) return undefined;
    moves.push(DRAW);
    ({ position } = next.value);
  }
  return { moves, position };
}

/** Or in the discard. */
export const isInDeck = (position: Position, card: Card): boolean =>
  [DECK, DISCARD].includes(pileHolding(position, card)?.address ?? '');

function causeOf(position: Position, played: Travel, wanted: Travel): Cause | undefined {
  const [own, card, { onto }] = [itemAt(played.cards, 0), itemAt(wanted.cards, 0), wanted];
  const ownPile = pileHolding(position, own);
  const liesUnder = (other: Card | undefined): boolean =>
    other !== undefined && ownPile?.cards[ownPile.cards.indexOf(own) - 1] === other;
  if (wanted.kind === 'dealt') return undefined;
  if (onto && liesUnder(onto)) return 'place-covered';
  if (onto === own && !isSameKind(ownPile, position.piles[wanted.to])) return 'place-gone';
  if (
    ownPile?.cards.includes(card) &&
    liesUnder(played.onto) &&
    ownPile.cards.indexOf(card) < ownPile.cards.indexOf(own)
  ) {
    const lifted = ownPile.mayLeave(card, position);
    if (!lifted.ok || lifted.value.length > wanted.cards.length) return 'card-covered';
  }
  const hasPlace = onto ? pileHolding(position, onto)?.top === onto : false;
  if (isInDeck(position, card) && (hasPlace || position.piles[wanted.to]?.isEmpty)) return 'out-of-reach';
  const fillsEmptyPile = !played.onto && ownPile?.cards[0] === own && ownPile.address !== SUIT_PILES;
  return fillsEmptyPile && (!onto || hasPlace) ? 'no-room' : undefined;
}
