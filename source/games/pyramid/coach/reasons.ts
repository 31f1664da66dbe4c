import { itemAt } from '../../../basics/lists.js';
import { unwrap } from '../../../basics/result.js';
import { inTimes, listed } from '../../../basics/text.js';
import { Card, KING, SUITS } from '../../../cards/card.js';
import { rankInWords } from '../../../cards/notation.js';
import type { Game } from '../../../engine/game.js';
import { unnamedCards } from '../../../engine/knowledge.js';
import { legalTransfers, replay } from '../../../engine/legal-moves.js';
import { countLeadingDraws, isSameMove, type Move, partnerIn, type Transfer } from '../../../engine/move.js';
import type { Position } from '../../../engine/position.js';
import { freeCardsOf, type Place, placeHolding, placesOf } from '../../shared/tiers.js';
import type { PyramidRules } from '../rules/options.js';
import { OUT, TOTAL } from '../rules/piles.js';
import { deckOf, discardOf, outOf } from '../rules/position.js';
import { canMeet } from '../solver/pyramid.js';

export const inRow = (position: Position, card: Card): string => {
  const place = placeHolding(position, card);
  return place ? `${card} in ${place.name}` : `${card}`;
};

export const cardsOfMove = (move: Transfer): Card[] => [move.card, partnerIn(move) ?? []].flat();
const plural = (rank: number): string => (rank === 6 ? 'sixes' : `${rankInWords(rank)}s`);

/** The cards that it could still leave with: any in the deck, seen or not, and any in the pyramid that is not in line with it. */
function partnersLeft(position: Position, place: Place, { overlap }: PyramidRules): Card[] {
  const partners = Card.all.filter(({ rank }) => rank + (place.top?.rank ?? 0) === TOTAL);
  return partners.filter((card) => {
    const other = placeHolding(position, card);
    return !outOf(position).cards.includes(card) && (!other || canMeet(place.place, other.place, overlap));
  });
}

const isStranded = (position: Position, place: Place, rules: PyramidRules): boolean =>
  place.top !== undefined && place.top.rank !== KING && partnersLeft(position, place, rules).length === 0;

/** Why every partner but one is of no use. */
function othersOf(position: Position, kept: Card): string {
  const gone = outOf(position).cards.filter(({ rank }) => rank === kept.rank).length;
  return gone === SUITS.length - 1
    ? `The other three ${plural(kept.rank)} are gone`
    : `The other ${plural(kept.rank)} cannot serve`;
}

/** The card that a pair would leave with no partner, and the one of the pair that it needs. */
export function strandedBy(
  position: Position,
  move: Transfer,
  rules: PyramidRules,
): { card: Card; needs: Card } | undefined {
  const taken = cardsOfMove(move);
  for (const place of placesOf(position)) {
    const [needs, other] = partnersLeft(position, place, rules);
    if (place.top && !taken.includes(place.top) && needs && !other && taken.includes(needs)) {
      return { card: place.top, needs };
    }
  }
  return undefined;
}

export function whyLost(position: Position, rules: PyramidRules): string | undefined {
  const { top } = placesOf(position).find((place) => isStranded(position, place, rules)) ?? {};
  return (
    top &&
    `No win is left: every ${rankInWords(TOTAL - top.rank)} is gone, or lies above or below ${inRow(position, top)}.`
  );
}

/** Why the first of these moves is made, and why a pair that is there is left. */
export function explainLine(
  game: Game,
  rules: PyramidRules,
  start: Position,
  moves: readonly Move[],
): string {
  const first = itemAt(moves, 0);
  const reason =
    first.kind === 'draw' ? explainDraws(game, start, moves) : explainRemoval(game, start, first);
  return [reason, ...whyKept(start, rules, moves)].join(' ');
}

function explainRemoval(game: Game, start: Position, move: Transfer): string {
  const { position } = unwrap(game.play(start, move));
  if (game.isWon(position)) return 'It wins.';
  const freed = freeCardsOf(position).filter((card) => !freeCardsOf(start).includes(card));
  const fromPyramid = cardsOfMove(move).filter((card) => placeHolding(start, card));
  const underDiscard =
    cardsOfMove(move).includes(discardOf(start).top ?? Card.unknown()) && discardOf(position).top;
  const gain =
    freed.length > 0
      ? `uncovers ${listed(freed.map(String), 'and')}`
      : fromPyramid.length > 0
        ? `takes ${fromPyramid.length > 1 ? 'two cards' : 'a card'} off the pyramid`
        : underDiscard
          ? `brings back ${underDiscard} in the discard`
          : 'thins the deck';
  return move.to === OUT ? `A king needs no partner, and it ${gain}.` : `It ${gain}.`;
}

function explainDraws(game: Game, start: Position, moves: readonly Move[]): string {
  const count = countLeadingDraws(moves);
  const next = moves[count];
  if (next?.kind !== 'transfer') {
    const unseen = unnamedCards(start).length;
    return unseen > 1
      ? `Draw to see more of the deck, where ${unseen} cards are still unseen.`
      : `Draw ${inTimes(count)}.`;
  }
  const { top } = deckOf(itemAt(unwrap(replay(game, start, moves.slice(0, count))), -1));
  const [drawn = next.card, other] = cardsOfMove(next).sort((a, b) => Number(b === top) - Number(a === top));
  return `Draw ${inTimes(count)}, to ${drawn}, which ${other ? `pairs with ${inRow(start, other)}` : 'leaves alone'}.`;
}

/** For a pair that could be taken now, and that the line breaks up or draws past. */
function whyKept(start: Position, rules: PyramidRules, moves: readonly Move[]): string[] {
  const planned = moves.flatMap((move) => (move.kind === 'transfer' ? [move] : []));
  const left = legalTransfers(start).filter(
    (move) =>
      cardsOfMove(move).some((card) => placeHolding(start, card)) &&
      !planned.some((each) => isSameMove(each, move)),
  );
  for (const move of left) {
    const stranded = strandedBy(start, move, rules);
    if (stranded) {
      return [
        `${othersOf(start, stranded.needs)}, so keep ${stranded.needs} for ${inRow(start, stranded.card)}.`,
      ];
    }
  }
  for (const card of left.flatMap(cardsOfMove)) {
    const other = planned.slice(1).find((each) => cardsOfMove(each).includes(card));
    const partner = other && cardsOfMove(other).find((each) => each !== card);
    if (partner) return [`Keep ${card} for ${inRow(start, partner)}.`];
  }
  const [passed] = moves[0]?.kind === 'draw' ? left : [];
  return passed && partnerIn(passed)
    ? [`Leave ${listed(cardsOfMove(passed).map(String), 'and')}: each may have a better use.`]
    : [];
}
