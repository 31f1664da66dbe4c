import { DRAW, type Move } from '../../engine/move.js';
import { cardsToName } from '../../engine/unknown-cards.js';
import { times } from '../../language/arguments.js';
import { command } from '../../language/command.js';
import { positionOf } from '../../match/match.js';
import type { CommandResult, Session } from '../../session/session.js';
import { playMoves, whileInPlay } from './playing.js';

const MOST_DRAWS = 1000;

export const newcard = command({
  name: 'newcard',
  aliases: ['d', 'draw', 'deck', 'stock'],
  group: 'First steps',
  summary: 'Draw, or recycle an empty deck',
  needs: 'deck',
  key: { name: 'draw', keys: ['tab'], quick: ['d'], help: 'Draw', line: ['draw', 3] },
  takes: times(MOST_DRAWS),
  run: whileInPlay(draw),
});

/** Fewer, if the deck runs out or an unknown card shows. */
function draw(session: Session, count: number): CommandResult {
  const { game } = session.match;
  let possible = 0;
  for (
    let next = game.play(positionOf(session.match), DRAW);
    next.ok && possible < count;
    next = game.play(next.value.position, DRAW)
  ) {
    possible++;
    if (cardsToName(game, next.value.position).length > 0) break;
  }
  return playMoves(session, new Array<Move>(Math.max(1, possible)).fill(DRAW));
}
