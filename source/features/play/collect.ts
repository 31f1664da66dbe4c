import { cheapest } from '../../basics/lists.js';
import { unwrap } from '../../basics/result.js';
import type { Game } from '../../engine/game.js';
import { legalTransfers } from '../../engine/legal-moves.js';
import type { Move } from '../../engine/move.js';
import { SUIT_PILES } from '../../engine/pile.js';
import type { Position } from '../../engine/position.js';
import { cardsToName } from '../../engine/unknown-cards.js';
import { NOTHING } from '../../language/arguments.js';
import { command } from '../../language/command.js';
import { hasPart } from '../../match/game-parts.js';
import { positionOf } from '../../match/match.js';
import { refused } from '../../session/results.js';
import { playMoves, whileInPlay } from './playing.js';

export const collectCards = command({
  name: 'collect',
  group: 'Moves',
  summary: 'Send up every card that can go',
  details: ['It sends cards that the table may still need, too. One undo brings them all back.'],
  needs: 'suit piles',
  key: { keys: ['^'], quick: ['s'], help: 'Send up every card that can go' },
  takes: NOTHING,
  run: whileInPlay((session) => {
    const { match } = session;
    if (!hasPart(match, 'suit piles')) return refused(session, 'This game has no suit piles.');
    const moves = movesUp(match.game, positionOf(match));
    return moves.length > 0
      ? playMoves(session, moves, 'collect')
      : refused(session, 'No card can go to a suit pile right now.');
  }),
});

/** The lowest card first, until none can go or an unknown card shows. */
function movesUp(game: Game, start: Position): Move[] {
  const moves: Move[] = [];
  for (let position = start; cardsToName(game, position).length === 0;) {
    const goingUp = legalTransfers(position).filter(({ to }) => to === SUIT_PILES);
    const move = cheapest(goingUp, ({ card }) => card.rank);
    if (!move) break;
    moves.push(move);
    position = unwrap(game.play(position, move)).position;
  }
  return moves;
}
