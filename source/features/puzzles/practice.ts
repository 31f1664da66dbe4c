import { toGive } from '../../basics/phrases.js';
import { numberOf } from '../../language/arguments.js';
import { command } from '../../language/command.js';
import { helped, isWon, type Match, newMatch, startOf } from '../../match/match.js';
import { refused, told, withServices } from '../../session/results.js';
import type { CommandResult, Session } from '../../session/session.js';
import { withPractice } from '../../session/trail.js';
import { ownGame, type Reviewing, withReviewOf } from '../review/commands.js';

export const tryMove = command({
  name: 'try',
  group: 'Learning',
  summary: 'Practise the reviewed game from move N',
  details: [`Practice changes no result and no game. ${toGive('back')} ends it.`],
  takes: numberOf(`a move's number, as in ${toGive('try 12')}`),
  run: withServices((session, number, { reviewer, archive }: Reviewing) => {
    const source = reviewer.latest?.match ?? ownGame(session);
    archive?.records.noteReview(source);
    return tryFrom(withReviewOf(session, source), source, number);
  }),
});

/** From the position before that move, which is counted from 1. */
function tryFrom(session: Session, source: Match, move: number): CommandResult {
  const last = source.history.line.size + Number(!isWon(source));
  if (move > last) {
    return refused(session, `That game has no move ${move}: try one from 1 to ${last}.`);
  }
  return told(
    withPractice(session, practiceMatch(source, move - 1), { source }),
    `Practice from move ${move}. Nothing counts; ${toGive('back')} returns to your game.`,
  );
}

/** A copy of the match's first moves, which leaves no trace. */
export function practiceMatch(source: Match, moves: number): Match {
  const { id, game, deal, isOpen } = source;
  const fresh = newMatch(`${id}-practice-${moves}`, { game, deal, start: startOf(source) });
  return helped({ ...fresh, isOpen, history: source.history.cutTo(moves) }, 'review');
}
