import { cheapest } from '../../basics/lists.js';
import { toGive, toType } from '../../basics/phrases.js';
import { type Refusal, refuse, unwrap } from '../../basics/result.js';
import type { Game } from '../../engine/game.js';
import { legalTransfers } from '../../engine/legal-moves.js';
import type { Move } from '../../engine/move.js';
import { SUIT_PILES } from '../../engine/pile.js';
import type { Position } from '../../engine/position.js';
import { cardsToName } from '../../engine/unknown-cards.js';
import { command, type Typed } from '../../language/command.js';
import { hasPart } from '../../match/game-parts.js';
import { positionOf } from '../../match/match.js';
import { refused } from '../../session/results.js';
import { playMoves, whileInPlay } from './playing.js';

export const collectCards = command({
  name: 'collect',
  synonyms: ['send all', 'move all', 'collect all'],
  group: 'Moves',
  summary: 'Send up every card that can go',
  details: ['It sends cards that the table may still need, too. One undo brings them all back.'],
  needs: 'suit piles',
  key: { keys: ['^'], quick: ['s'], help: 'Send up every card that can go' },
  bare: { parse: explainAuto, complete: () => [] },
  run: whileInPlay((session) => {
    const { match } = session;
    if (!hasPart(match, 'suit piles')) return refused(session, 'This game has no suit piles.');
    const moves = movesUp(match.game, positionOf(match));
    return moves.length > 0
      ? playMoves(session, moves, 'collect')
      : refused(session, 'No card can go to a suit pile right now.');
  }),
});

/** Other programs have "auto" for any of three things, and the rashest of them can lose a game. */
function explainAuto({ words, session: { match } }: Typed): Refusal | undefined {
  if (!/^auto ?(play|move)?$/.test(words.join(' '))) return undefined;
  if (!hasPart(match, 'suit piles')) {
    return refuse(`This game has no autoplay. ${toGive('solve')} lets the solver play.`);
  }
  return refuse(
    `${toGive('collect')} sends up every card that can go, and ${toGive('finish')} plays out a sure win. ` +
      `${toType('set autoplay on')} sends safe cards up by themselves, from the next deal.`,
  );
}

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
