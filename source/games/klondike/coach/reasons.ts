import { itemAt } from '../../../basics/lists.js';
import { counted, inWords } from '../../../basics/text.js';
import {
  cardsThatTravelled,
  isTravel,
  type Played,
  type Travel,
  type Turned,
} from '../../../engine/events.js';
import type { Game } from '../../../engine/game.js';
import { countLeadingDraws, type Move } from '../../../engine/move.js';
import { SUIT_PILES } from '../../../engine/pile.js';
import { type Position, suitHeight } from '../../../engine/position.js';
import { leadsTo, playUntil } from '../../shared/purpose.js';
import type { Card } from '../../../cards/card.js';
import type { KlondikeRules } from '../rules/options.js';
import {
  deckOf,
  discardOf,
  faceDownOnTable,
  type KlondikePosition,
  tablePilesOf,
} from '../rules/position.js';
import { cardsOfferedByDeck } from '../rules/stuck.js';
import { isSurelySafe } from '../solver/safe-cards.js';

type Line = ReadonlyArray<Played<KlondikePosition>>;

const turnOf = ({ events }: Played): Turned | undefined => events.find((event) => event.kind === 'turned');
const times = (count: number): string => ['once', 'twice'][count - 1] ?? `${inWords(count)} times`;

/** "pile 7, which hides five cards" */
function hiding(position: Position, index: number): string {
  const { address, faceDown } = itemAt(position.piles, index);
  return `pile ${address}, which hides ${inWords(faceDown)} ${faceDown === 1 ? 'card' : 'cards'}`;
}

export function explainLine(
  game: Game<KlondikePosition>,
  rules: KlondikeRules,
  start: KlondikePosition,
  moves: readonly Move[],
): string {
  const line = playUntil(game, start, moves, (played) => turnOf(played) !== undefined);
  const events = line.flatMap((played) => played.events);
  const turn = events.findIndex(({ kind }) => kind === 'turned');
  const travels = events
    .slice(0, turn < 0 ? undefined : turn)
    .filter(isTravel)
    .filter(({ kind }) => kind !== 'drew');
  const reason =
    moves[0]?.kind === 'draw'
      ? explainDraws(start, moves, line, travels)
      : explainMove(start, rules, line, travels);
  return [reason, ...leftDown(start, travels)].join(' ');
}

function explainDraws(
  start: KlondikePosition,
  moves: readonly Move[],
  line: Line,
  travels: readonly Travel[],
): string {
  const count = countLeadingDraws(moves);
  const { top } = discardOf((line[count - 1] ?? itemAt(line, -1)).position);
  const travel = travels.find(({ cards }) => cards[0] === top);
  if (travel && top) {
    const taken = travels.find(({ onto, to }) => onto === top && to === travel.to && !goesUp(start, travel));
    const use = goesUp(start, travel)
      ? 'goes up'
      : taken
        ? `takes ${taken.cards[0]}${isUp(start, taken.cards[0]) ? ' from its suit pile' : ''}`
        : `goes on ${landing(start, travel)}`;
    return `Draw ${times(count)}, to ${top}, which ${use}.`;
  }
  const [autoplayed] = cardsThatTravelled(
    line.slice(0, count).flatMap(({ events }) => events),
    'went-up',
  );
  if (autoplayed) return `Draw ${times(count)}: ${autoplayed} goes up on the way.`;
  const unseen = deckOf(start).cards.filter((card) => !card.isKnown).length;
  if (unseen > 0) {
    return `Draw to see more of the deck, where ${counted(unseen, 'card')} ${unseen === 1 ? 'is' : 'are'} still unseen.`;
  }
  const next = travels.find(({ from }) => start.piles[from] === discardOf(start))?.cards[0];
  return `Draw ${times(count)}, ${next ? `on the way to ${next}` : 'and then look at the table again'}.`;
}

const isUp = (position: Position, card: Card | undefined): boolean =>
  card !== undefined && suitHeight(position, card.suit) >= card.rank;

/** Where a card will land, with what must happen first if that place is not ready. */
function landing(start: Position, { onto, to }: Travel): string {
  const { address, isEmpty } = itemAt(start.piles, to);
  if (!onto) return isEmpty ? 'an empty pile' : `pile ${address} once that is empty`;
  if (isUp(start, onto)) return `${onto} once that is back down`;
  return tablePilesOf(start).some(({ top }) => top === onto) ? `${onto}` : `${onto} once that is free`;
}

const goesUp = (position: Position, { to }: Travel): boolean => position.piles[to]?.address === SUIT_PILES;

function explainMove(
  start: KlondikePosition,
  rules: KlondikeRules,
  line: Line,
  travels: readonly Travel[],
): string {
  const first = itemAt(travels, 0);
  const card = itemAt(first.cards, 0);
  const turn = turnOf(itemAt(line, -1));
  const isSafe = goesUp(start, first) && isSurelySafe(start, card);
  if (turn && line.length === 1) {
    return `${isSafe && travels.length === 1 ? `${card} is safe to send up, and` : 'It'} turns over a card in ${hiding(start, turn.pile)}.`;
  }
  if (isSafe && !isRegrouping(start, rules, first)) {
    return `${card} is safe to send up: no card can need it on the table.`;
  }
  const discard = start.piles.indexOf(discardOf(start));
  if (turn && leadsTo(travels, (pile) => pile === discard)) {
    return `It lets ${itemAt(travels, -1).cards[0]} leave ${hiding(start, turn.pile)}.`;
  }
  const helped = travels.slice(1).find((each) => leadsTo([first, each], (pile) => pile === discard));
  if (helped) {
    return goesUp(start, helped)
      ? `It lets ${helped.cards[0]} go up.`
      : `It makes a place for ${helped.cards[0]}.`;
  }
  const next = travels.slice(1).find(({ from }) => from === discard)?.cards[0];
  if (first.from === discard && next && !cardsOfferedByDeck(start, rules).includes(next)) {
    return `Taking ${card} out of the deck brings ${next} within reach.`;
  }
  if (first.from === discard) return `Take ${card} while it is on top, so that it need not be drawn again.`;
  if (goesUp(start, first)) return `It puts ${card} on its suit pile.`;
  const { cards, address } = itemAt(start.piles, first.from);
  return cards[0] === card ? `It empties pile ${address}.` : `It uncovers ${cards[cards.indexOf(card) - 1]}.`;
}

const isRegrouping = (start: Position, rules: KlondikeRules, { from }: Travel): boolean =>
  rules.draw > 1 && start.piles[from] === discardOf(start) && faceDownOnTable(start) > 0;

/** The card of the table that looks ready to go up, if the line needs it where it is. */
function leftDown(start: KlondikePosition, travels: readonly Travel[]): string[] {
  for (const card of tablePilesOf(start).flatMap(({ top }) => top ?? [])) {
    const use = travels.find(
      ({ cards, onto }) => onto === card || (cards.includes(card) && cards.length === 1),
    );
    const isWanted = suitHeight(start, card.suit) === card.rank - 1;
    if (isWanted && use?.onto === card && !goesUp(start, use)) {
      return [`Leave ${card} down: ${use.cards[0]} will need it.`];
    }
  }
  return [];
}
