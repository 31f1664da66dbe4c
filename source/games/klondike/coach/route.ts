import { sum } from '../../../basics/lists.js';
import { unwrap } from '../../../basics/result.js';
import { type Card, KING } from '../../../cards/card.js';
import { cardsThatTravelled } from '../../../engine/events.js';
import type { Game } from '../../../engine/game.js';
import { DRAW, type Move, route, transfer, type Transfer } from '../../../engine/move.js';
import { type Pile, SUIT_PILES } from '../../../engine/pile.js';
import { type Position, suitHeight } from '../../../engine/position.js';
import { mayBuild } from '../../shared/builds.js';
import { readRules } from '../rules/options.js';
import { basesOf, discardOf, type KlondikePosition, suitPilesOf, tablePilesOf } from '../rules/position.js';
import { cardOf, idOf, suitOf } from '../solver/card-sets.js';
import { cardOfStep, DRAW_STEP, isUp, type Packed } from '../solver/packed.js';
import { isSurelySafe } from '../solver/safe-cards.js';
import { FAMILIES, firstAdvance } from './plans.js';
import type { State } from './state.js';

/** Far more than a family has members. */
const MOST_POSITIONS = 3000;

/**
 * The real moves up to a plan's first advance: the draws, and then the fewest moves within the family. Being
 * the fewest, they stay the same way there as they are played. Nothing if autoplay makes it impossible.
 */
export function routeTo(
  game: Game<KlondikePosition>,
  start: KlondikePosition,
  plan: State,
): Move[] | undefined {
  const advance = firstAdvance(plan);
  if (advance.step === DRAW_STEP) return [DRAW];
  const card = cardOf(cardOfStep(advance.step));
  const moves: Move[] = [];
  let position = start;
  while (moves.length < advance.draws) {
    const played = unwrap(game.play(position, DRAW));
    moves.push(DRAW);
    // Autoplay has taken a card, so there is a new decision to make.
    if (played.events.length > 1) return moves;
    position = played.position;
  }
  const goals = new Set(FAMILIES.of(advance.position).map((member) => member.position.suits));
  const goesUp = isUp(advance.step);
  const raised = goesUp ? 1 << (suitOf(idOf(card)) * 4) : 0;
  const rest = withinFamily(game, position, (here) =>
    goals.has(suitsOf(here) + raised) ? placing(here, card, goesUp) : undefined,
  );
  return rest && [...moves, ...rest];
}

/** The moves to the member of the family that has these suit heights. */
export const routeToMember = (
  game: Game<KlondikePosition>,
  start: KlondikePosition,
  { suits }: Packed,
): Move[] | undefined => withinFamily(game, start, (here) => (suitsOf(here) === suits ? [] : undefined));

const suitsOf = (position: Position): number =>
  sum(suitPilesOf(position).map(({ top }) => (top ? top.rank << (suitOf(idOf(top)) * 4) : 0)));

/** It asks no pile, as a refusal takes long to put into words. */
const fits = (card: Card, { top }: Pile): boolean => (top ? mayBuild(card, top) : card.rank === KING);

/** Of two parents it takes the one whose suit is further behind, which will stay down longer. */
function placing(position: Position, card: Card, goesUp: boolean): Move[] | undefined {
  const height = ({ top }: Pile): number => (top ? suitHeight(position, top.suit) : 0);
  const piles = goesUp
    ? [SUIT_PILES]
    : tablePilesOf(position)
        .filter((pile) => fits(card, pile))
        .sort((a, b) => height(a) - height(b))
        .map(({ address }) => address);
  const move = piles.map((address) => transfer(card, address)).find((each) => route(position, each).ok);
  return move && [move];
}

/** The last move from here, or none if none is needed. Nothing if the way does not end here. */
type Finish = (position: KlondikePosition) => Move[] | undefined;

/** A hop between twins serves only to uncover a card that then goes up, unless it hides one from autoplay. */
function withinFamily(
  game: Game<KlondikePosition>,
  start: KlondikePosition,
  finish: Finish,
): Move[] | undefined {
  const direct = fewestMoves(game, start, finish, (position, move) => !isIdleHop(position, move));
  return (
    direct ?? (readRules(game.rules).autoplay ? fewestMoves(game, start, finish, () => true) : undefined)
  );
}

function isIdleHop(position: Position, { card, to }: Transfer): boolean {
  const { cards } = tablePilesOf(position).find((pile) => pile.cards.includes(card)) ?? {};
  if (!cards || to === SUIT_PILES) return false;
  const parent = cards[cards.indexOf(card) - 1];
  return !parent || suitHeight(position, parent.suit) !== parent.rank - 1;
}

/** Breadth first, over the moves that can be undone. */
function fewestMoves(
  game: Game<KlondikePosition>,
  start: KlondikePosition,
  finish: Finish,
  isWorthTrying: (position: Position, move: Transfer) => boolean,
): Move[] | undefined {
  const keyOf = (position: Position): string =>
    tablePilesOf(position)
      .map(({ faceUp }) => faceUp.join(''))
      .sort()
      .join();
  const atOnce = finish(start);
  if (atOnce) return atOnce;
  const ways = new Map([[keyOf(start), { position: start, moves: [] as Move[] }]]);
  const fixed = cardsInPlace(start);
  for (const { position, moves } of ways.values()) {
    for (const move of ways.size > MOST_POSITIONS ? [] : looseMoves(position, fixed)) {
      if (!isWorthTrying(position, move)) continue;
      const next = unwrap(game.play(position, move));
      const key = keyOf(next.position);
      // Autoplay may take a card for good, which leaves the family.
      const leaves = cardsThatTravelled(next.events).some((card) => fixed.has(card));
      if (leaves || ways.has(key)) continue;
      const last = finish(next.position);
      if (last) return [...moves, move, ...last];
      ways.set(key, { position: next.position, moves: [...moves, move] });
    }
  }
  return undefined;
}

/** The moves of the cards that are not fixed. */
function looseMoves(position: Position, fixed: ReadonlySet<Card>): Transfer[] {
  const table = tablePilesOf(position);
  const moves: Transfer[] = [];
  for (const { top } of table) {
    if (top && !fixed.has(top) && suitHeight(position, top.suit) === top.rank - 1) {
      moves.push(transfer(top, SUIT_PILES));
    }
  }
  const addPlacings = (card: Card, isUp: boolean): void => {
    for (const pile of table) {
      if (fits(card, pile) && !(isUp && isSurelySafe(position, card))) {
        moves.push(transfer(card, pile.address));
      }
    }
  };
  for (const { top } of suitPilesOf(position)) if (top) addPlacings(top, true);
  for (const { faceUp } of table) for (const card of faceUp) if (!fixed.has(card)) addPlacings(card, false);
  return moves;
}

/** The bases and the discard: moving one of them cannot be undone. */
const cardsInPlace = (position: Position): Set<Card> =>
  new Set([...discardOf(position).cards, ...basesOf(position)]);
