import { unwrap } from '../../../basics/result.js';
import { inTimes, inWords, listed } from '../../../basics/text.js';
import type { Card } from '../../../cards/card.js';
import type { Game } from '../../../engine/game.js';
import { replay } from '../../../engine/legal-moves.js';
import { beforeFirstDraw, countLeadingDraws, type Move } from '../../../engine/move.js';
import type { Position } from '../../../engine/position.js';
import { freeCardsOf, isFree, type Place, placesOf } from '../../shared/tiers.js';
import { playable } from '../rules/moves.js';
import type { TriPeaksRules } from '../rules/options.js';
import { areNeighbours } from '../rules/peaks.js';
import { discardOf } from '../rules/position.js';

const names = (cards: readonly Card[]): string => listed(cards.map(String), 'and');
const cardsIn = (moves: readonly Move[]): Card[] =>
  moves.flatMap((move) => (move.kind === 'transfer' ? [move.card] : []));

/** The cards of a line's first streak, and how many others they set free. */
export function streakOf(
  game: Game,
  start: Position,
  line: readonly Move[],
): { cards: Card[]; freed: number } {
  const moves = beforeFirstDraw(line);
  const end = unwrap(replay(game, start, moves)).at(-1) ?? start;
  const isCovered = (position: Position, place: Place): boolean => !place.isEmpty && !isFree(place, position);
  const covered = (position: Position): number =>
    placesOf(position).filter((place) => isCovered(position, place)).length;
  return { cards: cardsIn(moves), freed: covered(start) - covered(end) };
}

export const cardsInWords = (count: number): string => (count === 1 ? 'a card' : `${inWords(count)} cards`);

/** The streak of a line in which a card is played, if the line draws first. */
export function laterStreakWith(line: readonly Move[], card: Card): Card[] | undefined {
  const at = line.findIndex((move) => move.kind === 'transfer' && move.card === card);
  const draw = line.slice(0, Math.max(0, at)).findLastIndex(({ kind }) => kind === 'draw');
  return draw < 0 ? undefined : cardsIn(beforeFirstDraw(line.slice(draw + 1)));
}

export function explainLine(
  game: Game,
  rules: TriPeaksRules,
  start: Position,
  moves: readonly Move[],
): string {
  const { cards, freed } = streakOf(game, start, moves);
  const [first, ...rest] = cards;
  if (!first) return explainDraw(rules, start, moves);
  const gain = freed > 0 ? `uncovers ${cardsInWords(freed)}` : undefined;
  if (rest.length === 0) return gain ? `It ${gain}.` : 'It takes a card off the peaks, at no cost in draws.';
  return `${names(rest)} ${rest.length > 1 ? 'follow' : 'follows'} it${gain ? `, and the streak ${gain}` : ''}.`;
}

/** Players take a draw for a fault while a card can be played, so that card's use is told. */
function explainDraw({ wrap }: TriPeaksRules, start: Position, moves: readonly Move[]): string {
  const [card] = playable(start);
  const count = countLeadingDraws(moves);
  const lead = count > 1 ? `Draw ${inTimes(count)}` : 'Draw';
  if (!card) return `${lead}: no card plays on ${discardOf(start).top}.`;
  const later = laterStreakWith(moves, card)?.filter((each) => each !== card);
  if (later?.[0]) return `${lead}, and leave ${card}: it is needed later, in a streak with ${names(later)}.`;
  const linked = freeCardsOf(start).filter(({ rank }) => areNeighbours(rank, card.rank, wrap));
  const use =
    linked.length > 0
      ? `it can link a later streak to ${listed(linked.map(String), 'or')}`
      : 'it can link a later streak, with cards that are still covered';
  return `${lead}, and leave ${card}: ${use}.`;
}
