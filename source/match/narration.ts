import { itemAt } from '../basics/lists.js';
import { inLinesOrOnScreen } from '../basics/phrases.js';
import { unwrap } from '../basics/result.js';
import { capitalised, counted, listed } from '../basics/text.js';
import type { Card } from '../cards/card.js';
import { parseCard, SUIT_WORDS } from '../cards/notation.js';
import { cardsThatTravelled, type GameEvent, type Travel } from '../engine/events.js';
import type { Game } from '../engine/game.js';
import { replay } from '../engine/legal-moves.js';
import type { Move } from '../engine/move.js';
import type { Choices } from '../engine/option.js';
import { DISCARD, SUIT_PILES } from '../engine/pile.js';
import { hasRepeats, type Position } from '../engine/position.js';
import { moveText, notationIn } from '../notation/move-text.js';
import { drawWord } from './game-parts.js';
import { type Match, positionAfter, stepAt } from './match.js';

/* Sentences made from events. Cards are named as in any message, "10C"; each front end may spell them its own way. */

const MOST_CARDS_NAMED = 6;

/** What followed a move by itself; nothing if nothing did. */
export function autoplayNote(events: readonly GameEvent[]): string[] {
  const cards = cardsThatTravelled(events, 'went-up').map(String);
  return [
    ...(cards.length > 0 ? [`Autoplay: ${listed(cards, 'and')}.`] : []),
    ...runsFinished(events).map((text) => `${capitalised(text)}.`),
  ];
}

const runFinished = ({ cards }: Travel): string =>
  `a run of ${SUIT_WORDS[itemAt(cards, 0).suit]} is finished`;

const runsFinished = (events: readonly GameEvent[]): string[] =>
  events.flatMap((event) => (event.kind === 'removed' && event.cards.length > 1 ? runFinished(event) : []));

/** "5H with 8C" for the first card of a pair, nothing for the second, and "KH alone". */
function removalInBrief({ cards, partner }: Travel, previous: GameEvent | undefined): string[] {
  if (cards.length > 1 || (previous?.kind === 'removed' && previous.partner === cards[0])) return [];
  return [partner ? `${cards[0]} with ${partner}` : `${cards[0]} alone`];
}

/** Where cards repeat, only the piles tell which are meant. */
function travelInBrief(event: Travel, position: Position): string {
  const [card, from, to] = [
    event.cards[0],
    itemAt(position.piles, event.from),
    itemAt(position.piles, event.to),
  ];
  if (!hasRepeats(position)) return `${card} ${destination(event, position)}`;
  return `${card} ${event.onto ? `onto ${event.onto}` : 'into a gap'} (${from.address} to ${to.address})`;
}

function wayInFull(event: Travel, position: Position): string {
  if (!hasRepeats(position)) return destination(event, position);
  const [from, to] = [itemAt(position.piles, event.from), itemAt(position.piles, event.to)];
  return `from pile ${from.address} ${event.onto ? `onto ${event.onto} in` : 'to empty'} pile ${to.address}`;
}

function rowsDealt(events: readonly GameEvent[]): string[] {
  const dealt = events.flatMap((event) => (event.kind === 'dealt' ? [event.to] : []));
  const rows = dealt.filter((pile) => pile === dealt[0]).length;
  return rows > 0 ? [`Dealt ${rows === 1 ? 'a row' : `${rows} rows`}`] : [];
}

function destination({ cards, onto, to }: Travel, { piles }: Position): string {
  const { address, name } = itemAt(piles, to);
  if (address === SUIT_PILES) return 'to its suit pile';
  return onto ? `onto ${onto}` : `to ${cards.length > 1 ? 'empty ' : ''}${name.replace('table ', '')}`;
}

const named = (cards: readonly Card[]): string => listed(cards.map(String), 'and');

/** Of a run of draws, only the last shows anything. */
function withoutPassedDraws(events: readonly GameEvent[]): { told: GameEvent[]; draws: number } {
  const draws = events.filter(({ kind }) => kind === 'drew' || kind === 'recycled');
  return {
    told: events.filter((event) => !draws.includes(event) || event === draws.at(-1)),
    draws: draws.length,
  };
}

/** "AH and 2H to the suit piles", if that is all that several moves did. */
function sentUpTogether(events: readonly GameEvent[], { piles }: Position): string | undefined {
  const moved = events.flatMap((event) => (event.kind === 'moved' ? [event] : []));
  const isAllUp = moved.length > 1 && moved.every(({ to }) => itemAt(piles, to).address === SUIT_PILES);
  const cards = moved.flatMap((event) => event.cards);
  return isAllUp
    ? `${cards.length > MOST_CARDS_NAMED ? counted(cards.length, 'card') : named(cards)} to the suit piles`
    : undefined;
}

