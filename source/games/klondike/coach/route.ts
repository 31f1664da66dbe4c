import { itemAt, sum } from '../../../basics/lists.js';
import { unwrap } from '../../../basics/result.js';
import type { Card } from '../../../cards/card.js';
import { cardsThatTravelled } from '../../../engine/events.js';
import type { Game } from '../../../engine/game.js';
import { legalTransfers } from '../../../engine/legal-moves.js';
import { DRAW, type Move, route, transfer, type Transfer } from '../../../engine/move.js';
import { type Pile, SUIT_PILES } from '../../../engine/pile.js';
import { type Position, suitHeight } from '../../../engine/position.js';
import { readRules } from '../rules/options.js';
import { basesOf, discardOf, type KlondikePosition, suitPilesOf, tablePilesOf } from '../rules/position.js';
import { CARD_IDS, cardOf, idOf, NO_CARD, suitOf } from '../solver/card-sets.js';
import { cardOfStep, DRAW_STEP, isUp, type Packed, type Step } from '../solver/packed.js';
import { isSurelySafe } from '../solver/safe-cards.js';
import { firstAdvance, type Plan } from './plans.js';
import type { Situation } from './situation.js';

/** Far more than a family has members. */
const MOST_POSITIONS = 3000;

/**
 * The real moves up to a plan's first advance: the draws, and then the fewest moves within the family. Being
 * the fewest, they stay the same way there as they are played. Nothing if autoplay makes it impossible.
 */
export function routeTo(game: Game<KlondikePosition>, situation: Situation, plan: Plan): Move[] | undefined {
  const index = firstAdvance(plan);
  const [step, before] = [itemAt(plan.steps, index), itemAt(plan.states, index)];
  if (step === DRAW_STEP && index === 0) return [DRAW];
  const card = cardOf(cardOfStep(step));
  const moves: Move[] = [];
  let position = situation.position;
  for (
    let draws = situation.after(before, step).draws;
    draws > 0 && discardOf(position).top !== card;
    draws--
  ) {
    const played = unwrap(game.play(position, DRAW));
    moves.push(DRAW);
    // Autoplay has taken a card, so there is a new decision to make.
    if (played.events.length > 1) return moves;
    position = played.position;
  }
  const goals = new Set(situation.family(itemAt(plan.states, index + 1).position).map(({ suits }) => suits));
  const raised = isUp(step) ? 1 << (suitOf(idOf(card)) * 4) : 0;
  const turns = before.position.isBase(idOf(card)) && situation.deal.depth[idOf(card)]! > 0;
  const rest = withinFamily(game, position, (here) => {
    const suits = suitsOf(here) + raised;
    // After a turn-over the family depends on the card, so the one before it is compared.
    const fits = turns ? isSameAfterTurn(situation, before.position, step, suits - raised) : goals.has(suits);
    return fits ? placesFor(here, card, isUp(step)) : [];
  });
  return rest && [...moves, ...rest];
}

/** The moves to the member of the family that has these suit heights. */
export const routeToMember = (
  game: Game<KlondikePosition>,
  start: KlondikePosition,
  { suits }: Packed,
): Move[] | undefined => withinFamily(game, start, (here) => (suitsOf(here) === suits ? 'here' : []));

function isSameAfterTurn(situation: Situation, before: Packed, step: Step, suits: number): boolean {
  const blind = { ...situation.deal, beneath: new Int8Array(CARD_IDS).fill(NO_CARD) };
  const after = before.after(step, blind);
  after.clearedPiles--;
  const raised = after.suits - before.suits;
  return situation.family(after).some((member) => member.suits === suits + raised);
}

const suitsOf = (position: Position): number =>
  sum(suitPilesOf(position).map(({ top }) => (top ? top.rank << (suitOf(idOf(top)) * 4) : 0)));

/** Of two parents it takes the one whose suit is further behind, which will stay down longer. */
export function placesFor(position: Position, card: Card, goesUp: boolean): Move[] {
  const height = ({ top }: Pile): number => (top ? suitHeight(position, top.suit) : 0);
  const piles = goesUp
    ? [SUIT_PILES]
    : tablePilesOf(position)
        .toSorted((a, b) => height(a) - height(b))
        .map(({ address }) => address);
  return piles.map((address) => transfer(card, address)).filter((move) => route(position, move).ok);
}

/** The last move from here, if there is one; or "here", if none is needed. */
type Finish = (position: KlondikePosition) => Move[] | 'here';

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
  const ways = new Map([[keyOf(start), { position: start, moves: [] as Move[] }]]);
  const fixed = cardsInPlace(start);
  for (const { position, moves } of ways.values()) {
    const last = finish(position);
    if (last === 'here') return moves;
    if (last[0]) return [...moves, last[0]];
    for (const move of ways.size > MOST_POSITIONS ? [] : legalTransfers(position)) {
      if (fixed.has(move.card) || !isWorthTrying(position, move)) continue;
      const isSafelyUp =
        suitHeight(position, move.card.suit) >= move.card.rank && isSurelySafe(position, move.card);
      if (isSafelyUp) continue;
      const next = unwrap(game.play(position, move));
      const key = keyOf(next.position);
      // Autoplay may take a card for good, which leaves the family.
      const leaves = cardsThatTravelled(next.events).some((card) => fixed.has(card));
      if (!leaves && !ways.has(key)) ways.set(key, { position: next.position, moves: [...moves, move] });
    }
  }
  return undefined;
}

/** The bases and the discard: moving one of them cannot be undone. */
const cardsInPlace = (position: Position): Set<Card> =>
  new Set([...discardOf(position).cards, ...basesOf(position)]);
