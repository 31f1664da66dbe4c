import { listed } from '../../../basics/text.js';
import { Card, KING } from '../../../cards/card.js';
import { isTravel, type Travel } from '../../../engine/events.js';
import type { Game } from '../../../engine/game.js';
import { unnamedCards } from '../../../engine/knowledge.js';
import { countLeadingDraws, type Move, route, transfer } from '../../../engine/move.js';
import { SUIT_PILES } from '../../../engine/pile.js';
import type { Position } from '../../../engine/position.js';
import { mayBuild } from '../../shared/builds.js';
import { playUntil } from '../../shared/purpose.js';
import type { KlondikeRules } from '../rules/options.js';
import { basesOf, deckOf, discardOf, type KlondikePosition, tablePilesOf } from '../rules/position.js';

const LOOK_FIRST = 'Knowing what it holds shows which cards to play, and the ones passed come round again.';

/** The reason for the coach's plan, and for a move that it leaves out though most players would make it. */
export function explainPlan(
  game: Game<KlondikePosition>,
  rules: KlondikeRules,
  start: KlondikePosition,
  plan: readonly Move[],
  isClearlyWorse: (move: Move) => boolean,
): string {
  if (plan.length === 0) return 'No card can be turned over any more, and no win is left.';
  const reason = game.explainLine(start, plan);
  const line = playUntil(game, start, plan, () => false);
  const travels = line.flatMap(({ events }) => events.filter(isTravel)).filter(({ kind }) => kind !== 'drew');
  const draws = countLeadingDraws(plan);
  if (draws === 0) return [reason, ...leaveDown(start, travels, isClearlyWorse)].join(' ');
  if (isFirstLook(start, rules)) return `${reason} ${LOOK_FIRST}`;
  const passed = [start, ...line.map(({ position }) => position)].slice(0, draws);
  return [reason, ...passed.flatMap((position) => whyPassed(position, rules, travels)).slice(0, 1)].join(' ');
}

const isFirstLook = (position: KlondikePosition, { passes }: KlondikeRules): boolean =>
  position.pass < passes &&
  discardOf(position).isEmpty &&
  deckOf(position).cards.every((card) => !card.isKnown);

const mayGoUp = (position: Position, card: Card): boolean => route(position, transfer(card, SUIT_PILES)).ok;

/** The cards that have yet to find a parent, and cannot wait in the deck for one. */
const waitingCards = (position: Position): Card[] => [...basesOf(position), ...unnamedCards(position)];

const oneOf = (cards: readonly Card[]): string => listed(cards.map(String), 'or');

/** Nothing unless the discard's top card could be played. */
function whyPassed(position: Position, rules: KlondikeRules, travels: readonly Travel[]): string[] {
  const { top } = discardOf(position);
  if (!top) return [];
  const fits = tablePilesOf(position).some((pile) => pile.mayLand(top, 1, position).ok);
  const goesUp = mayGoUp(position, top);
  if (!fits && !goesUp) return [];
  const waiting = waitingCards(position);
  const children = waiting.filter((card) => mayBuild(card, top));
  const rivals = waiting.filter(
    ({ rank, colour }) => rank === top.rank && (colour === top.colour || rank === KING),
  );
  const because = (): string => {
    if (travels.some(({ cards }) => cards[0] === top)) return 'its turn comes later';
    if (goesUp && children.length > 0) return `${oneOf(children)} may need it on the table`;
    if (!goesUp && rivals.length > 0) return `${oneOf(rivals)} may need its place`;
    return rules.draw > 1 ? 'taking it would change which cards come to the top' : 'it is not needed yet';
  };
  return [`Pass ${top}: ${because()}.`];
}

/** A card of the table that could go up, if that is clearly worse. */
function leaveDown(
  position: Position,
  travels: readonly Travel[],
  isClearlyWorse: (move: Move) => boolean,
): string[] {
  const waiting = [...waitingCards(position), ...discardOf(position).cards, ...deckOf(position).cards];
  for (const card of tablePilesOf(position).flatMap(({ top }) => top ?? [])) {
    const isUsed = travels.some(({ cards, onto }) => onto === card || cards.includes(card));
    if (isUsed || !mayGoUp(position, card)) continue;
    const children = Card.all.filter((each) => mayBuild(each, card) && waiting.includes(each));
    if (children.length > 0 && isClearlyWorse(transfer(card, SUIT_PILES))) {
      return [`Leave ${card} down: ${oneOf(children)} may need it.`];
    }
  }
  return [];
}
