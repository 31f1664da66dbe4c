import { itemAt, sum } from '../../../basics/lists.js';
import { andThen, mapResult, ok, refuse, type Result } from '../../../basics/result.js';
import { type Card, KING } from '../../../cards/card.js';
import { cardWord } from '../../../cards/notation.js';
import { isTravel, type Played } from '../../../engine/events.js';
import { legalTransfers } from '../../../engine/legal-moves.js';
import {
  DRAW,
  follow,
  lift,
  type Move,
  pair,
  partnerIn,
  type Route,
  route,
  type Transfer,
} from '../../../engine/move.js';
import type { Address } from '../../../engine/pile.js';
import { pileReceiving, type Position } from '../../../engine/position.js';
import { turnDiscardOver } from '../../shared/passes.js';
import { inRows, placesOf } from '../../shared/tiers.js';
import type { PyramidRules } from './options.js';
import { OUT, TOTAL, withArticle } from './piles.js';
import { deckOf, discardOf, outOf, PYRAMID, type PyramidPosition } from './position.js';

type Made = Played<PyramidPosition>;

/** `rows` are for clearing each row, from the top. */
export const POINTS = { removal: 5, rows: [500, 250, 150, 100, 75, 50, 25] };

export function makeMove(position: PyramidPosition, move: Move, rules: PyramidRules): Result<Made> {
  if (move.kind === 'transfer') {
    return mapResult(routeOf(position, move), (agreed) => remove(position, agreed));
  }
  const [from, to] = [deckOf(position), discardOf(position)];
  return from.top
    ? ok(follow(position, { from, cards: [from.top], to }, 'drew'))
    : turnDiscardOver(position, rules.passes);
}

/** A pair may be named in either order, though only the upper card of two that overlap can be picked up. */
function routeOf(position: PyramidPosition, move: Transfer): Result<Route> {
  const partner = partnerIn(move);
  const direct = route(position, move);
  if (direct.ok || !partner) return direct;
  const reversed = route(position, pair(partner, move.card));
  // The rules know a card as a partner only while it is on top of its pile, so the other order has the better reason.
  return reversed.ok || !pileReceiving(position, move.to, move.card) ? reversed : direct;
}

function remove(start: PyramidPosition, { from, to }: Route): Made {
  const sources = to === outOf(start) ? [from] : [from, to];
  let made: Made = { position: start, events: [] };
  for (const source of sources) {
    const partner = sources.find((other) => other !== source)?.top;
    const way = { from: source, cards: source.cards.slice(-1), to: outOf(made.position) };
    const { position, events } = follow(made.position, way, 'removed');
    const told = events.map((event) => (isTravel(event) ? { ...event, onto: undefined, partner } : event));
    made = { position, events: [...made.events, ...told] };
  }
  const score = start.score + POINTS.removal + pointsForRows(made.position) - pointsForRows(start);
  // Both cards have left before any that they uncover is told.
  const events = [...made.events.filter(isTravel), ...made.events.filter((event) => !isTravel(event))];
  return { position: { ...made.position, score }, events };
}

const pointsForRows = (position: Position): number =>
  sum(
    inRows(PYRAMID, placesOf(position)).map((row, index) =>
      row.every(({ isEmpty }) => isEmpty) ? itemAt(POINTS.rows, index) : 0,
    ),
  );

/** The pyramid's cards first, as taking those is what wins. */
export function places(position: Position, card: Card): Result<Address[]> {
  const partners = legalTransfers(position).flatMap((move) =>
    move.card === card ? move.to : partnerIn(move) === card ? cardWord(move.card) : [],
  );
  const inPyramid = placesOf(position).map(({ ownAddress }) => ownAddress);
  const ordered = [...new Set([...partners.filter((each) => inPyramid.includes(each)), ...partners])];
  if (ordered.length > 0) return ok(ordered);
  return andThen(lift(position, card), () =>
    refuse(`${card} needs ${withArticle(TOTAL - card.rank)}, and none is free.`),
  );
}

export const defaultPlace = (_: Position, card: Card): Result<Address> | undefined =>
  card.rank === KING ? ok(OUT) : undefined;

/** No card can leave, now or after any draw. An unseen card of the deck could be anything. */
export function isStuck(start: PyramidPosition, rules: PyramidRules): boolean {
  for (let position = start; position.pass < start.pass + 2;) {
    if (deckOf(position).top?.isKnown === false || legalTransfers(position).length > 0) return false;
    const next = makeMove(position, DRAW, rules);
    if (!next.ok) break;
    ({ position } = next.value);
  }
  return true;
}
