import { stepRound } from '../../basics/lists.js';
import { toGive, toType } from '../../basics/phrases.js';
import type { Result } from '../../basics/result.js';
import { Card } from '../../cards/card.js';
import { isSpareEmptyPile, legalMoves } from '../../engine/legal-moves.js';
import { cardMoved, type Transfer, transferIn } from '../../engine/move.js';
import { command } from '../../language/command.js';
import { type Match, positionAfter, positionOf } from '../../match/match.js';
import { lineMentioned, moveMentioned } from '../../match/narration.js';
import { cardQuestion } from '../../match/notices.js';
import { message, page, refused, unlessRefused } from '../../session/results.js';
import type { Session } from '../../session/session.js';
import { nameCards } from './name-cards.js';
import { completeMove, type MoveRequest, parseBareMove, parseMove } from './parse-move.js';
import { playEach, playMoves, whileInPlay, withHistory } from './playing.js';
import { movesMeant, placesInOrder } from './resolve-move.js';

export const move = command({
  name: 'move',
  aliases: ['m'],
  group: 'First steps',
  summary: 'Move a card, with any build on it',
  details: [
    `${toGive('move 3h to 4s')} puts 3H on 4S. ${toGive('3h 4s')} does the same.`,
    `${toGive('move ah')} and ${toGive('move kh')} send a card to the first empty pile that is meant for it.`,
    `A card alone, ${toType('3h')}, goes to its best place; so does ${toType('w')}, the top of the discard.`,
    `Piles go by number, with w for the discard and f for the suit piles: ${toGive('3 7')}, ${toGive('w 4')}, ${toGive('5 f')}.`,
    `Where cards repeat, ${toGive('move 9s from 5 to 7')} says which.`,
  ],
  key: {
    name: 'discard',
    command: 'w',
    keys: ['/'],
    help: "Send the discard's top card to its best place",
    needs: 'discard',
  },
  takes: {
    usage: 'X to Y',
    parse: ({ words, session }): Result<MoveRequest> => parseMove(words, 'default', session.games),
    complete: completeMove,
  },
  bare: { parse: ({ words, session }) => parseBareMove(words, session), complete: completeMove },
  preview(session, request) {
    const { match, settings } = session;
    const named = cardsNamedBy(request, match);
    if (named) return `it is ${named.join(' ')}`;
    const moves = movesMeant(session, request);
    return moves.ok
      ? lineMentioned(match.game, positionOf(match), moves.value, settings).join(' ')
      : 'not a legal move yet';
  },
  run(session, request) {
    const named = cardsNamedBy(request, session.match);
    return named ? nameCards(session, named) : play(session, request);
  },
});

const play = whileInPlay((session, request: MoveRequest) =>
  unlessRefused(session, movesMeant(session, request), (moves) => playEach(session, moves)),
);

/** While a card's name is asked for, a card alone is the answer, and so are two. */
function cardsNamedBy(request: MoveRequest, match: Match): Card[] | undefined {
  if (!cardQuestion(match) || 'notation' in request || request.from || !(request.source instanceof Card)) {
    return undefined;
  }
  const { source, target } = request;
  return target === 'best' ? [source] : target instanceof Card ? [source, target] : undefined;
}

export const elsewhere = command({
  name: 'elsewhere',
  group: 'Moves',
  summary: 'Send the card just moved to its next place',
  details: [`${toGive('set prefer table')} tries builds before the suit pile.`],
  key: { keys: ['\\'], quick: ['e'], help: 'Send the card just moved to its next place' },
  run: whileInPlay((session) => {
    const other = moveElsewhere(session);
    // Changing a card's place at once is part of making the move, so it does not count as an undo.
    return other
      ? playMoves(withHistory(session, session.match.history.undo(1)), [other])
      : refused(session, 'The last move has no other place to go.');
  }),
});

/** The last move with its card sent to its next place instead; nothing if it has no other. */
export function moveElsewhere({ match, settings }: Session): Transfer | undefined {
  const { done, line } = match.history;
  const last = done.top?.action.name === 'move' ? line.top?.move : undefined;
  if (last?.kind !== 'transfer') return undefined;
  const before = positionAfter(match, line.size - 1);
  const card = cardMoved(before, last);
  const places = placesInOrder(match.game, before, card, settings);
  if (!places.ok || places.value.length === 0) return undefined;
  const next = stepRound(places.value, places.value.indexOf(last.to), 1);
  return next === last.to ? undefined : transferIn(before, card, next);
}

export const listMoves = command({
  name: 'moves',
  synonyms: ['legal moves'],
  group: 'Moves',
  summary: 'List the legal moves',
  run: whileInPlay((session) => {
    const { match, settings } = session;
    const position = positionOf(match);
    const moves = legalMoves(match.game, position)
      .filter((each) => each.kind === 'draw' || !isSpareEmptyPile(position, each))
      .map((each) => moveMentioned(match.game, position, each, settings));
    return {
      session,
      reply: moves.length > 0 ? page('Legal moves', moves) : message('There is no legal move.'),
    };
  }),
});