/** For the screen: "3H onto 4S, turning over KH". Only the piles' names are taken from the position. */
export function narrate(events: readonly GameEvent[], position: Position): string {
  const { told, draws } = withoutPassedDraws(events);
  const own = told.flatMap((event, index) => {
    switch (event.kind) {
      case 'moved':
        return travelInBrief(event, position);
      case 'drew':
        return `${draws > 1 ? `Drew ${counted(draws, 'time')}, to` : 'Drew'} ${named(draws > 1 ? event.cards.slice(-1) : event.cards)}`;
      case 'recycled':
        return 'Turned the discard over';
      case 'removed':
        return removalInBrief(event, told[index - 1]);
      case 'turned':
      case 'went-up':
      case 'dealt':
        return [];
    }
  });
  const turned = events.flatMap((event) => (event.kind === 'turned' ? [event.card] : []));
  const wentUp = cardsThatTravelled(events, 'went-up');
  const more = [
    ...(turned.length > 0 ? [`, turning over ${named(turned)}`] : []),
    ...(wentUp.length > 0 ? [`; ${named(wentUp)} went up by autoplay`] : []),
    ...runsFinished(events).map((text) => `; ${text}`),
  ];
  return (sentUpTogether(told, position) ?? [...rowsDealt(events), ...own].join(', ')) + more.join('');
}

/** For the ear: a sentence for each thing that changed, what it uncovered included. */
export function narrateInFull(events: readonly GameEvent[], position: Position): string {
  const { told } = withoutPassedDraws(events);
  const sentences = told.flatMap((event, index) => {
    if (event.kind === 'turned') return `${event.card} turned over.`;
    if (event.kind === 'recycled') return 'The discard is turned over to make the deck.';
    if (event.kind === 'drew') {
      return `Drew ${named(event.cards)}${event.cards.length > 1 ? ', the last on top' : ''}.`;
    }
    if (event.kind === 'dealt') {
      return `${told[index - 1]?.kind === 'dealt' ? '' : 'Dealt a row. '}Pile ${itemAt(position.piles, event.to).address}, ${event.cards[0]}.`;
    }
    if (event.kind === 'removed' && event.cards.length === 1) {
      return removalInBrief(event, told[index - 1]).map((words) => `Removed ${words}.`);
    }
    const build = event.cards.length > 1 ? `, with ${counted(event.cards.length - 1, 'card')} on it,` : '';
    const how = event.kind === 'went-up' ? ', by autoplay' : '';
    const source = itemAt(position.piles, event.from);
    const isLastToLeave = !told
      .slice(index + 1)
      .some((later) => ('from' in later ? later.from : later.pile) === event.from);
    const left = source.isEmpty
      ? `${capitalised(source.name)} is empty.`
      : `${source.top} is on top of ${source.name}.`;
    const isWorthSaying =
      isLastToLeave &&
      position.piles.every((pile) => pile === source || pile.name !== source.name || pile.isEmpty) &&
      (source.isEmpty || source.address === DISCARD || hasRepeats(position)) &&
      source.address !== SUIT_PILES;
    return [
      event.kind === 'removed'
        ? `${capitalised(runFinished(event))}, and leaves ${source.name}.`
        : `${event.cards[0]}${build} ${wayInFull(event, position)}${how}.`,
      ...(isWorthSaying ? [left] : []),
    ];
  });
  return sentences.join(' ');
}

/** A move that is not made yet: "7C onto 8H", or "draw". It names no card that the move would show. */
export function proposal(game: Game, position: Position, move: Move): string {
  if (move.kind === 'draw') return drawWord(game);
  return narrate(unwrap(game.play(position, move)).events.slice(0, 1), position);
}

/** Spells the cards of a message another way. Words in quotes and parts of a path stay as they are. */
export const respellCards = (text: string, spell: (card: Card) => string): string =>
  text.replace(/"[^"]*"|(?<![\w/\\])(?:10|[2-9AJQK])[CDHS](?![\w/\\]|\.\w)/g, (word) => {
    const card = parseCard(word);
    return card ? spell(card) : word;
  });

/** A legal move that a sentence speaks of. Line mode gives its command, and the screen "7C onto 8H". */
export function moveMentioned(
  game: Game,
  position: Position,
  move: Move,
  settings: Choices,
  { isQuoted = false } = {},
): string {
  const command = moveText(game, position, move, settings);
  const inWords = move.kind === 'draw' ? `a ${drawWord(game)}` : proposal(game, position, move);
  return inLinesOrOnScreen(
    isQuoted ? `"${command}"` : command,
    notationIn(game, settings) ? command : inWords,
  );
}

/** Legal moves, one after another. */
export function lineMentioned(
  game: Game,
  start: Position,
  moves: readonly Move[],
  settings: Choices,
): string[] {
  const positions = unwrap(replay(game, start, moves));
  return moves.map((move, index) => moveMentioned(game, positions[index - 1] ?? start, move, settings));
}

/** A move of the line being played, counted from 0. */
export function playedMove(match: Match, index: number, settings: Choices): string | undefined {
  const { move } = stepAt(match, index + 1);
  return move && moveMentioned(match.game, positionAfter(match, index), move, settings, { isQuoted: true });
}
