import { itemAt, sum } from '../../basics/lists.js';
import { unwrap } from '../../basics/result.js';
import type { Card } from '../../cards/card.js';
import type { GameEvent, Played, Travel } from '../../engine/events.js';
import type { Game } from '../../engine/game.js';
import { isSpareEmptyPile, legalMoves } from '../../engine/legal-moves.js';
import { type Move, transferIn } from '../../engine/move.js';
import { DECK, DISCARD, type Pile, SUIT_PILES } from '../../engine/pile.js';
import type { Position } from '../../engine/position.js';

/* A decision is a move that cannot be taken straight back. Any other move is a shuffle. */

/** A move, the position that it is made in, and what comes of it. */
export type Step = Played & { readonly move: Move; readonly before: Position };

export const stepOf = (game: Game, before: Position, move: Move): Step => ({
  move,
  before,
  ...unwrap(game.play(before, move)),
});

/** Of empty piles that are alike, only the first is tried. */
export const stepsFrom = (game: Game, position: Position): Step[] =>
  legalMoves(game, position)
    .filter((move) => move.kind !== 'transfer' || !isSpareEmptyPile(position, move))
    .map((move) => stepOf(game, position, move));

/** The move of cards that takes this one straight back, if there is one. */
export function moveBack(game: Game, { before, position, events }: Step): Move | undefined {
  const travel = onlyTravel(events);
  if (!travel) return undefined;
  const source = itemAt(before.piles, travel.from);
  const back = transferIn(position, itemAt(travel.cards, 0), source.address);
  const played = game.play(position, back);
  const travelBack = played.ok && onlyTravel(played.value.events);
  if (!travelBack) return undefined;
  const { cards } = itemAt(played.value.position.piles, travelBack.to);
  const isAsBefore =
    cards.length === source.cards.length && cards.every((card, index) => card === source.cards[index]);
  return isAsBefore ? back : undefined;
}

/** Nothing if more came of the move, such as a card turning over. */
const onlyTravel = ([event, ...more]: readonly GameEvent[]): Travel | undefined =>
  event?.kind === 'moved' && more.length === 0 ? event : undefined;

const APPEAL = {
  leavesFree: 7,
  turnsCard: 4,
  goesUp: 3,
  freesCardToGoUp: 3,
  builds: 2,
  emptiesPile: 2,
  leavesDiscard: 1,
  freesCardToBuild: 1,
};

/** What a move is seen to gain. It is 0 for one that parks a card to no purpose, or takes it off its suit pile. */
export const appealOf = ({ events, position }: Step): number =>
  sum(events.map((event) => appealOfEvent(event, position)));

function appealOfEvent(event: GameEvent, after: Position): number {
  const isOfDeck = (pile: number): boolean => [DECK, DISCARD].includes(itemAt(after.piles, pile).address);
  if (event.kind === 'turned') return isOfDeck(event.pile) ? 0 : APPEAL.turnsCard;
  if (event.kind !== 'removed') return event.kind === 'moved' ? gainOf(event, after) : 0;
  // What leaves play with no partner costs nothing, and so looks better than any pair.
  return !event.partner ? APPEAL.leavesFree : isOfDeck(event.from) ? 0 : APPEAL.goesUp;
}

function gainOf({ from, to, onto }: Travel, after: Position): number {
  const [source, target] = [itemAt(after.piles, from), itemAt(after.piles, to)];
  if (source.address === SUIT_PILES) return 0;
  const landing = target.address === SUIT_PILES ? APPEAL.goesUp : onto ? APPEAL.builds : 0;
  if (source.address === DISCARD) return landing || APPEAL.leavesDiscard;
  if (!source.top) return landing && landing + APPEAL.emptiesPile;
  return landing + gainOfFreeing(source.top, source, after);
}

function gainOfFreeing(card: Card, source: Pile, position: Position): number {
  const takers = position.piles.filter((pile) => pile !== source && pile.mayLand(card, 1, position).ok);
  if (takers.some(({ address }) => address === SUIT_PILES)) return APPEAL.freesCardToGoUp;
  return takers.some(({ isEmpty }) => !isEmpty) ? APPEAL.freesCardToBuild : 0;
}
