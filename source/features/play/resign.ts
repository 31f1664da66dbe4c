import { toGive } from '../../basics/phrases.js';
import { unwrap } from '../../basics/result.js';
import { command } from '../../language/command.js';
import { perform } from '../../match/match.js';
import { refused } from '../../session/results.js';
import { withProgress } from '../../session/trail.js';
import { whileInPlay } from './playing.js';

export const resign = command({
  name: 'resign',
  synonyms: ['give up', 'i give up', 'surrender', 'concede', 'forfeit', 'abandon'],
  group: 'Games',
  summary: 'End the game as lost',
  details: [`${toGive('undo')} takes it back, and counts as help like any undo.`],
  run: whileInPlay((session) =>
    session.practice
      ? refused(session, `Practice cannot be lost. ${toGive('back')} ends it.`)
      : { session: withProgress(session, unwrap(perform(session.match, { name: 'resign' }))) },
  ),
});
